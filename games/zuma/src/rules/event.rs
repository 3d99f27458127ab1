//! The commands that a round takes, and the refusals and events that it answers with.

use igroteka_sdk::Vec2;
use serde::{Deserialize, Serialize};

use super::{Colour, PowerId, Rank};

#[derive(Clone, Copy, Debug)]
pub enum Command {
    /// Turns the frog towards a point. On a rail, the frog slides to face it.
    AimAt(Vec2),
    /// Turns the frog clockwise, in radians. On a rail, the frog slides instead.
    Turn(f32),
    Shoot,
    Cycle,
    Replace,
    /// Jumps to the other seat. On a rail, the frog turns to face the other side.
    Hop,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    Over,
    Reloading,
    Recharging,
    NowhereToHop,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Shot,
    Cycled,
    Replaced,
    Recharged,
    /// The frog has hopped from this point.
    Hopped(Vec2),
    /// A shot joined the chain here, and cleared nothing.
    Stuck(Vec2),
    Cleared(Burst),
    Cracked(Vec2),
    Painted(Vec2, Colour),
    Snapped(Vec2),
    Rushed,
    /// An eruption is about to come.
    Rumbled,
    Erupted,
    PowerAppeared(PowerId, Vec2),
    PowerFired(PowerId, Vec2),
    /// A power-up shows this sprite. The name includes the add-on's prefix.
    Shown(String, Vec2),
    CoinAppeared(Vec2),
    CoinTaken(Vec2),
    KingHit(Vec2),
    Promoted(Rank),
    Ended(Outcome),
}

/// One or more balls have burst.
#[derive(Clone, Debug, PartialEq)]
pub struct Burst {
    pub balls: Vec<(Vec2, Colour)>,
    /// The step of the combination, counted from 1.
    pub step: u32,
    /// The shots in a row that have burst balls, if a shot made this burst. Otherwise 0.
    pub streak: u32,
    /// How many gaps that shot flew through.
    pub gaps: u32,
    pub points: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Outcome {
    Won,
    Lost,
}
