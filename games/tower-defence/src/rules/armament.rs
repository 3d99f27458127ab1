//! A kind of tower, as data: how it delivers a hit, what the hit does, and its figures at each rank.
//!
//! `towers.toml` describes the fields.

use igroteka_sdk::{Vec2, Within};
use serde::{Deserialize, Serialize};

use super::{Cell, Kind};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Armament {
    pub delivery: Delivery,
    pub harm: Harm,
    #[serde(default)]
    pub effects: Vec<Effect>,
    #[serde(default = "usual_missile_speed")]
    pub missile_speed: Within<60, 6000>,
    pub levels: [Grade; Rank::LEVELS],
    #[serde(default)]
    pub branches: Option<[Branch; Rank::BRANCHES]>,
    #[serde(default)]
    pub looks_like: Option<Kind>,
    #[serde(default)]
    pub tint: Option<[u8; 3]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Delivery {
    /// A missile flies to where the target stood.
    Aimed,
    Homing,
    /// Every creature on the map is struck at once.
    Everywhere,
}

/// The kind of damage, which decides which abilities resist it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Harm {
    Arrow,
    Magic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Effect {
    Slow,
    /// The target cannot be healed while it is slowed.
    Fester,
    Hold,
    Freeze,
    /// The tower's add-on is called.
    Custom,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Branch {
    pub id: Kind,
    pub figures: Grade,
}

/// A kind of tower's figures at one rank.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grade {
    pub price: Within<1, 100_000>,
    pub reload: Within<1, 3600>,
    #[serde(default)]
    pub damage: Within<0, 100_000>,
    /// `None` for a tower that strikes everywhere.
    #[serde(default)]
    pub range: Option<Within<1, 2000>>,
    #[serde(default)]
    pub slows: Within<0, 100>,
    #[serde(default)]
    pub lasts: Within<0, 3600>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub targets: Within<1, 10>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub splash: Within<0, 500>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub pierces: Within<0, 100>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub exposes: Within<0, 500>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub burns: Within<0, 100_000>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rends: Within<0, 100>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub per_creature: Within<0, 100>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub missile_speed: Option<Within<60, 6000>>,
}

/// How far a tower has been upgraded. Levels and branches are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Rank {
    Level(usize),
    Branch(usize),
}

/// A kind of tower at one rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Model {
    pub kind: Kind,
    pub rank: Rank,
}

/// The default speed of a missile, which outruns any of the game's creatures.
fn usual_missile_speed() -> Within<60, 6000> {
    Within(600)
}

fn is_default<T: Default + PartialEq>(figure: &T) -> bool {
    *figure == T::default()
}

impl Armament {
    /// The figures at a rank, or `None` if this kind has no such rank.
    pub fn grade(&self, rank: Rank) -> Option<Grade> {
        match rank {
            Rank::Level(level) => self.levels.get(level).copied(),
            Rank::Branch(_) => Some(self.branch(rank)?.figures),
        }
    }

    pub fn branch(&self, rank: Rank) -> Option<&Branch> {
        match rank {
            Rank::Level(_) => None,
            Rank::Branch(branch) => self.branches.as_ref()?.get(branch),
        }
    }

    /// Each rank that it has, with its figures.
    pub fn grades(&self) -> impl Iterator<Item = (Rank, Grade)> {
        (Rank::ALL.into_iter()).filter_map(|rank| Some((rank, self.grade(rank)?)))
    }

    pub fn has(&self, effect: Effect) -> bool {
        self.effects.contains(&effect)
    }
}

impl Grade {
    /// Whether a point is in range of a tower on this cell. The edge of the range counts.
    pub fn reaches(&self, from: Cell, point: Vec2) -> bool {
        let distance = from.centre().distance_squared(point);
        (self.range).is_none_or(|range| distance <= (range.0 * range.0) as f32)
    }
}

impl Rank {
    pub const LEVELS: usize = 3;
    pub const BRANCHES: usize = 2;
    pub const FIRST: Self = Self::Level(0);
    pub const TOP_LEVEL: Self = Self::Level(Self::LEVELS - 1);
    pub const ALL: [Self; Self::LEVELS + Self::BRANCHES] = [
        Self::Level(0),
        Self::Level(1),
        Self::Level(2),
        Self::Branch(0),
        Self::Branch(1),
    ];

    /// The level as the player sees it: from 1, with a branch as level 4.
    pub fn number(self) -> usize {
        match self {
            Self::Level(level) => level.saturating_add(1),
            Self::Branch(_) => Self::LEVELS + 1,
        }
    }
}

impl Model {
    /// A kind at its first level.
    pub fn new(kind: Kind) -> Self {
        let rank = Rank::FIRST;
        Self { kind, rank }
    }

    #[must_use]
    pub fn at(self, rank: Rank) -> Self {
        Self { rank, ..self }
    }
}
