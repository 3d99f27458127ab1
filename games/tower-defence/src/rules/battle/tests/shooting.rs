//! Ranges, rates of fire, aims and missiles.

use super::*;

#[test]
fn the_archer_misses_a_fast_creature_that_every_homing_missile_hits() {
    for (kind, damage) in [(ARCHER, 0), (POISON, 20), (ICE, 40), (FIRE, 4)] {
        let mut field = Field::new();
        field.put(WOLF, 480.0);
        field.shoot(kind);
        let events = field.run(SECOND);
        assert_eq!(field.healths(), [1000 - damage]);
        assert_eq!(
            events.iter().any(|it| matches!(it, Event::Missed(_))),
            damage == 0
        );
    }
}

#[test]
fn the_archer_hits_a_slow_creature_or_the_fast_one_that_comes_next() {
    let mut field = Field::new();
    field.put(SALAMANDER, 480.0);
    field.shoot(ARCHER);
    field.run(SECOND);
    assert_eq!(field.healths(), [990]);

    let mut field = Field::new();
    field.put(WOLF, 480.0);
    field.put(WOLF, 445.0);
    field.shoot(ARCHER);
    field.run(SECOND);
    assert_eq!(field.healths(), [1000, 990]);
}

#[test]
fn a_creature_on_the_very_edge_of_the_range_is_shot_and_hurt_and_one_beyond_is_not() {
    // The road is 64 from the tower, so 120 along it is 136 away.
    for (along, health) in [(440.0, 996), (440.1, 1000)] {
        let mut field = Field::edited("reload = 5, range = 200", "reload = 99, range = 136");
        field.pin(WOLF, along);
        field.arm(FIRE, POST);
        field.run(SECOND);
        assert_eq!(field.healths(), [health]);
    }
}

#[test]
fn each_tower_fires_at_its_stated_rate_from_the_moment_that_it_is_built() {
    for (kind, reload) in [
        (ARCHER, 20),
        (POISON, 60),
        (ICE, 90),
        (LIGHTNING, 300),
        (FIRE, 5),
    ] {
        let mut field = Field::new();
        field.pin(WOLF, 320.0).health = 100_000;
        field.command(Command::Build(kind, POST)).unwrap();
        let shots = (1..=900).filter(|_| field.step().contains(&Event::Fired(kind.into(), POST)));
        assert_eq!(
            Vec::from_iter(shots),
            Vec::from_iter((reload..=900).step_by(reload))
        );
    }
}

#[test]
fn lightning_strikes_every_creature_on_the_map_at_once_and_waits_for_one() {
    let mut field = Field::new();
    field.arm(LIGHTNING, Cell { column: 19, row: 8 });
    assert_eq!(field.run(SECOND), []);
    for along in [0.0, 600.0, 1200.0] {
        field.put(WOLF, along);
    }
    field.step();
    assert_eq!(field.healths(), [900; 3]);
}

#[test]
fn a_fireball_has_no_splash() {
    let mut field = Field::new();
    field.pin(WOLF, 321.0);
    field.pin(WOLF, 320.0);
    field.shoot(FIRE);
    field.run(SECOND);
    assert_eq!(field.healths(), [996, 1000]);
}

#[test]
fn a_tower_aims_at_the_first_last_strongest_or_nearest_in_its_range() {
    for (aim, chosen) in Aim::ALL.into_iter().zip([450.0, 200.0, 400.0, 310.0]) {
        let mut field = Field::new();
        for (along, health) in [
            (50.0, 999),
            (200.0, 500),
            (310.0, 500),
            (400.0, 900),
            (450.0, 500),
            (900.0, 999),
        ] {
            field.pin(WOLF, along).health = health;
        }
        field.arm(FIRE, POST);
        field.command(Command::Aim(POST, aim)).unwrap();
        field.step();
        assert_eq!(field.missiles[0].goal, field.map.roads[0].point(chosen));
    }
}

#[test]
fn a_kill_pays_its_price_once_however_many_missiles_land() {
    let mut field = Field::new();
    field.pin(WOLF, 320.0).health = 1;
    field.pin(ORC, 1000.0);
    for (kind, row) in [(FIRE, 3), (ARCHER, 5)] {
        field.arm(kind, Cell { row, ..POST });
    }
    let gold = field.gold();
    field.run(SECOND);
    assert_eq!(
        (field.gold() - gold, field.tally.kills, field.healths()),
        (6, 1, vec![1000])
    );
    assert_eq!(field.tally.damage.values().sum::<u64>(), 1);
}

#[test]
fn two_discharges_in_one_step_pay_once_and_the_second_is_kept_for_the_living() {
    let mut field = Field::new();
    field.pin(WOLF, 320.0).health = 1;
    for row in [3, 5] {
        field.arm(LIGHTNING, Cell { row, ..POST });
    }
    let fired = field
        .step()
        .into_iter()
        .filter(|it| matches!(it, Event::Fired(..)));
    assert_eq!((fired.count(), field.tally.bounties), (1, 6));
}

#[test]
fn lightning_gathers_only_during_a_wave() {
    let mut field = Field::new();
    field.command(Command::Build(LIGHTNING, POST)).unwrap();
    field.run(60 * SECOND);
    field.command(Command::Ready).unwrap();
    field.run(299);
    assert_eq!(field.healths(), [1000; 10]);
    field.step();
    assert_eq!(field.healths(), [900; 10]);
}
