//! What holds whatever the player does.

mod accounts;
mod commands;
mod creatures;
mod player;

use igroteka_sdk::property::Moment;
use player::{Player, driver};
use tower_defence::rules::{Event, Unit};

/// The creatures that were killed or arrived.
fn departed<'a>(moment: &Moment<'a, Player>) -> impl Iterator<Item = &'a Unit> {
    moment.events.iter().filter_map(|event| match event {
        Event::Killed(unit) | Event::Arrived(unit) => Some(unit),
        _ => None,
    })
}

/// Each creature that has lived through a step, before it and after.
fn strides<'a>(moment: &Moment<'a, Player>) -> impl Iterator<Item = (&'a Unit, &'a Unit)> {
    let walkers = moment.before.units().iter().filter(|_| moment.is_step());
    walkers.map(|before| {
        let mut all = moment.after.units().iter().chain(departed(moment));
        let after = all.find(|after| after.id == before.id);
        (before, after.expect("no creature vanishes unreported"))
    })
}
