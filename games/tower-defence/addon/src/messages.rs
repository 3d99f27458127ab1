//! What the game shows an add-on, and what the add-on may answer.
//!
//! A cell is 64 long, and times are sixtieths of a second. Compiled add-ons depend on the names here.

use igroteka_sdk::Vec2;
use igroteka_sdk::addon::Protocol;
use serde::{Deserialize, Serialize};

/// The game's [`Protocol`].
pub struct TowerDefence;

impl Protocol for TowerDefence {
    const GAME: &str = "tower-defence";
    type Declaration = String;
    type Call = Call;
    type Answer = Vec<Deed>;
}

/// One question from the game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Call {
    /// What has happened.
    pub occasion: Occasion,
    /// The battle at that moment.
    pub field: Field,
}

/// There is one for each function of [`Kinds`](crate::Kinds).
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Occasion {
    /// The add-on's tower has hit this creature.
    Hit(Tower, Creature),
    /// The add-on's creature may act.
    Turn(Creature),
    /// The add-on's creature has been killed.
    Death(Creature),
}

/// The battle.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Field {
    /// The player's.
    pub gold: u32,
    /// The player's.
    pub lives: u32,
    /// The waves that have begun.
    pub wave: usize,
    /// Those that are alive, the oldest first.
    pub creatures: Vec<Creature>,
    /// The oldest first.
    pub towers: Vec<Tower>,
}

/// A creature on the road.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Creature {
    /// For a [`Deed`].
    pub id: u32,
    /// Such as `goblin`.
    pub kind: String,
    /// Its place on the map.
    pub at: Vec2,
    /// Its distance from the cave, by the road.
    pub along: f32,
    /// What it has left.
    pub health: u32,
    /// What it came with.
    pub full_health: u32,
    /// A second's distance, as it is now.
    pub speed: f32,
    /// Whether it leads a final wave.
    pub is_boss: bool,
    /// By poison.
    pub is_slowed: bool,
    /// By paralysis.
    pub is_held: bool,
    /// By ice.
    pub is_frozen: bool,
}

/// A tower that stands.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tower {
    /// For a [`Deed`].
    pub id: u32,
    /// Such as `archer`.
    pub kind: String,
    /// The middle of its cell.
    pub at: Vec2,
    /// From 1 to 3, or 4 with a branch.
    pub level: u32,
    /// The id of the branch that it has taken.
    pub branch: Option<String>,
    /// `None` if it reaches everywhere.
    pub range: Option<u32>,
}

/// Something to be done. If one deed of an answer is not allowed, none is carried out, the player
/// is told, and the add-on is not asked again in that battle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Deed {
    /// Shields and blunting count as they do against the tower's own hit.
    Hurt {
        /// Its id.
        creature: u32,
        /// At most 100,000.
        damage: u32,
    },
    /// Poison prevents it.
    Heal {
        /// Its id.
        creature: u32,
        /// Of its full health.
        percent: u32,
    },
    /// Along the road. One that is held or frozen does not go forwards, and in all a creature goes
    /// back no further than its road is long.
    Move {
        /// Its id.
        creature: u32,
        /// From -640 to 640. Less than 0 is towards the cave.
        distance: f32,
    },
    /// A tower neither fires nor loads for a time.
    Silence {
        /// Its id.
        tower: u32,
        /// At most 3,600.
        lasts: u32,
    },
    /// Another creature appears. It cannot bring more in its turn, and has no `custom` ability.
    Summon {
        /// Its kind.
        kind: String,
        /// The id of the creature at whose place it appears.
        beside: u32,
    },
    /// Gives the player up to 10,000, or takes as much of that as there is.
    Gold(i32),
    /// One of the add-on's sprites shows for a moment.
    Show {
        /// Its name.
        sprite: String,
        /// Where.
        at: Vec2,
    },
    /// Plays one of the add-on's sounds.
    Sound(String),
}

impl Deed {
    /// The most in one answer.
    pub const MOST: usize = 512;
}
