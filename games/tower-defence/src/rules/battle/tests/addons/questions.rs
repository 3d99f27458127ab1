//! When an add-on is asked, and what it is shown.

use igroteka_sdk::rand::RngExt;

use super::*;

#[test]
fn a_hit_shows_the_tower_the_creature_as_the_hit_left_it_and_the_field() {
    let mut field = Field::with_puppet();
    field.pin(WOLF, 0.0);
    field.pin(KING, 320.0).frozen = true;
    field.arm(branch(CATAPULT, 1), POST);
    field.run(2);
    let [
        Call {
            occasion: Occasion::Hit(tower, it),
            field: shown,
        },
    ] = &calls()[..]
    else {
        panic!("it is asked about one hit");
    };
    assert_eq!(
        (tower.id, &*tower.kind, tower.at),
        (1, "catapult", POST.centre())
    );
    let rank = (tower.level, tower.branch.as_deref(), tower.range);
    assert_eq!(rank, (4, Some("trebuchet"), Some(400)));
    assert_eq!(
        (it.id, &*it.kind, it.at, it.along),
        (101, "king", on_road(320.0), 320.0)
    );
    assert_eq!((it.health, it.full_health, it.speed), (990, 1000, 0.0));
    assert_eq!(
        [it.is_boss, it.is_slowed, it.is_held, it.is_frozen],
        [true, false, true, true]
    );
    assert_eq!((shown.gold, shown.lives, shown.wave), (9600, 10, 0));
    assert_eq!((shown.creatures.len(), shown.towers.len()), (2, 1));
}

#[test]
fn it_is_not_asked_about_another_towers_hit_or_that_of_one_which_was_sold() {
    let mut field = Field::with_puppet();
    field.pin(WOLF, 320.0);
    field.shoot(CATAPULT);
    field.arm(LIGHTNING, POST);
    field.step();
    assert_eq!((field.healths(), calls().len()), (vec![890], 0));
}

#[test]
fn a_creature_has_a_turn_at_the_end_of_each_period_unless_it_is_held() {
    let mut field = Field::with_puppet();
    field.put(IMP, 0.0);
    field.pin(IMP, 0.0);
    assert_eq!(field.run(35), []);
    let turn = |call: Call| match call.occasion {
        Occasion::Turn(imp) => (imp.id, imp.along),
        other => panic!("{other:?}"),
    };
    let turns = Vec::from_iter(calls().into_iter().map(turn));
    assert_eq!(turns, [(100, 10.0), (100, 20.0), (100, 30.0)]);
}

#[test]
fn a_death_is_told_once_with_a_field_of_the_living_and_an_arrival_is_none() {
    let mut field = Field::with_puppet();
    field.pin(IMP, 0.0).health = 0;
    field.pin(IMP, 1216.0);
    field.run(SECOND);
    let [
        Call {
            occasion: Occasion::Death(imp),
            field: shown,
        },
    ] = &calls()[..]
    else {
        panic!("it is asked about one death");
    };
    let living = Vec::from_iter(shown.creatures.iter().map(|it| it.id));
    assert_eq!((imp.id, living), (100, vec![101]));
}

#[test]
fn its_chance_follows_from_the_seed() {
    SCRIPT.set(Box::new(|rng| {
        vec![Deed::Gold(rng.random_range(0..10_000))]
    }));
    let [first, again, other] = [1, 1, 2].map(|seed| {
        let mut field = Field::with_puppet_on(STRAIGHT, seed);
        field.put(IMP, 0.0);
        field.run(SECOND)
    });
    assert_eq!(first, again);
    assert_ne!(first, other);
}
