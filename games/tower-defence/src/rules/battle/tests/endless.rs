//! The waves of an endless battle, and its record.

use std::collections::BTreeSet;

use super::*;

/// The waves that follow the map's own three.
fn later_waves(field: &Field, count: usize) -> Vec<Wave> {
    Vec::from_iter((3..3 + count).map(|index| field.wave_at(index).unwrap()))
}

/// Each has 10 to 50 creatures, of one kind but in every tenth.
#[track_caller]
fn assert_lawful(waves: &[Wave]) {
    for (wave, number) in waves.iter().zip(1..) {
        assert!((10..=50).contains(&wave.size()), "{number}: {wave:?}");
        assert_eq!(
            wave.kinds().count() > 1,
            number % 10 == 0,
            "{number}: {wave:?}"
        );
    }
}

#[test]
fn it_begins_with_the_maps_own_waves_and_goes_on_where_a_siege_is_won() {
    let mut field = Field::new().endless();
    for wave in field.map.waves.clone() {
        assert_eq!(field.next_wave(), Some(wave));
        field.rout();
    }
    assert_eq!(field.outcome(), None);
    assert_eq!(field.rout()[0].1.health, 1000 * 27 / 8);
}

#[test]
fn every_later_wave_has_ten_to_fifty_of_one_kind_but_each_tenth_is_mixed() {
    for gap in ["gap = 1,", "gap = 30,", "gap = 600,"] {
        let field = Field::on(&STRAIGHT.replace("gap = 30,", gap)).endless();
        assert_lawful(&later_waves(&field, 500));
    }
}

#[test]
fn the_waves_are_lawful_however_many_kinds_a_map_makes_bosses() {
    for troops in [0, 1, 2, 3, 4, creatures().len()] {
        let mut field = Field::new().endless();
        for (breed, place) in field.map.kinds.units.values_mut().zip(0..) {
            breed.boss = place >= troops;
        }
        assert_lawful(&later_waves(&field, 300));
    }
}

#[test]
fn every_kind_comes_in_turn_and_a_boss_only_alone_in_a_tenth_wave() {
    let field = Field::new().endless();
    let is_boss = |kind: &Kind| field.kinds().units[kind].boss;
    let mut led_by = BTreeSet::new();
    for (wave, number) in later_waves(&field, 100).iter().zip(1..) {
        match Vec::from_iter(wave.groups().filter(|it| is_boss(&it.0)))[..] {
            [] if number % 10 != 0 => led_by.extend(wave.kinds()),
            [(boss, 1)] if number % 10 == 0 => led_by.extend([boss]),
            _ => panic!("{number}: {wave:?}"),
        }
    }
    assert_eq!(Vec::from_iter(led_by), creatures());
}

#[test]
fn a_wave_lasts_fourteen_seconds_and_has_one_more_for_every_two_before_it() {
    let mut field = Field::new().endless();
    field.map.kinds.units.retain(|&kind, _| kind == TROLL);
    let sizes = [4, 5, 6, 100].map(|index| field.wave_at(index).unwrap().size());
    assert_eq!(sizes, [9 + 2, 9 + 2, 9 + 3, 50]);
}

#[test]
fn creatures_that_split_are_no_more_than_fifty_with_their_pieces() {
    let mut field = Field::new().endless();
    field.map.kinds.units.retain(|&kind, _| kind == SLIME);
    assert_eq!(field.wave_at(100).unwrap().size(), 50 / 3);
}

#[test]
fn a_wave_is_outlasted_once_none_of_it_is_in_the_cave_or_on_the_road() {
    let mut field = Field::new().endless();
    assert_eq!(field.waves_outlasted(), 0);
    field.rout();
    field.command(Command::Ready).unwrap();
    assert_eq!(field.waves_outlasted(), 1);
    field.run(12 * 30);
    assert_eq!((field.column.len(), field.waves_outlasted()), (0, 1));
    field.units.clear();
    assert_eq!(field.waves_outlasted(), 2);
}

/// The first wave is beaten. One orc of the second is left, and the third is beaten too.
fn with_a_straggler() -> Field {
    let mut field = Field::new().endless();
    field.rout();
    for _ in 0..2 {
        field.let_out();
        field.units.truncate(1);
    }
    field
}

#[test]
fn calling_early_outlasts_nothing_while_an_earlier_wave_is_on_the_road() {
    let mut field = with_a_straggler();
    assert_eq!(field.waves_outlasted(), 1);
    field.units.clear();
    assert_eq!(field.waves_outlasted(), 3);
}

#[test]
fn the_wave_that_takes_the_last_life_is_not_outlasted_nor_is_any_after_it() {
    let mut field = with_a_straggler();
    (field.lives, field.units[0].along) = (1, 1216.0);
    field.step();
    assert_eq!(
        (field.outcome(), field.waves_outlasted()),
        (Some(Outcome::Lost), 1)
    );
}
