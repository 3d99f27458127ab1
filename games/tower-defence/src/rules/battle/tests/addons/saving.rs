//! Which add-ons a save needs, and loading it with and without them.

use super::*;

/// The save needs the puppet, and cannot be resumed without it.
#[track_caller]
fn assert_is_bound(field: &Field) {
    assert_eq!(field.needs(), ["puppet"]);
    assert!(field.reloaded().resume(&[puppet()]));
    assert!(!field.reloaded().resume(&[]));
}

#[test]
fn a_save_that_has_not_used_an_add_on_goes_on_without_it() {
    let mut field = Field::with_puppet();
    field.arm(CATAPULT, POST);
    field.command(Command::Sell(POST)).unwrap();
    field.let_out();
    assert_eq!(field.needs(), [""; 0]);
    let mut loaded = field.reloaded();
    assert!(loaded.resume(&[]));
    assert_eq!(loaded.kinds(), Field::new().kinds());
    assert_eq!(loaded.run(SECOND), field.run(SECOND));
}

#[test]
fn a_save_needs_the_add_on_of_a_tower_or_of_a_missile_in_the_air() {
    let mut field = Field::with_puppet();
    field.arm(CATAPULT, POST);
    assert_is_bound(&field);
    field.command(Command::Ready).unwrap();
    field.pin(WOLF, 320.0);
    field.step();
    field.command(Command::Sell(POST)).unwrap();
    assert_is_bound(&field);
}

#[test]
fn a_save_needs_the_add_on_of_a_creature_in_any_wave_of_its_map() {
    assert_is_bound(&Field::with_puppet_on(&edit("troll = 4", "imp = 4"), 1));
}

#[test]
fn an_endless_save_needs_the_add_on_from_the_moment_that_its_wave_is_announced() {
    let mut field = Field::with_puppet_on(&files::with_waves(4), 1).endless();
    field.rout();
    assert_eq!(field.needs(), [""; 0]);
    field.rout();
    assert_eq!(field.needs(), ["puppet"]);
    field.command(Command::Ready).unwrap();
    assert_is_bound(&field);
    field.step();
    field.column.clear();
    assert_is_bound(&field);
}

#[test]
fn a_save_needs_an_add_on_that_has_acted_or_done_damage_though_nothing_of_it_is_left() {
    let mut field = Field::with_imp();
    field.step();
    field.units.clear();
    assert_eq!(field.needs(), ["puppet"]);

    let mut field = Field::with_puppet();
    field.pin(WOLF, 320.0);
    field.shoot(CATAPULT);
    field.step();
    assert_eq!(field.needs(), ["puppet"]);
}

#[test]
fn a_resumed_add_on_is_asked_again_unless_it_had_failed() {
    for (answer, paid) in [(1, 1), (10_001, 0)] {
        let mut field = Field::with_imp();
        field.wave = 1;
        field.act(&[Deed::Gold(answer)]);
        let mut loaded = field.reloaded();
        assert!(loaded.resume(&[puppet()]));
        loaded.act(&[Deed::Gold(1)]);
        assert_eq!(loaded.gold() - field.gold(), paid);
    }
}

#[test]
fn an_add_on_that_was_installed_after_the_save_stays_out_of_it() {
    let mut loaded = Field::new().reloaded();
    assert!(loaded.resume(&[puppet()]));
    loaded.assert_refused(Command::Build(CATAPULT, POST), Refusal::NoSuchKind);
}
