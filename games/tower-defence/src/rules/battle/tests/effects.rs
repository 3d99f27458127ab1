//! Poison, paralysis and frost.

use super::*;

#[test]
fn poison_slows_for_its_time_and_then_wears_off() {
    let mut field = Field::with(WOLF);
    assert_eq!(field.strike(POISON), 20);
    assert_eq!([field.walks(100), field.walks(100)], [100.0, 200.0]);
    assert_eq!(field.healths(), [980]);
}

#[test]
fn a_new_dose_renews_the_slowing_and_does_not_stack() {
    let mut field = Field::with(WOLF);
    field.strike(POISON);
    field.run(60);
    field.strike(POISON);
    assert_eq!([field.walks(100), field.walks(10)], [100.0, 20.0]);
}

#[test]
fn the_strongest_poison_does_not_go_below_the_minimum_speed() {
    let mut field = Field::with(ORC);
    field.strike(Model::new(POISON).at(Rank::Level(1)));
    assert_eq!(field.walks(SECOND), 15.0);
}

#[test]
fn paralysis_does_no_damage_and_holds_for_its_time_which_a_second_dart_does_not_lengthen() {
    let mut field = Field::with(WOLF);
    assert_eq!(field.strike(PARALYSIS), 0);
    assert_eq!(field.walks(30), 0.0);
    field.strike(PARALYSIS);
    assert_eq!([field.walks(30), field.walks(1)], [0.0, 2.0]);
}

#[test]
fn paralysis_is_followed_by_an_immunity() {
    let mut field = Field::with(WOLF);
    field.strike(PARALYSIS);
    field.run(60 + 39);
    field.strike(PARALYSIS);
    assert_eq!(field.walks(1), 2.0);
    field.strike(PARALYSIS);
    assert_eq!(field.walks(1), 0.0);
}

#[test]
fn no_number_of_paralysers_holds_a_creature_for_ever_or_wastes_a_dart_on_one_that_is_held() {
    let mut field = Field::with(WOLF);
    for column in 2..18 {
        field.arm(PARALYSIS, Cell { column, ..POST });
    }
    field.run(20);
    assert!(field.units[0].is_held() && field.missiles.is_empty());
    field.run(40 * SECOND);
    assert_eq!(field.lives(), 9);
}

#[test]
fn frost_sets_the_minimum_speed_for_good_whatever_the_poison_or_the_ability() {
    for kind in creatures() {
        let mut field = Field::with(kind);
        field.strike(POISON);
        field.strike(ICE);
        field.units[0].health = 100;
        for _ in 0..30 {
            assert_eq!(field.walks(SECOND), 15.0, "{kind:?}");
        }
        assert_eq!(field.units[0].boost(), None);
    }
}

#[test]
fn only_paralysis_is_slower_than_frost_and_frost_outlasts_it() {
    let mut field = Field::with(WOLF);
    field.strike(ICE);
    field.strike(PARALYSIS);
    assert_eq!([field.walks(60), field.walks(120)], [0.0, 30.0]);
}

#[test]
fn no_ability_cancels_an_effect() {
    for kind in creatures() {
        let mut field = Field::with(kind);
        for tower in [POISON, PARALYSIS, ICE] {
            field.strike(tower);
        }
        let unit = &field.units[0];
        assert!(
            unit.poison.is_some() && unit.is_held() && unit.frozen,
            "{kind:?}"
        );
    }
}

#[test]
fn no_drum_or_howl_lifts_a_creature_that_is_frozen_or_held() {
    for (tower, speed) in [(ICE, 15.0), (PARALYSIS, 0.0)] {
        let mut field = Field::with(ORC);
        field.put(DRUMMER, 0.0).age = 99;
        field.put(WEREWOLF, 0.0).health = 750;
        field.strike(tower);
        assert_eq!(
            abilities_used(&field.step()),
            [ActiveAbility::Rally, ActiveAbility::Howl]
        );
        assert_eq!(field.speeds()[0], speed);
    }
}

#[test]
fn poison_slows_a_creature_that_an_ability_hurries() {
    let mut field = Field::with(WOLF);
    field.units[0].health = 100;
    field.strike(POISON);
    assert_eq!(field.speeds(), [120.0 * 1.5 * 0.5]);
}

#[test]
fn a_festering_creature_does_not_regenerate_until_the_poison_wears_off() {
    let mut field = Field::with(TROLL);
    field.units[0].health = 520;
    field.strike(POISON);
    let healths = [60, 60].map(|steps| {
        field.run(steps);
        field.units[0].health
    });
    assert_eq!(healths, [500, 550]);
}

#[test]
fn neither_a_shaman_nor_a_feast_heals_a_festering_creature() {
    let mut field = Field::with(WARLOCK);
    field.put(SHAMAN, 0.0);
    field.put(WOLF, 0.0).health = 0;
    field.strike(POISON);
    assert_eq!(abilities_used(&field.run(60)), []);
    assert_eq!(field.healths(), [980, 1000]);
}

#[test]
fn slowing_alone_does_not_stop_healing() {
    let mut field = Field::edited(r#"["slow", "fester"]"#, r#"["slow"]"#);
    field.put(TROLL, 0.0).health = 520;
    field.strike(POISON);
    assert_eq!((field.walks(60), field.healths()), (15.0, vec![550]));
}
