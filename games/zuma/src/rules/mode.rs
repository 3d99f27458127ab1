//! The three ways to play a level, and how each sets the chain's speed and colours.

use igroteka_sdk::TICKS_PER_SECOND;
use serde::{Deserialize, Serialize};

use super::Colour;

/// The chain's top speed in pixels a second. It is well below the speed at which the balls would be
/// squeezed into one another.
pub const TOP_SPEED: f32 = 700.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Mode {
    /// No rush, snap, coins or power-ups.
    #[default]
    Classic,
    Adventure(Difficulty),
    /// The supply never ends, and the rank sets the speed and the colours.
    Endless,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Difficulty {
    Easy,
    Normal,
    Hard,
}

/// How far an endless round has come, from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rank(pub u32);

impl Mode {
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Adventure(_) => "adventure",
            Self::Endless => "endless",
        }
    }
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }

    /// What the level's speed is multiplied by.
    pub fn pace(self) -> f32 {
        match self {
            Self::Easy => 0.65,
            Self::Normal => 1.0,
            Self::Hard => 1.15,
        }
    }
}

impl Rank {
    /// Ranks go by time alone, so that no way of holding the chain back lasts for ever.
    pub const TICKS: u32 = 45 * TICKS_PER_SECOND;
    /// The number of ranks that have a name of their own.
    pub const NAMED: u32 = 12;
    /// The speed at the first rank in pixels a second, divided between a level's tracks.
    const FIRST_SPEED: f32 = 50.0;
    const GROWTH: f32 = 1.13;
    const FIRST_COLOURS: usize = 4;
    const RANKS_PER_COLOUR: usize = 4;

    pub fn after(ticks: u32) -> Self {
        Self(ticks / Self::TICKS)
    }

    pub fn speed(self, tracks: usize) -> f32 {
        let first = Self::FIRST_SPEED / tracks as f32;
        let speed = (0..self.0).fold(first, |speed, _| speed * Self::GROWTH);
        speed.min(TOP_SPEED)
    }

    pub fn colours(self) -> &'static [Colour] {
        let count = Self::FIRST_COLOURS + self.0 as usize / Self::RANKS_PER_COLOUR;
        &Colour::ALL[..count.min(Colour::ALL.len())]
    }
}
