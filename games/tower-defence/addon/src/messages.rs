//! What the game shows an add-on, and what the add-on may answer.
//!
//! Distances are in pixels, and a cell is 64 across. Times are in ticks, 60 to a second. Compiled
//! add-ons depend on the names of these fields and variants.

use igroteka_sdk::Vec2;
use igroteka_sdk::addon::Protocol;
use serde::{Deserialize, Serialize};

/// The [`Protocol`] between Tower Defence and its add-ons.
pub struct TowerDefence;

impl Protocol for TowerDefence {
    const GAME: &str = "tower-defence";
    type Declaration = String;
    type Call = Call;
    type Answer = Vec<Deed>;
}

/// The game's message to an add-on, which answers with a list of [`Deed`]s.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Call {
    /// What has happened.
    pub occasion: Occasion,
    /// The battle at that moment.
    pub field: Field,
}

/// Why the add-on is called. Each variant leads to one function of [`Kinds`](crate::Kinds).
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Occasion {
    /// The add-on's tower has hit this creature.
    Hit(Tower, Creature),
    /// The add-on's creature may act.
    Turn(Creature),
    /// The add-on's creature has been killed.
    Death(Creature),
}

/// The state of the battle that an add-on can see.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Field {
    /// The player's gold.
    pub gold: u32,
    /// The player's lives.
    pub lives: u32,
    /// The number of waves that have begun.
    pub wave: usize,
    /// The living creatures, the oldest first.
    pub creatures: Vec<Creature>,
    /// The towers, the oldest first.
    pub towers: Vec<Tower>,
}

/// A creature on the road.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Creature {
    /// Identifies the creature in a [`Deed`].
    pub id: u32,
    /// The name of its kind, such as `goblin`.
    pub kind: String,
    /// Its place on the map.
    pub at: Vec2,
    /// Its distance along the road from the cave.
    pub along: f32,
    /// Its remaining health.
    pub health: u32,
    /// The health that it started with.
    pub full_health: u32,
    /// Its current speed, in pixels a second.
    pub speed: f32,
    /// Whether it is a boss.
    pub is_boss: bool,
    /// Whether poison is slowing it.
    pub is_slowed: bool,
    /// Whether a tower's `hold` effect keeps it from moving.
    pub is_held: bool,
    /// Whether ice has frozen it.
    pub is_frozen: bool,
}

/// A tower on the map.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tower {
    /// Identifies the tower in a [`Deed`].
    pub id: u32,
    /// The name of its kind, such as `archer`.
    pub kind: String,
    /// The middle of its cell.
    pub at: Vec2,
    /// Its level from 1 to 3, or 4 once it has taken a branch.
    pub level: u32,
    /// The id of the branch that it has taken.
    pub branch: Option<String>,
    /// Its range in pixels, or `None` if it reaches the whole map.
    pub range: Option<u32>,
}

/// An action that an add-on asks of the game.
///
/// If any deed of an answer is not allowed, none is carried out, the player is told, and the add-on
/// is not called again in that battle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Deed {
    /// Damages a creature. Its shield and resistances apply. From a tower, the damage is of the
    /// same kind as the tower's own hit.
    Hurt {
        /// The creature's id.
        creature: u32,
        /// The damage before resistances, at most 100,000.
        damage: u32,
    },
    /// Heals a creature, unless it has festering poison, such as the poison tower's.
    Heal {
        /// The creature's id.
        creature: u32,
        /// The health to restore, in percent of its full health: at most 100.
        percent: u32,
    },
    /// Moves a creature along its road. A held or frozen one cannot be moved forwards. Over
    /// its whole life, a creature can be moved back by at most the length of its road.
    Move {
        /// The creature's id.
        creature: u32,
        /// The distance, from -640 to 640. Negative is towards the cave.
        distance: f32,
    },
    /// Stops a tower from firing and reloading for a time.
    Silence {
        /// The tower's id.
        tower: u32,
        /// The duration in ticks, at most 3,600.
        lasts: u32,
    },
    /// Adds a creature. The new one cannot split or summon, and has no `custom` ability.
    Summon {
        /// The name of the new creature's kind.
        kind: String,
        /// The id of the creature at whose place it appears.
        beside: u32,
    },
    /// Gives the player gold, or takes it if negative: from -10,000 to 10,000. The player's gold
    /// stops at 0.
    Gold(i32),
    /// Shows one of the add-on's sprites for a moment.
    Show {
        /// The sprite's name among the add-on's assets, at most 64 bytes long.
        sprite: String,
        /// The sprite's position on the map.
        at: Vec2,
    },
    /// Plays the add-on's sound of this name, which is at most 64 bytes long.
    Sound(String),
}

impl Deed {
    /// The most deeds that one answer may have.
    pub const MOST: usize = 512;
}
