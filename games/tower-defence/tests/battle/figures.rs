//! The figures of every map bear out what the game says of its towers and creatures.

use std::collections::BTreeSet;

use igroteka_sdk::{LevelFile, Within};
use tower_defence::ASSETS;
use tower_defence::rules::TowerKind::{Archer, Fire, Ice, Lightning, Paralysis, Poison};
use tower_defence::rules::{
    Battle, Breed, Command, Difficulty, Event, Grade, Map, Tower, TowerKind, UnitKind,
};

use crate::bot::Purchase::{Build, Upgrade};
use crate::maps;

/// At each level of each map, the figure of every `greater` tower is above that of every `lesser`.
#[track_caller]
fn assert_above(figure: fn(Grade) -> u32, greater: &[TowerKind], lesser: &[TowerKind]) {
    for map in maps() {
        for level in 0..Tower::LEVELS {
            let of = |&kind: &TowerKind| (figure(map.grades(kind)[level]), kind);
            let least = greater.iter().map(of).min().unwrap();
            let most = lesser.iter().map(of).max().unwrap();
            assert!(least.0 > most.0, "{least:?}, {most:?} at level {level}");
        }
    }
}

fn damage(grade: Grade) -> u32 {
    grade.damage.0
}

fn reload(grade: Grade) -> u32 {
    grade.reload.0
}

fn breeds(map: &Map) -> [Breed; 7] {
    UnitKind::ALL.map(|kind| map.breed(kind, 0, Difficulty::Normal))
}

#[test]
fn the_archer_and_the_fire_mage_shoot_faster_than_every_other_tower() {
    let others = [Poison, Paralysis, Ice, Lightning];
    assert_above(reload, &others, &[Archer, Fire]);
}

#[test]
fn poison_hits_harder_than_the_archer() {
    assert_above(damage, &[Poison], &[Archer]);
}

#[test]
fn paralysis_does_no_damage() {
    for map in maps() {
        assert_eq!(map.grades(Paralysis).map(damage), [0; Tower::LEVELS]);
    }
}

#[test]
fn ice_hits_harder_than_arrows_and_fireballs() {
    assert_above(damage, &[Ice], &[Archer, Poison, Fire]);
}

#[test]
fn a_fireball_hits_less_hard_than_poison_and_ice() {
    assert_above(damage, &[Poison, Ice], &[Fire]);
}

#[test]
fn the_weakest_lightning_hits_harder_than_any_other_tower_at_any_level() {
    for map in maps() {
        let weakest = damage(map.grades(Lightning)[0]);
        for kind in [Archer, Poison, Paralysis, Ice, Fire] {
            let hits = map.grades(kind).map(damage);
            assert!(hits.iter().all(|&hit| hit < weakest), "{kind:?}");
        }
    }
}

#[test]
fn lightning_is_the_slowest_to_reload() {
    let others = [Archer, Poison, Paralysis, Ice, Fire];
    assert_above(reload, &[Lightning], &others);
}

#[test]
fn an_upgrade_makes_some_figure_better_and_none_worse() {
    let merits = |grade: Grade| {
        let (rate, range) = (u32::MAX - reload(grade), grade.range.map_or(0, |it| it.0));
        [damage(grade), rate, range, grade.slows.0, grade.lasts.0]
    };
    for map in maps() {
        for kind in TowerKind::ALL {
            for pair in map.grades(kind).map(merits).windows(2) {
                let is_no_worse = pair[0].iter().zip(pair[1]).all(|(&old, new)| new >= old);
                assert!(is_no_worse && pair[0] != pair[1], "{kind:?}");
            }
        }
    }
}

#[test]
fn a_frozen_creature_still_moves_but_well_below_any_creatures_own_speed() {
    for map in maps() {
        let slowest = breeds(&map).map(|it| it.speed.0).into_iter().min().unwrap();
        assert!((1..=slowest * 3 / 4).contains(&map.figures.minimum_speed.0));
    }
}

#[test]
fn every_creature_has_an_ability_that_no_other_has() {
    for map in maps() {
        let abilities = BTreeSet::from(breeds(&map).map(|breed| breed.ability.name()));
        assert_eq!(abilities.len(), UnitKind::ALL.len());
    }
}

/// Whether an archer of this level hits with its first arrow, which it looses as the leader of the
/// first wave of `creatures` comes into range.
fn first_arrow_hits(creatures: UnitKind, level: usize) -> bool {
    const NO_DASH: &str = "\n[units.goblin]\nability.dash.speed = 100";
    // Amberwood's best site is far from the cave, so creatures walk into its range.
    let amberwood = &ASSETS.levels()[1];
    let file = LevelFile {
        path: amberwood.path.clone(),
        text: format!("{}{NO_DASH}", amberwood.text),
    };
    let mut map = Map::parse(&file).unwrap();
    map.waves.retain(|wave| wave.column()[0] == creatures);
    map.figures.gold = Within(1000);
    let mut battle = Battle::new(map, Difficulty::Normal);
    assert!(Build(Archer).make(&mut battle));
    assert!((0..level).all(|_| Upgrade(Archer).make(&mut battle)));
    battle.command(Command::Ready).unwrap();
    while battle.outcome().is_none() {
        for event in battle.step() {
            match event {
                Event::Hit(..) => return true,
                Event::Missed(_) => return false,
                _ => {}
            }
        }
    }
    panic!("the archer never shot");
}

#[test]
fn at_the_edge_of_its_range_the_archer_hits_a_walking_goblin_and_misses_a_wolf() {
    for level in 0..Tower::LEVELS {
        assert!(first_arrow_hits(UnitKind::Goblin, level), "level {level}");
        assert!(!first_arrow_hits(UnitKind::Wolf, level), "level {level}");
    }
}
