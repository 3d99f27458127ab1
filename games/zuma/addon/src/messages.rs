//! What the game shows a power-up, and what the power-up may answer.
//!
//! Distances are in pixels, and a ball is 42 across. Times are in ticks, 60 to a second. Compiled
//! add-ons depend on the names of these fields and variants.

use igroteka_sdk::Vec2;
use igroteka_sdk::addon::Protocol;
use serde::{Deserialize, Serialize};

use crate::Colour;

/// The [`Protocol`] between Zuma and its power-ups.
pub struct Zuma;

impl Protocol for Zuma {
    const GAME: &str = "zuma";
    type Declaration = Declaration;
    type Call = Call;
    type Answer = Vec<Deed>;
}

/// What a power-up tells the game about itself before a round starts.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Declaration {
    /// [`Power::WEIGHT`](crate::Power::WEIGHT).
    pub weight: u32,
}

/// The game's message to a power-up whose ball has burst.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Call {
    /// The ball that burst, at its last position.
    pub ball: Ball,
    /// The round after the burst.
    pub field: Field,
}

/// The state of the round that a power-up can see.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Field {
    /// The balls that have entered a track: track by track, from the rearmost to the foremost.
    pub balls: Vec<Ball>,
    /// The frog's position on the screen.
    pub frog: Vec2,
}

/// A ball on a track.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ball {
    /// Identifies the ball in a [`Deed`].
    pub id: u32,
    /// Its colour.
    pub colour: Colour,
    /// Its position on the 1280×720 screen.
    pub at: Vec2,
    /// The index of its track: 0, or 1 on a level's second track.
    pub track: usize,
    /// Its distance from the start of its track.
    pub along: f32,
    /// Its distance along the track to the monster at the end.
    pub left: f32,
    /// Whether it is covered in ice, and so takes two hits to burst.
    pub is_iced: bool,
}

/// An action that a power-up asks of the game.
///
/// If any deed of an answer is not allowed, none is carried out, the player is told, and the
/// power-up appears no more in that round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Deed {
    /// Bursts the ball with this id, for its usual points. An iced ball only loses its ice.
    Burst(u32),
    /// Changes a ball's colour.
    Paint {
        /// The ball's id.
        ball: u32,
        /// Its new colour.
        colour: Colour,
    },
    /// Pushes every chain by this distance, from -840 to 840. A negative distance is backwards.
    Push(f32),
    /// Changes the speed of every chain for a time, replacing any earlier change.
    Pace {
        /// The new speed in percent of the usual one, from -300 to 300. Negative is backwards.
        percent: i32,
        /// The duration in ticks, at most 1,800.
        lasts: u32,
    },
    /// For a time, shots fly twice as fast, and a shot that misses its colour by one ball is
    /// steered to it.
    Accuracy {
        /// The duration in ticks, at most 1,800.
        lasts: u32,
    },
    /// Shows one of the add-on's sprites for a moment.
    Show {
        /// The sprite's name among the add-on's assets, at most 64 bytes long.
        sprite: String,
        /// The sprite's position on the screen.
        at: Vec2,
    },
}

impl Deed {
    /// The most deeds that one answer may have.
    pub const MOST: usize = 4096;
}
