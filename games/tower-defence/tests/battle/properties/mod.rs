//! What holds whatever the player does.

mod accounts;
mod commands;
mod creatures;
mod player;
mod saving;
mod spells;
mod towers;
mod waves;

use igroteka_sdk::property::Moment;
use player::{Player, driver};
use tower_defence::rules::{Battle, Unit, UnitId};

/// The creature with this id, if it is on the road.
fn unit(battle: &Battle, id: UnitId) -> Option<&Unit> {
    battle.units().iter().find(|unit| unit.id == id)
}

/// Each creature that has stayed on the road through a step, before it and after.
fn strides<'a>(moment: &Moment<'a, Player>) -> impl Iterator<Item = (&'a Unit, &'a Unit)> {
    let walkers = moment.before.units().iter().filter(|_| moment.is_step());
    walkers.filter_map(|before| Some((before, unit(moment.after, before.id)?)))
}
