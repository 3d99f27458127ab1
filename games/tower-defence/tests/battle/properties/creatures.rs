//! The bounds on a creature's speed and health, whatever strikes it.

use std::collections::BTreeMap;

use tower_defence::rules::{Battle, Kind, Model, Rank, SECOND, Steps, UnitId};

use super::{driver, strides};

/// What rounding can add to a speed that is measured over one step, far along the road.
const TOLERANCE: f32 = 0.05;

#[test]
fn a_creature_keeps_to_the_minimum_speed_or_above_unless_it_is_held() {
    let occasions = ["held", "poisoned", "frozen"];
    driver().always(&occasions, |(), moment| {
        let minimum = moment.after.map().figures.minimum_speed.0 as f32;
        for (before, after) in strides(moment) {
            let speed = (after.along - before.along) * SECOND as f32;
            if before.is_held() {
                assert_eq!(speed, 0.0, "{before:?}");
                moment.note("held");
                continue;
            }
            assert!(speed >= minimum - TOLERANCE, "{before:?}");
            moment.note_if(before.frozen, "frozen");
            moment.note_if(!before.frozen && before.poison.is_some(), "poisoned");
        }
    });
}

#[test]
fn a_frozen_creature_never_thaws_or_passes_the_minimum_speed() {
    driver().always(&["dash", "frenzy", "charge", "rallied"], |(), moment| {
        let minimum = moment.after.map().figures.minimum_speed.0 as f32;
        for (before, after) in strides(moment).filter(|(before, _)| before.frozen) {
            let speed = (after.along - before.along) * SECOND as f32;
            assert!(after.frozen && speed <= minimum + TOLERANCE, "{before:?}");
            let abilities = before.breed.ability.names();
            abilities.for_each(|name| moment.note(name));
            moment.note_if(before.rallied.is_some(), "rallied");
        }
    });
}

#[test]
fn a_creature_on_the_road_is_alive_and_never_above_its_full_health() {
    driver().always(&["healed", "healed in full"], |(), moment| {
        let battle = moment.after;
        for unit in battle.units() {
            assert!((1..=unit.breed.health.0).contains(&unit.health), "{unit:?}");
            if unit.age == 0 && !unit.memory.is_young {
                let listed = battle
                    .map()
                    .breed(unit.kind, unit.wave, battle.difficulty());
                assert_eq!(unit.breed.health, listed.health);
            }
        }
        for (before, after) in strides(moment) {
            moment.note_if(after.health > before.health, "healed");
            moment.note_if(before.is_hurt() && !after.is_hurt(), "healed in full");
        }
    });
}

/// The steps for which a creature last stood still, and those that it has walked since.
#[derive(Default)]
struct Halt {
    stood: Steps,
    walked: Steps,
}

#[test]
fn no_creature_is_held_longer_than_one_dart_lasts_or_again_while_immune() {
    let occasions = ["held again"];
    driver().always(&occasions, |halts: &mut BTreeMap<UnitId, Halt>, moment| {
        let map = moment.after.map();
        for (before, after) in strides(moment) {
            let halt = halts.entry(before.id).or_default();
            if after.along > before.along {
                halt.walked += 1;
                continue;
            }
            if halt.stood > 0 && halt.walked > 0 {
                assert!(halt.walked >= map.figures.immunity.0, "{before:?}");
                halt.stood = 0;
                moment.note("held again");
            }
            (halt.stood, halt.walked) = (halt.stood + 1, 0);
            assert!(halt.stood <= longest_hold(moment.after), "{before:?}");
        }
    });
}

fn longest_hold(battle: &Battle) -> Steps {
    let darts = Rank::ALL.map(|rank| battle.grade(Model::new(Kind::PARALYSIS).at(rank)).unwrap());
    darts.iter().map(|grade| grade.lasts.0).max().unwrap()
}
