//! What the ten maps hold: their scenes, creatures, bosses, waves and gold.

use std::collections::BTreeSet;

use tower_defence::rules::{Breed, Difficulty, Kind, Map, Wave};

use crate::{maps, numbered_maps};

/// The creature itself, and all that it splits into or summons.
fn bodies(breed: &Breed) -> u32 {
    let pieces = breed.ability.split.map_or(0, |it| it.into.0);
    let escort = breed.ability.summon.map_or(0, |it| it.count.0 * it.times.0);
    1 + pieces + escort
}

fn bosses(map: &Map, wave: &Wave) -> Vec<Kind> {
    Vec::from_iter(wave.kinds().filter(|kind| map.kinds.units[kind].boss))
}

#[test]
fn there_are_ten_maps_in_at_least_five_scenes() {
    let scenes = BTreeSet::from_iter(maps().iter().map(|map| map.scene.name()));
    assert_eq!(maps().len(), 10);
    assert!(scenes.len() >= 5, "{scenes:?}");
}

#[test]
fn at_least_twelve_creatures_and_every_boss_have_an_ability_that_no_other_has() {
    let units = &maps()[0].kinds.units;
    assert!(units.values().filter(|breed| !breed.boss).count() >= 12);
    let mut taken = BTreeSet::new();
    for (kind, breed) in units {
        assert!(breed.ability.names().next().is_some(), "{kind}");
        assert!(breed.ability.names().all(|it| taken.insert(it)), "{kind}");
    }
}

#[test]
fn every_map_introduces_a_creature_until_all_have_been_met() {
    let mut met = BTreeSet::new();
    for (number, map) in numbered_maps() {
        let known = met.len();
        met.extend(map.waves.iter().flat_map(Wave::kinds));
        assert!(met.len() > known, "map {number}");
    }
    assert!(met.iter().eq(maps()[0].kinds.units.keys()));
}

#[test]
fn every_final_wave_has_a_boss_and_there_are_at_least_five_different_ones() {
    let mut met = BTreeSet::new();
    for (number, map) in numbered_maps() {
        let bosses = bosses(map, map.waves.last().unwrap());
        assert!(!bosses.is_empty(), "map {number}");
        met.extend(bosses);
    }
    assert!(met.len() >= 5, "{met:?}");
}

#[test]
fn a_wave_holds_ten_to_fifty_even_with_its_pieces_and_escorts() {
    for (number, map) in numbered_maps() {
        for wave in &map.waves {
            let groups = wave.groups();
            let all =
                groups.map(|(kind, count)| u32::from(count) * bodies(&map.kinds.units[&kind]));
            assert!(
                wave.size() >= 10 && all.sum::<u32>() <= 50,
                "{wave:?}, map {number}"
            );
        }
    }
}

#[test]
fn the_starting_gold_buys_two_or_three_towers_of_any_kind_but_lightning() {
    for (number, map) in numbered_maps() {
        for kind in Kind::TOWERS.into_iter().filter(|&it| it != Kind::LIGHTNING) {
            let affordable = map.figures.gold.0 / map.kinds.towers[&kind].levels[0].price.0;
            assert!((2..=3).contains(&affordable), "{kind}, map {number}");
        }
    }
}

#[test]
fn every_map_gives_ten_lives() {
    assert!(maps().iter().all(|map| map.figures.lives.0 == 10));
}

#[test]
fn creatures_are_tougher_on_normal_than_on_easy_and_toughest_on_hard() {
    for (number, map) in numbered_maps() {
        for &kind in map.kinds.units.keys() {
            let [easy, normal, hard] = Difficulty::ALL.map(|it| map.breed(kind, 0, it).health.0);
            assert!(easy < normal && normal < hard, "{kind}, map {number}");
        }
    }
}
