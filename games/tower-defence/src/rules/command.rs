//! What a player can ask of a battle, why it may refuse, and what it reports.

use igroteka_sdk::Vec2;
use serde::{Deserialize, Serialize};

use super::{Aim, Cell, TowerKind, Unit};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Build(TowerKind, Cell),
    Upgrade(Cell),
    Sell(Cell),
    Aim(Cell, Aim),
    /// Lets the next wave come.
    Ready,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    BattleOver,
    OffTheMap,
    Road,
    Water,
    Obstacle,
    Occupied,
    /// By this much gold.
    Short(u32),
    NoTower,
    TopLevel,
    StrikesAll,
    WaveUnderWay,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// For this much gold, as are the next two.
    Built(Cell, u32),
    Upgraded(Cell, u32),
    Sold(Cell, u32),
    WaveBegan,
    Fired(TowerKind, Cell),
    Hit(TowerKind, Vec2),
    /// An arrow came down on nothing.
    Missed(Vec2),
    ShieldBroke(Vec2),
    /// A healer has healed its neighbours.
    Healed(Vec2),
    Killed(Unit),
    Arrived(Unit),
    WaveCleared,
    Ended,
}
