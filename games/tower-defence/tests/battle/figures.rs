//! The towers' figures bear out what the game says of them, on every map, with perks or without.

use igroteka_sdk::Within;
use tower_defence::rules::{
    Aim, Battle, Command, Delivery, Difficulty, Effect, Event, Grade, Kind, Model, Perks, Rank,
    Wave,
};

use crate::bot::Siting;
use crate::maps;
use crate::trial::Purchase;

const ARCHER: Kind = Kind::ARCHER;
const POISON: Kind = Kind::POISON;
const PARALYSIS: Kind = Kind::PARALYSIS;
const ICE: Kind = Kind::ICE;
const LIGHTNING: Kind = Kind::LIGHTNING;
const FIRE: Kind = Kind::FIRE;

/// Each map, without perks and with all of them.
fn battles() -> impl Iterator<Item = Battle> {
    maps().iter().flat_map(|map| {
        [Perks::default(), Perks::new(|_| i64::MAX)].map(|perks| {
            let mut battle = Battle::new(map.clone(), Difficulty::Normal);
            battle.equip(perks);
            battle
        })
    })
}

/// Every rank of each of these kinds.
fn grades(battle: &Battle, kinds: &[Kind]) -> Vec<(Model, Grade)> {
    let models = kinds
        .iter()
        .flat_map(|&kind| Rank::ALL.map(|rank| Model { kind, rank }));
    Vec::from_iter(models.map(|model| (model, battle.grade(model).unwrap())))
}

/// The figure of every `greater` tower is above that of every `lesser` one of the same level. Both
/// branches are the fourth level.
#[track_caller]
fn assert_above(figure: fn(Grade) -> u32, greater: &[Kind], lesser: &[Kind]) {
    for battle in battles() {
        for (high, more) in grades(&battle, greater) {
            for (low, less) in grades(&battle, lesser) {
                if high.rank.number() == low.rank.number() {
                    assert!(figure(more) > figure(less), "{high:?}, {low:?}");
                }
            }
        }
    }
}

fn damage(grade: Grade) -> u32 {
    grade.damage.0
}

fn reload(grade: Grade) -> u32 {
    grade.reload.0
}

#[test]
fn each_tower_has_the_delivery_and_the_effects_of_its_rule() {
    let expected: [(Kind, Delivery, &[Effect]); 6] = [
        (ARCHER, Delivery::Aimed, &[]),
        (POISON, Delivery::Homing, &[Effect::Slow, Effect::Fester]),
        (PARALYSIS, Delivery::Homing, &[Effect::Hold]),
        (ICE, Delivery::Homing, &[Effect::Freeze]),
        (LIGHTNING, Delivery::Everywhere, &[]),
        (FIRE, Delivery::Homing, &[]),
    ];
    for map in maps() {
        for (kind, delivery, effects) in expected {
            let tower = &map.kinds.towers[&kind];
            assert_eq!((tower.delivery, &tower.effects[..]), (delivery, effects));
        }
    }
}

#[test]
fn the_archer_and_the_fire_mage_shoot_faster_than_every_other_tower() {
    assert_above(
        reload,
        &[POISON, PARALYSIS, ICE, LIGHTNING],
        &[ARCHER, FIRE],
    );
}

#[test]
fn poison_hits_harder_than_the_archer_and_slows_for_a_time() {
    assert_above(damage, &[POISON], &[ARCHER]);
    for (model, grade) in battles().flat_map(|it| grades(&it, &[POISON])) {
        assert!(grade.slows.0 > 0 && grade.lasts.0 > 0, "{model:?}");
    }
}

#[test]
fn paralysis_does_no_damage_and_holds_for_a_time() {
    for (model, grade) in battles().flat_map(|it| grades(&it, &[PARALYSIS])) {
        assert_eq!(
            [damage(grade), grade.burns.0, grade.rends.0],
            [0; 3],
            "{model:?}"
        );
        assert!(grade.lasts.0 > 0, "{model:?}");
    }
}

#[test]
fn ice_hits_harder_than_arrows_and_fireballs() {
    assert_above(damage, &[ICE], &[ARCHER, POISON, FIRE]);
}

#[test]
fn a_fireball_hits_less_hard_than_poison_and_ice() {
    assert_above(damage, &[POISON, ICE], &[FIRE]);
}

#[test]
fn the_weakest_lightning_hits_harder_than_any_other_tower_of_any_rank() {
    for battle in battles() {
        let hits = |kinds| grades(&battle, kinds).into_iter().map(|it| damage(it.1));
        let hardest = hits(&[ARCHER, POISON, PARALYSIS, ICE, FIRE]).max();
        assert!(hits(&[LIGHTNING]).min() > hardest);
    }
}

#[test]
fn lightning_is_the_slowest_to_reload_and_has_no_range() {
    assert_above(
        reload,
        &[LIGHTNING],
        &[ARCHER, POISON, PARALYSIS, ICE, FIRE],
    );
    for (model, grade) in battles().flat_map(|it| grades(&it, &[LIGHTNING])) {
        assert_eq!(grade.range, None, "{model:?}");
    }
}

#[test]
fn an_upgrade_makes_some_figure_better_and_none_worse() {
    let merits = |grade: Grade| {
        let (rate, range) = (u32::MAX - reload(grade), grade.range.map_or(0, |it| it.0));
        [damage(grade), rate, range, grade.slows.0, grade.lasts.0]
    };
    for (kind, tower) in maps().iter().flat_map(|map| &map.kinds.towers) {
        for pair in tower.levels.map(merits).windows(2) {
            let is_no_worse = pair[0].iter().zip(pair[1]).all(|(&old, new)| new >= old);
            assert!(is_no_worse && pair[0] != pair[1], "{kind}");
        }
    }
}

#[test]
fn a_frozen_creature_is_slower_than_any_poisoned_one() {
    for battle in battles() {
        let slows = grades(&battle, &[POISON])
            .into_iter()
            .map(|it| it.1.slows.0);
        let (unslowed, map) = (100 - slows.max().unwrap(), battle.map());
        for (kind, breed) in &map.kinds.units {
            assert!(
                100 * map.figures.minimum_speed.0 < breed.speed.0 * unslowed,
                "{kind}"
            );
        }
    }
}

/// Whether an archer that has cost this much hits with its first arrow, which it looses as the
/// creature walks into its range.
fn first_arrow_hits(creature: &str, gold: u32) -> bool {
    let (creature, mut map) = (Kind::named(creature), maps()[0].clone());
    map.kinds.units.get_mut(&creature).unwrap().ability = Default::default();
    map.waves = vec![Wave::from_iter([(creature, 1)])];
    map.figures.gold = Within(gold);
    let mut battle = Battle::new(map, Difficulty::Normal);
    let mut archer = Purchase::new(ARCHER, gold, 1, Aim::First);
    archer.line.siting = Siting::Rear;
    archer.make(&mut battle);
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
    let mut gold = 0;
    for level in maps()[0].kinds.towers[&ARCHER].levels {
        gold += level.price.0;
        assert!(first_arrow_hits("goblin", gold), "{level:?}");
        assert!(!first_arrow_hits("wolf", gold), "{level:?}");
    }
}
