//! The kinds of the classic world, with the figures that both contestants are given.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, Deserialize, Eq, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Fish,
    Duck,
    Sparrow,
    Turtle,
    Rabbit,
    Tree,
    Cabbage,
    Algae,
    Stone,
}

/// An animal's figures. Speeds are cells a turn, and 0 for cannot.
#[derive(Clone, Copy)]
pub struct Species {
    pub swim: u8,
    pub walk: u8,
    pub fly: u8,
    pub gestation: u8,
    pub litter: u8,
}

#[derive(Clone, Copy)]
pub enum Edible {
    Wholly,
    Partly { bite: i32 },
}

impl Kind {
    pub const ALL: [Self; 9] = [
        Self::Fish,
        Self::Duck,
        Self::Sparrow,
        Self::Turtle,
        Self::Rabbit,
        Self::Tree,
        Self::Cabbage,
        Self::Algae,
        Self::Stone,
    ];

    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// Its part of the starting population, relative to the other kinds'.
    pub fn weight(self) -> u64 {
        match self {
            Self::Duck | Self::Sparrow | Self::Turtle | Self::Rabbit => 20,
            Self::Fish | Self::Tree => 40,
            Self::Cabbage => 60,
            Self::Algae => 80,
            Self::Stone => 15,
        }
    }

    /// The health that it starts with, if it is alive.
    pub fn health(self) -> Option<i32> {
        match self {
            Self::Fish | Self::Sparrow | Self::Algae => Some(10),
            Self::Duck => Some(20),
            Self::Turtle => Some(30),
            Self::Rabbit => Some(15),
            Self::Tree => Some(50),
            Self::Cabbage => Some(5),
            Self::Stone => None,
        }
    }

    pub fn species(self) -> Option<Species> {
        let (swim, walk, fly, gestation, litter) = match self {
            Self::Fish => (2, 0, 0, 5, 4),
            Self::Duck => (2, 1, 4, 10, 3),
            Self::Sparrow => (0, 1, 3, 6, 3),
            Self::Turtle => (2, 1, 0, 15, 3),
            Self::Rabbit => (0, 2, 0, 6, 4),
            Self::Tree | Self::Cabbage | Self::Algae | Self::Stone => return None,
        };
        Some(Species {
            swim,
            walk,
            fly,
            gestation,
            litter,
        })
    }

    pub fn edible(self) -> Option<Edible> {
        match self {
            Self::Tree | Self::Algae => Some(Edible::Partly { bite: 4 }),
            Self::Cabbage | Self::Fish => Some(Edible::Wholly),
            _ => None,
        }
    }

    pub fn is_obstacle(self) -> bool {
        matches!(self, Self::Tree | Self::Stone)
    }
}
