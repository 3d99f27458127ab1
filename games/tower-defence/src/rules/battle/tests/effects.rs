//! Poison, paralysis and frost.

use super::*;

#[test]
fn poison_slows_for_its_time_and_then_wears_off() {
    let mut field = Field::with(Wolf);
    assert_eq!(field.strike(Poison), 20);
    assert_eq!([field.walks(100), field.walks(100)], [100.0, 200.0]);
    assert_eq!(field.healths(), [980]);
}

#[test]
fn a_new_dose_renews_the_slowing_and_does_not_stack() {
    let mut field = Field::with(Wolf);
    field.strike(Poison);
    field.run(60);
    field.strike(Poison);
    assert_eq!([field.walks(100), field.walks(10)], [100.0, 20.0]);
}

#[test]
fn the_strongest_poison_does_not_go_below_the_minimum_speed() {
    let mut field = Field::with(Orc);
    let grade = field.map.grades(Poison)[1];
    field.units[0].suffer(Poison, grade);
    assert_eq!(field.walks(SECOND), 15.0);
}

#[test]
fn paralysis_does_no_damage_and_holds_for_its_time_which_a_second_dart_does_not_lengthen() {
    let mut field = Field::with(Wolf);
    assert_eq!(field.strike(Paralysis), 0);
    assert_eq!(field.walks(30), 0.0);
    field.strike(Paralysis);
    assert_eq!([field.walks(30), field.walks(1)], [0.0, 2.0]);
}

#[test]
fn paralysis_is_followed_by_an_immunity() {
    let mut field = Field::with(Wolf);
    field.strike(Paralysis);
    field.run(60 + 39);
    field.strike(Paralysis);
    assert_eq!(field.walks(1), 2.0);
    field.strike(Paralysis);
    assert_eq!(field.walks(1), 0.0);
}

#[test]
fn no_number_of_paralysers_holds_a_creature_for_ever_or_wastes_a_dart_on_one_that_is_held() {
    let mut field = Field::with(Wolf);
    for column in 2..18 {
        field.arm(Paralysis, Cell { column, ..POST });
    }
    field.run(20);
    assert!(field.units[0].is_held() && field.missiles.is_empty());
    field.run(40 * SECOND);
    assert_eq!(field.lives(), 9);
}

#[test]
fn frost_sets_the_minimum_speed_for_good_whatever_the_poison_or_the_ability() {
    for kind in UnitKind::ALL {
        let mut field = Field::with(kind);
        field.strike(Poison);
        field.strike(Ice);
        field.units[0].health = 100;
        for _ in 0..30 {
            assert_eq!(field.walks(SECOND), 15.0, "{kind:?}");
        }
        assert_eq!(field.units[0].boost(), None);
    }
}

#[test]
fn only_paralysis_is_slower_than_frost_and_frost_outlasts_it() {
    let mut field = Field::with(Wolf);
    field.strike(Ice);
    field.strike(Paralysis);
    assert_eq!([field.walks(60), field.walks(120)], [0.0, 30.0]);
}

#[test]
fn no_ability_cancels_an_effect() {
    for kind in UnitKind::ALL {
        let mut field = Field::with(kind);
        for tower in [Poison, Paralysis, Ice] {
            field.strike(tower);
        }
        let unit = &field.units[0];
        assert!(
            unit.poison.is_some() && unit.is_held() && unit.frozen,
            "{kind:?}"
        );
    }
}
