//! What the game shows a power-up, and what the power-up may answer.
//!
//! A ball is 42 across, and times are sixtieths of a second. Compiled add-ons depend on the names here.

use igroteka_sdk::Vec2;
use igroteka_sdk::addon::Protocol;
use serde::{Deserialize, Serialize};

use crate::Colour;

/// The game's [`Protocol`].
pub struct Zuma;

impl Protocol for Zuma {
    const GAME: &str = "zuma";
    type Declaration = Declaration;
    type Call = Call;
    type Answer = Vec<Deed>;
}

/// What the game must know of a power-up before it appears.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Declaration {
    /// [`Power::WEIGHT`](crate::Power::WEIGHT).
    pub weight: u32,
}

/// A ball with the power-up has burst.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Call {
    /// That ball, where it was.
    pub ball: Ball,
    /// What is left.
    pub field: Field,
}

/// The round.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Field {
    /// Those that have entered, track by track, from the rearmost to the foremost.
    pub balls: Vec<Ball>,
    /// Where the frog is.
    pub frog: Vec2,
}

/// A ball on a track.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ball {
    /// For a [`Deed`].
    pub id: u32,
    /// Its colour.
    pub colour: Colour,
    /// Its place on the 1280×720 screen.
    pub at: Vec2,
    /// 0, or 1 on a level's twin track.
    pub track: usize,
    /// Its distance from the start of its track.
    pub along: f32,
    /// Its distance from the monster at the end.
    pub left: f32,
    /// Whether it takes two hits.
    pub is_iced: bool,
}

/// Something to be done. If one deed of an answer is not allowed, none is carried out, the player
/// is told, and the power-up appears no more in that round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Deed {
    /// The ball with this id bursts, for its usual points, or loses its ice.
    Burst(u32),
    /// A ball changes colour.
    Paint {
        /// Its id.
        ball: u32,
        /// Its new colour.
        colour: Colour,
    },
    /// Every chain is thrown forwards by up to 840, or as far back if this is negative.
    Push(f32),
    /// Every chain changes its speed for a time, in place of any earlier change.
    Pace {
        /// Of the usual speed, from -300 to 300. Less than 0 is backwards.
        percent: i32,
        /// At most 1,800.
        lasts: u32,
    },
    /// Shots fly twice as fast, and one that misses its colour by a ball is steered in.
    Accuracy {
        /// At most 1,800.
        lasts: u32,
    },
    /// One of the add-on's sprites shows for a moment.
    Show {
        /// Its name.
        sprite: String,
        /// Where.
        at: Vec2,
    },
}

impl Deed {
    /// The most in one answer.
    pub const MOST: usize = 4096;
}
