//! The rules. A [`Battle`] is one map in play: it takes [`Command`]s, steps, and tells what happened.
//!
//! Nothing in them is random, so the same orders always win or lose the same way.

mod battle;
mod command;
mod land;
mod map;
mod missile;
mod road;
mod tower;
mod unit;
mod wave;

pub use battle::{Battle, Outcome, Tally};
pub use command::{Command, Event, Refusal};
pub use land::{Cell, Ground, Land};
pub use map::{Difficulty, Map, Scene};
pub use missile::Missile;
pub use road::Road;
pub use tower::{Aim, Grade, Tower, TowerKind};
pub use unit::{Ability, Breed, Unit, UnitId, UnitKind};
pub use wave::Wave;

/// A span of the battle's own time. At ×1 a step is a tick.
pub type Steps = u32;

pub const SECOND: Steps = igroteka_sdk::TICKS_PER_SECOND;

/// `percent` hundredths of `whole`, rounded down.
fn share(whole: u32, percent: u32) -> u32 {
    u32::try_from(u64::from(whole) * u64::from(percent) / 100).unwrap_or(u32::MAX)
}
