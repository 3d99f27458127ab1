//! The rules. A [`Battle`] is one map in play: it takes [`Command`]s, steps, and tells what happened.
//!
//! Nothing in them is random, so the same orders always win or lose the same way.

mod ability;
mod addons;
mod armament;
mod battle;
mod breed;
mod command;
mod endless;
mod kind;
mod kinds;
mod land;
mod map;
mod map_file;
mod missile;
mod perk;
mod road;
mod spell;
mod tower;
mod unit;
mod wave;

pub use ability::Abilities;
pub use addons::Addons;
pub use armament::{Armament, Branch, Delivery, Effect, Grade, Harm, Model, Rank};
pub use battle::{Battle, Mode, Outcome, Tally};
pub use breed::Breed;
pub use command::{ActiveAbility, Command, Event, Refusal};
pub use kind::Kind;
pub use kinds::Kinds;
pub use land::{Cell, Ground, Land};
pub use map::{Difficulty, Map, Scene};
pub use map_file::MapFile;
pub use missile::{Missile, Shot};
pub use perk::{Perk, Perks};
pub use road::Road;
pub use spell::{Meteor, Spell, Spells};
pub use tower::{Aim, Tower};
pub use unit::{Unit, UnitId};
pub use wave::Wave;

/// A duration in the battle's own time. At normal speed a step is one tick.
pub type Steps = u32;

pub const SECOND: Steps = igroteka_sdk::TICKS_PER_SECOND;

/// `percent` hundredths of `whole`, rounded down.
fn share(whole: u32, percent: u32) -> u32 {
    u32::try_from(u64::from(whole) * u64::from(percent) / 100).unwrap_or(u32::MAX)
}

/// Counts a timed effect down by one step. `left` selects its timer. `None` once it is over.
fn wear_off<T>(mut state: T, left: fn(&mut T) -> &mut Steps) -> Option<T> {
    let steps = left(&mut state);
    *steps = steps.saturating_sub(1);
    (*steps > 0).then_some(state)
}
