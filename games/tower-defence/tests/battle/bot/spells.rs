//! Where a bot casts its spells.

use igroteka_sdk::Vec2;
use tower_defence::rules::{Battle, Command, Meteor, SECOND, Spell, Tower, Unit};

use super::attempt;

/// A creature this near to the castle is worth a meteor of its own.
const LAST_STRETCH: f32 = 300.0;
/// Further from the castle, a meteor waits for this many creatures.
const CROWD: u32 = 3;

/// Casts each spell that is ready, if it has a good target.
pub fn cast(battle: &mut Battle) {
    for spell in Spell::ALL {
        let target = match spell {
            _ if battle.check_spell(spell).is_err() => None,
            Spell::Meteor => meteor_target(battle),
            Spell::Haste => haste_target(battle),
        };
        if let Some(at) = target {
            attempt(battle, Command::Cast(spell, at));
        }
    }
}

/// The thickest crowd, where it will be when the meteor lands.
fn meteor_target(battle: &Battle) -> Option<Vec2> {
    let map = battle.map();
    let foresee = |unit: &Unit| {
        let stride = unit.speed(map.figures.minimum_speed.0) * Meteor::FALL as f32 / SECOND as f32;
        let worth = if unit.to_go < LAST_STRETCH { CROWD } else { 1 };
        (map.roads[unit.road].point(unit.along + stride), worth)
    };
    let in_sight = battle.units().iter().filter(|it| !it.is_underground());
    let creatures = Vec::from_iter(in_sight.map(foresee));
    let (at, worth) = densest(&creatures, map.spells.radius(Spell::Meteor))?;
    (worth >= CROWD).then_some(at)
}

/// The dearest group of the towers that have something to shoot at.
fn haste_target(battle: &Battle) -> Option<Vec2> {
    let is_busy = |tower: &&Tower| battle.units().iter().any(|unit| tower.reaches(unit));
    let busy = battle.towers().iter().filter(is_busy);
    let towers = Vec::from_iter(busy.map(|tower| (tower.cell.centre(), tower.paid)));
    let (at, worth) = densest(&towers, battle.map().spells.radius(Spell::Haste))?;
    let whole: u32 = battle.towers().iter().map(|tower| tower.paid).sum();
    (5 * worth >= whole).then_some(at)
}

/// The point that has most worth within `radius`, and that worth.
fn densest(points: &[(Vec2, u32)], radius: f32) -> Option<(Vec2, u32)> {
    let worth_round = |centre: Vec2| {
        let near = (points.iter()).filter(|it| centre.distance_squared(it.0) <= radius * radius);
        near.map(|&(_, worth)| worth).sum()
    };
    let centres = points.iter().map(|&(at, _)| (at, worth_round(at)));
    centres.max_by_key(|&(_, worth)| worth)
}
