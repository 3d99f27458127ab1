//! Creatures ask for different answers, so that every tower and branch is the best buy somewhere.

use std::collections::BTreeSet;

use tower_defence::rules::{Aim, Kind, Map};

use crate::maps;
use crate::trial::{Purchase, Trial};

/// Plain damage is two archers and a fire mage, all of the second level.
const ARCHERS: Purchase = Purchase::new(Kind::ARCHER, 280, 2, Aim::First);
const FIRE_MAGE: Purchase = Purchase::new(Kind::FIRE, 220, 1, Aim::First);
/// Enough for a lightning mage, so that every kind has its chance.
const GOLD: u32 = 400;
/// A branch must hold this percentage of the health that its sibling holds, against some creature.
const CLEARLY_BETTER: u32 = 110;

/// The health that plain damage holds with `GOLD` spent on this kind, summed over the maps.
fn health_held_with(kind: Kind, creature: Kind, maps: &[&Map]) -> u32 {
    let defences = Purchase::layouts(kind, GOLD).map(|it| [ARCHERS, FIRE_MAGE, it]);
    let trials = maps.iter().map(|&map| Trial { map, creature });
    trials.map(|trial| trial.health_held(&defences)).sum()
}

fn assert_weaknesses_are_true(maps: &[&Map]) {
    for (&creature, breed) in maps[0].kinds.units.iter().filter(|(_, it)| !it.boss) {
        let held = |kind| (health_held_with(kind, creature, maps), kind);
        let mut ranking = Kind::TOWERS.map(held);
        ranking.sort();
        let [.., (second, _), (most, best)] = ranking;
        let is_true = Some(best) == breed.weakness && most > second;
        assert!(is_true, "{creature}: {ranking:?}");
    }
}

#[test]
fn a_creatures_weakness_is_the_best_addition_to_plain_damage_on_a_road_and_a_fork() {
    assert_weaknesses_are_true(&[&maps()[0], &maps()[3]]);
}

#[test]
#[ignore = "takes a minute"]
fn a_creatures_weakness_is_the_best_addition_to_plain_damage_over_the_whole_campaign() {
    assert_weaknesses_are_true(&Vec::from_iter(maps()));
}

#[test]
fn every_tower_is_the_answer_to_some_creature() {
    let breeds = maps()[0].kinds.units.values();
    let answers = BTreeSet::from_iter(breeds.filter_map(|breed| breed.weakness));
    assert_eq!(answers, BTreeSet::from(Kind::TOWERS));
}

#[test]
fn every_branch_is_clearly_better_than_its_sibling_against_some_creature() {
    let map = &maps()[0];
    for kind in Kind::TOWERS {
        let held = |creature, branch| {
            let defence = [branched(map, kind, branch), ARCHERS, FIRE_MAGE];
            Trial { map, creature }.health_held(&[defence])
        };
        for (branch, sibling) in [(0, 1), (1, 0)] {
            let is_better =
                |&it: &Kind| 100 * held(it, branch) >= CLEARLY_BETTER * held(it, sibling);
            assert!(
                map.kinds.units.keys().any(is_better),
                "{kind}, branch {branch}"
            );
        }
    }
}

/// One tower, built up to this branch.
fn branched(map: &Map, kind: Kind, branch: usize) -> Purchase {
    let tower = &map.kinds.towers[&kind];
    let levels: u32 = tower.levels.iter().map(|it| it.price.0).sum();
    let price = tower.branches.unwrap()[branch].figures.price.0;
    let mut purchase = Purchase::new(kind, levels + price, 1, Aim::First);
    purchase.line.branches = [branch; 2];
    purchase
}
