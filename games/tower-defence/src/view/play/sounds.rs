//! The sound of each event.

use std::collections::BTreeSet;

use igroteka_sdk::prelude::*;

use crate::rules::{Battle, Event, Outcome, TowerKind};

/// A sound is played once in a tick, however many towers made it.
pub fn play(events: &[Event], battle: &Battle, effects: &mut Effects) {
    let names = BTreeSet::from_iter(events.iter().filter_map(|event| name(event, battle)));
    names.into_iter().for_each(|name| effects.sound(name));
}

fn name(event: &Event, battle: &Battle) -> Option<&'static str> {
    Some(match event {
        Event::Built(..) => "build",
        Event::Upgraded(..) => "upgrade",
        Event::Sold(..) => "sell",
        Event::WaveBegan if battle.next_wave().is_none() => "final-wave",
        Event::WaveBegan => "wave",
        Event::Fired(TowerKind::Archer, _) => "shoot-archer",
        Event::Fired(TowerKind::Poison, _) => "shoot-poison",
        Event::Fired(TowerKind::Paralysis, _) => "shoot-paralysis",
        Event::Fired(TowerKind::Ice, _) => "shoot-ice",
        Event::Fired(TowerKind::Lightning, _) => "shoot-lightning",
        Event::Fired(TowerKind::Fire, _) => "shoot-fire",
        Event::ShieldBroke(_) => "shield-break",
        Event::Healed(_) => "heal",
        Event::Killed(_) => "kill",
        Event::Arrived(_) => "breach",
        Event::WaveCleared => "cleared",
        Event::Ended if battle.outcome() == Some(Outcome::Lost) => "lost",
        Event::Ended => "won",
        Event::Hit(..) | Event::Missed(_) => return None,
    })
}
