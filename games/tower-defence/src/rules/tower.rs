//! A tower: its kind and grade, its reload, and whom it aims at.

use igroteka_sdk::{Vec2, Within};
use serde::{Deserialize, Serialize};

use super::{Cell, Steps, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TowerKind {
    Archer,
    Poison,
    Paralysis,
    Ice,
    Lightning,
    Fire,
}

/// A kind's figures at one level. `towers.toml` describes them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grade {
    pub price: Within<1, 100_000>,
    pub reload: Within<1, 3600>,
    #[serde(default)]
    pub damage: Within<0, 100_000>,
    /// Lightning has none, and reaches everywhere.
    #[serde(default)]
    pub range: Option<Within<1, 2000>>,
    #[serde(default)]
    pub slows: Within<0, 100>,
    #[serde(default)]
    pub lasts: Within<0, 3600>,
}

/// Which of the creatures in range a tower shoots at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aim {
    First,
    Last,
    Strongest,
    Nearest,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tower {
    pub id: u32,
    pub kind: TowerKind,
    pub cell: Cell,
    /// Counted from 0.
    pub level: usize,
    pub aim: Aim,
    /// Since it fired, or was built.
    pub rested: Steps,
    /// Where it last shot at.
    pub facing: Option<Vec2>,
}

impl TowerKind {
    pub const ALL: [Self; 6] = [
        Self::Archer,
        Self::Poison,
        Self::Paralysis,
        Self::Ice,
        Self::Lightning,
        Self::Fire,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Archer => "archer",
            Self::Poison => "poison",
            Self::Paralysis => "paralysis",
            Self::Ice => "ice",
            Self::Lightning => "lightning",
            Self::Fire => "fire",
        }
    }

    pub fn is_mage(self) -> bool {
        matches!(self, Self::Ice | Self::Lightning | Self::Fire)
    }
}

impl Aim {
    pub const ALL: [Self; 4] = [Self::First, Self::Last, Self::Strongest, Self::Nearest];

    pub fn name(self) -> &'static str {
        match self {
            Self::First => "first",
            Self::Last => "last",
            Self::Strongest => "strongest",
            Self::Nearest => "nearest",
        }
    }
}

impl Grade {
    /// The very edge of the range is in it.
    pub fn reaches(&self, from: Cell, point: Vec2) -> bool {
        (self.range).is_none_or(|range| from.centre().distance(point) <= range.0 as f32)
    }
}

impl Tower {
    pub const LEVELS: usize = 3;

    /// Of equals, it takes the one that is nearest to the castle.
    pub(super) fn target<'a>(&self, grade: Grade, units: &'a [Unit]) -> Option<&'a Unit> {
        // A dart would do nothing to a creature that is held or immune.
        let is_worth_it =
            |unit: &&Unit| self.kind != TowerKind::Paralysis || unit.paralysis.is_none();
        let rank = |unit: &Unit| match self.aim {
            Aim::First => unit.along,
            Aim::Last => -unit.along,
            Aim::Strongest => unit.health as f32,
            Aim::Nearest => -self.cell.centre().distance(unit.at),
        };
        let in_range = units
            .iter()
            .filter(|unit| grade.reaches(self.cell, unit.at));
        in_range.filter(is_worth_it).max_by(|a, b| {
            rank(a)
                .total_cmp(&rank(b))
                .then(a.along.total_cmp(&b.along))
        })
    }
}
