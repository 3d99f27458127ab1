//! What a round is told, and what it answers.

use igroteka_sdk::Vec2;
use serde::{Deserialize, Serialize};

use super::{Colour, PowerId, Rank};

#[derive(Clone, Copy, Debug)]
pub enum Command {
    /// On a rail, the frog slides to face the point.
    AimAt(Vec2),
    /// Clockwise, in radians. On a rail, it slides the frog.
    Turn(f32),
    Shoot,
    Cycle,
    Replace,
    /// To the other seat, or on a rail to face the other side.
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
    /// From here.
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
    /// A power-up shows a sprite, whose name is complete.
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
    /// Of a combination, from 1.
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
