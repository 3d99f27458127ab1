//! Waves ask for different answers, so that every tower is the best buy somewhere.

use tower_defence::rules::TowerKind::{Archer, Fire, Ice, Lightning, Paralysis, Poison};
use tower_defence::rules::{Map, TowerKind, UnitKind};

use crate::bot::Purchase::Build;
use crate::maps;
use crate::trial::Trial;

/// Enough for the dearest tower, so that every kind has its chance.
const GOLD: u32 = 420;

/// Against a wave of `creatures`, counted from 1, with no other defence.
fn against(creatures: UnitKind, map: Map, wave: usize) -> Trial {
    let column = map.waves[wave - 1].column();
    assert!(column.iter().all(|&it| it == creatures), "{column:?}");
    Trial {
        map,
        wave,
        defence: &[],
        gold: GOLD,
    }
}

#[track_caller]
fn assert_best_buy(expected: TowerKind, trial: &Trial) {
    let mut harms = trial.harms();
    harms.sort_by_key(|&(_, harm)| harm);
    let [(best, least), (_, next), ..] = harms;
    assert!(best == expected && least < next, "{harms:#?}");
}

#[test]
fn archers_are_the_answer_to_salamanders_whose_ward_blunts_magic() {
    let [_, _, frostpass] = maps();
    assert_best_buy(Archer, &against(UnitKind::Salamander, frostpass, 9));
}

#[test]
fn poison_is_the_answer_to_a_few_wolves_that_outrun_plain_arrows() {
    let [_, _, frostpass] = maps();
    assert_best_buy(Poison, &against(UnitKind::Wolf, frostpass, 2));
}

#[test]
fn paralysis_is_the_answer_to_shamans_while_two_lightning_towers_reload() {
    let [_, _, frostpass] = maps();
    let trial = Trial {
        defence: &[Build(Lightning), Build(Lightning)],
        ..against(UnitKind::Shaman, frostpass, 8)
    };
    assert_best_buy(Paralysis, &trial);
}

#[test]
fn ice_is_the_answer_to_a_pack_of_wolves_too_tough_to_kill_at_a_run() {
    let [_, amberwood, _] = maps();
    assert_best_buy(Ice, &against(UnitKind::Wolf, amberwood, 13));
}

#[test]
fn lightning_is_the_answer_to_a_long_column_of_orcs_whose_armour_blunts_arrows() {
    let [meadow, _, _] = maps();
    assert_best_buy(Lightning, &against(UnitKind::Orc, meadow, 14));
}

#[test]
fn fire_is_the_answer_to_knights_whose_shields_count_hits() {
    let [_, _, frostpass] = maps();
    assert_best_buy(Fire, &against(UnitKind::Knight, frostpass, 5));
}
