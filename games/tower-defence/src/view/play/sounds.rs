//! The sound of each event, and the music of a battle.

use std::collections::BTreeMap;

use igroteka_sdk::prelude::*;

use super::FIELD;
use crate::rules::{ActiveAbility, Battle, Event, Outcome, Scene};
use crate::view::looks::TowerLook;

/// A sound is played once in a tick, however many towers made it.
pub fn play(events: &[Event], battle: &Battle, effects: &mut Effects) {
    let sounds = events.iter().filter_map(|event| sound(event, battle));
    for (name, at) in BTreeMap::from_iter(sounds) {
        effects.at(at.map(|at| FIELD.corner() + at)).sound(&name);
    }
}

/// Sets the music. It stops once the battle is decided, so that the closing jingle is heard.
pub fn declare(battle: &Battle, sounds: &mut Soundscape) {
    if battle.outcome().is_none() {
        sounds.music(match battle.map().scene {
            Scene::Meadow | Scene::Desert => "fields",
            Scene::Autumn | Scene::Snow | Scene::Swamp | Scene::Ash => "frontier",
        });
        sounds.layer("wave", battle.is_under_attack().into());
    }
}

/// The name of an event's sound, and its place on the map.
fn sound(event: &Event, battle: &Battle) -> Option<(String, Option<Vec2>)> {
    let from = |name: &str, at: Vec2| Some((name.to_owned(), Some(at)));
    let everywhere = |name: &str| Some((name.to_owned(), None));
    match *event {
        Event::Built(cell, _) => from("build", cell.centre()),
        Event::Upgraded(cell, _) => from("upgrade", cell.centre()),
        Event::Sold(cell, _) => from("sell", cell.centre()),
        Event::WaveBegan if !battle.has_next_wave() => everywhere("final-wave"),
        Event::WaveBegan => everywhere("wave"),
        Event::CalledEarly(_) => everywhere("early"),
        Event::BossCame(_) => everywhere("boss"),
        Event::Fired(model, cell) => {
            from(&TowerLook::of(battle.kinds(), model).sound(), cell.centre())
        }
        Event::ShieldBroke(at) | Event::Used(ActiveAbility::Adapt, at) => from("shield-break", at),
        Event::Used(ActiveAbility::Healing, at) => from("heal", at),
        Event::Used(ability, at) => from(ability.name(), at),
        Event::Cast(spell, at) => from(spell.name(), at),
        Event::MeteorFell(at) => from("blast", at),
        Event::Killed { at, .. } => from("kill", at),
        Event::Arrived { at, .. } => from("breach", at),
        Event::Sounded(ref name, at) => from(name, at),
        Event::WaveCleared => everywhere("cleared"),
        Event::Ended if battle.outcome() == Some(Outcome::Lost) => everywhere("lost"),
        Event::Ended => everywhere("won"),
        Event::Hit(..)
        | Event::Splashed(..)
        | Event::Missed(_)
        | Event::AddonActed(_)
        | Event::Paid(..)
        | Event::Shown(..) => None,
    }
}
