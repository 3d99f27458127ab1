//! Waves, lives, victory and defeat.

use super::*;

#[test]
fn no_wave_comes_without_ready_and_ready_waits_for_the_cave_to_empty() {
    let mut field = Field::new();
    assert_eq!((field.run(60 * SECOND), field.wave()), (vec![], 0));
    field.command(Command::Ready).unwrap();
    field.assert_refused(Command::Ready, Refusal::WaveUnderWay);
    field.run(9 * 30);
    field.assert_refused(Command::Ready, Refusal::WaveUnderWay);
    field.step();
    assert_eq!(field.check(Command::Ready), Ok(()));
    field.units.iter_mut().for_each(|unit| unit.health = 0);
    assert_eq!(field.step().last(), Some(&Event::WaveCleared));
    assert_eq!((field.run(60 * SECOND), field.wave()), (vec![], 1));
}

#[test]
fn a_wave_comes_out_at_the_spawn_one_by_one() {
    let seen = Field::new().rout();
    let spawn = Cell { column: 0, row: 4 }.centre();
    assert!(
        seen.iter()
            .all(|(_, unit)| unit.kind == GOBLIN && unit.at == spawn)
    );
    assert_eq!(
        Vec::from_iter(seen.iter().map(|it| it.0)),
        Vec::from_iter((0..300).step_by(30))
    );
}

#[test]
fn the_final_wave_mingles_its_kinds_and_withstanding_it_wins() {
    let mut field = Field::new();
    field.rout();
    field.rout();
    assert_eq!(field.outcome(), None);
    let kinds = String::from_iter(field.rout().iter().map(|(_, unit)| &unit.kind.name()[..1]));
    assert_eq!(kinds, "gtggtggtggtg");
    assert_eq!(field.outcome(), Some(Outcome::Won { stars: 3 }));
    field.assert_refused(Command::Ready, Refusal::BattleOver);
}

#[test]
fn health_grows_with_each_wave_and_with_the_difficulty() {
    for (difficulty, first) in Difficulty::ALL.into_iter().zip([500, 1000, 2000]) {
        let mut field = Field::new();
        field.difficulty = difficulty;
        let healths = [(); 3].map(|()| field.rout()[0].1.health);
        assert_eq!(healths, [first, first * 3 / 2, first * 9 / 4]);
    }
}

#[test]
fn a_creature_walks_the_road_at_its_speed_and_takes_a_life_and_pays_nothing() {
    let mut field = Field::with(WOLF);
    field.run(607);
    assert_eq!(field.lives(), 10);
    field.step();
    assert_eq!(
        (field.lives(), field.gold(), field.units.len()),
        (9, 10_000, 0)
    );
}

#[test]
fn the_tenth_arrival_loses_even_in_a_crowd_and_nothing_moves_after() {
    let mut field = Field::new();
    (0..12).for_each(|_| _ = field.put(WOLF, 1215.0));
    let events = field.step();
    assert_eq!(
        events
            .iter()
            .filter(|it| matches!(it, Event::Arrived { .. }))
            .count(),
        10
    );
    assert_eq!(
        (events.last(), field.outcome()),
        (Some(&Event::Ended), Some(Outcome::Lost))
    );
    let before = field.0.clone();
    assert_eq!((field.step(), &field.0), (vec![], &before));
}

#[test]
fn every_life_is_three_stars_and_more_than_half_two() {
    for (lives, stars) in [(10, 3), (9, 2), (6, 2), (5, 1), (1, 1)] {
        let mut field = Field::new();
        (field.wave, field.lives) = (3, lives);
        assert_eq!(field.outcome(), Some(Outcome::Won { stars }));
    }
}
