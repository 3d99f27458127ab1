//! Calling a wave while another is still on the road.

use super::*;

#[test]
fn an_early_call_pays_a_share_of_the_prices_of_those_still_on_the_road() {
    let mut field = Field::new();
    field.let_out();
    field.units.truncate(4);
    assert_eq!(field.early_bonus(), 4 * 5 / 2);
    let events = field.command(Command::Ready);
    assert_eq!(events, Ok(vec![Event::WaveBegan, Event::CalledEarly(10)]));
    assert_eq!((field.gold(), field.creatures_left()), (10_010, 4 + 12));
}

#[test]
fn a_call_on_an_empty_road_pays_nothing_and_the_wave_comes_at_once() {
    let mut field = Field::new();
    field.let_out();
    field.units.clear();
    assert_eq!(field.command(Command::Ready), Ok(vec![Event::WaveBegan]));
    field.step();
    assert_eq!((field.gold(), field.units.len()), (10_000, 1));
}

#[test]
fn an_early_wave_keeps_its_distance_from_the_last_and_has_its_own_health() {
    let mut field = Field::new();
    field.let_out();
    field.command(Command::Ready).unwrap();
    field.run(29);
    assert_eq!(field.units.len(), 10);
    field.step();
    assert_eq!(field.healths()[9..], [1000, 1500]);
}

#[test]
fn the_road_is_cleared_and_the_battle_won_only_when_every_wave_is_gone() {
    let mut field = Field::new();
    for _ in 0..3 {
        field.let_out();
        field.units.truncate(1);
        field.units[0].along = 0.0;
    }
    field.assert_refused(Command::Ready, Refusal::NoMoreWaves);
    assert_eq!((field.step(), field.outcome()), (vec![], None));
    field.units[0].health = 0;
    assert_eq!(field.step().last(), Some(&Event::Ended));
    assert_eq!(field.outcome(), Some(Outcome::Won { stars: 3 }));
}
