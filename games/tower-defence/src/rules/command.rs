//! What a player can ask of a battle, why it may refuse, and what it reports.

use igroteka_sdk::Vec2;
use serde::{Deserialize, Serialize};

use super::{Aim, Cell, Kind, Model, Spell, Steps, UnitId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Build(Kind, Cell),
    Upgrade(Cell),
    /// Takes one of the two branches, counted from 0.
    Branch(Cell, usize),
    Sell(Cell),
    Aim(Cell, Aim),
    Cast(Spell, Vec2),
    /// Lets the next wave come.
    Ready,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    BattleOver,
    OffTheMap,
    Road,
    Water,
    Obstacle,
    Occupied,
    /// The player is short by this much gold.
    Short(u32),
    NoSuchKind,
    NoTower,
    TopLevel,
    /// Only a tower of the third level takes a branch.
    NoBranch,
    StrikesAll,
    /// Some creatures of the current wave are still in the cave.
    WaveUnderWay,
    NoMoreWaves,
    /// A spell needs a wave under way.
    NoWave,
    /// The spell's cooldown has this many steps left.
    Cooling(Steps),
    NoTowerNear,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A tower was built for this much gold. The next two variants carry gold too.
    Built(Cell, u32),
    Upgraded(Cell, u32),
    Sold(Cell, u32),
    WaveBegan,
    /// A wave was called early, for this bonus.
    CalledEarly(u32),
    BossCame(Kind),
    Fired(Model, Cell),
    Hit(Model, Vec2),
    /// A missile has burst, with this radius.
    Splashed(Model, Vec2, f32),
    /// An arrow came down on nothing.
    Missed(Vec2),
    ShieldBroke(Vec2),
    Used(ActiveAbility, Vec2),
    Cast(Spell, Vec2),
    MeteorFell(Vec2),
    Killed {
        id: UnitId,
        at: Vec2,
        price: u32,
    },
    Arrived {
        id: UnitId,
        at: Vec2,
    },
    /// An add-on asked for at least one deed for its tower or creature of this kind.
    AddonActed(Kind),
    /// An add-on has given or taken gold.
    Paid(i64, Vec2),
    /// An add-on shows this sprite. The name includes the add-on's prefix.
    Shown(String, Vec2),
    /// An add-on plays this sound. The name includes the add-on's prefix.
    Sounded(String, Vec2),
    WaveCleared,
    Ended,
}

/// An ability whose use is a single event, to be shown and heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ActiveAbility {
    Healing,
    Split,
    Hex,
    Rally,
    Summon,
    Howl,
    Stomp,
    Rebirth,
    Feast,
    Adapt,
}

impl ActiveAbility {
    pub fn name(self) -> &'static str {
        match self {
            Self::Healing => "healing",
            Self::Split => "split",
            Self::Hex => "hex",
            Self::Rally => "rally",
            Self::Summon => "summon",
            Self::Howl => "howl",
            Self::Stomp => "stomp",
            Self::Rebirth => "rebirth",
            Self::Feast => "feast",
            Self::Adapt => "adapt",
        }
    }
}
