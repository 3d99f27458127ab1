//! The colours of balls.

use serde::{Deserialize, Serialize};

/// The colour of a ball.
#[expect(missing_docs, reason = "their names say it all")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Colour {
    Red,
    Yellow,
    Blue,
    Green,
    Purple,
    White,
}

impl Colour {
    /// Every colour, in the order in which levels introduce them.
    pub const ALL: [Self; 6] = [
        Self::Red,
        Self::Yellow,
        Self::Blue,
        Self::Green,
        Self::Purple,
        Self::White,
    ];

    /// The colour's name in a level file.
    pub fn name(self) -> &'static str {
        match self {
            Self::Red => "red",
            Self::Yellow => "yellow",
            Self::Blue => "blue",
            Self::Green => "green",
            Self::Purple => "purple",
            Self::White => "white",
        }
    }
}
