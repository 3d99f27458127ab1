//! The sound of each event, and the music of a battle.

use std::collections::BTreeMap;

use igroteka_sdk::prelude::*;

use super::FIELD;
use crate::rules::{Battle, Event, Outcome, Scene, TowerKind};

/// A sound is played once in a tick, however many towers made it.
pub fn play(events: &[Event], battle: &Battle, effects: &mut Effects) {
    let sounds = events
        .iter()
        .filter_map(|it| Some((name(it, battle)?, place(it))));
    for (name, at) in BTreeMap::from_iter(sounds) {
        effects.at(at.map(|at| FIELD.corner() + at)).sound(name);
    }
}

/// A battle that is decided leaves the air to its sting.
pub fn declare(battle: &Battle, sounds: &mut Soundscape) {
    if battle.outcome().is_none() {
        sounds.music(match battle.map().scene {
            Scene::Meadow => "fields",
            Scene::Autumn | Scene::Snow => "frontier",
        });
        sounds.layer("wave", battle.is_under_attack().into());
    }
}

/// On the map.
fn place(event: &Event) -> Option<Vec2> {
    match event {
        Event::Built(cell, _)
        | Event::Upgraded(cell, _)
        | Event::Sold(cell, _)
        | Event::Fired(_, cell) => Some(cell.centre()),
        Event::Hit(_, at) | Event::Missed(at) | Event::ShieldBroke(at) | Event::Healed(at) => {
            Some(*at)
        }
        Event::Killed(unit) | Event::Arrived(unit) => Some(unit.at),
        Event::WaveBegan | Event::WaveCleared | Event::Ended => None,
    }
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
