//! The rush, the snap and the knock, and that the classic levels have none of them.

use super::*;

fn snaps(events: &[Event]) -> usize {
    events
        .iter()
        .filter(|it| matches!(it, Event::Snapped(_)))
        .count()
}

#[test]
fn the_lead_rushes_in_at_the_start_and_then_the_chain_keeps_its_speed() {
    let mut round = start(
        Level {
            supply: 40,
            lead: 12,
            ..level()
        },
        NORMAL,
    );
    assert_eq!(round.run(1), [Event::Rushed]);
    assert_eq!(round.run(179), []);
    let foremost = round.first_chain().last().unwrap().along;
    assert!((foremost - (12.0 * D + 180.0)).abs() < 10.0, "{foremost}");
    assert!(
        round
            .first_chain()
            .array_windows()
            .all(|[a, b]| b.along - a.along < D)
    );
    round.run(60);
    assert!((round.first_chain().last().unwrap().along - foremost - 60.0).abs() < 0.5);
}

#[test]
fn a_rush_fills_at_most_three_fifths_of_the_track() {
    let mut round = start(
        Level {
            supply: 40,
            lead: 28,
            ..level()
        },
        NORMAL,
    );
    round.run(200);
    let foremost = round.first_chain().last().unwrap().along;
    assert!((foremost - (720.0 + 200.0)).abs() < 10.0, "{foremost}");
}

#[test]
fn the_chain_rushes_in_again_whenever_the_track_is_bare() {
    for (mode, rushes) in [(NORMAL, true), (Mode::Classic, false)] {
        let mut round = start(level(), mode).with("RR");
        round.strike(Red, 1, 0.0);
        round.conveyors[0].supply = Supply(vec![Blue; 20]);
        round.tick();
        round.conveyors[0].chain = chain("");
        assert_eq!(round.run(90).contains(&Event::Rushed), rushes);
        assert_eq!(round.first_chain().len() > 6, rushes);
    }
}

#[test]
fn matching_ends_snap_together_and_knock_the_chain_back_by_two_balls() {
    let mut round = lively("  GYB      BW");
    let rear = round.first_chain()[0].along;
    assert_eq!(snaps(&round.run(45)), 1);
    assert_eq!(snaps(&round.run(75)), 0);
    let moved = round.first_chain()[0].along - rear;
    assert!((moved - (120.0 - 2.0 * D)).abs() < 0.1, "{moved}");
}

#[test]
fn other_ends_and_any_in_a_classic_level_only_roll() {
    for mut round in [lively("GYB      RW"), round("GYB      BW", "GGG")] {
        let front = round.first_chain()[4].along;
        assert_eq!(round.run(60), []);
        assert!((round.first_chain()[4].along - (front - 22.0)).abs() < 0.1);
    }
}

#[test]
fn a_snap_makes_the_combination_and_its_knock_outlasts_the_burst() {
    let mut round = lively("  GYBBRRRRBW");
    let rear = round.first_chain()[0].along;
    round.hit(Red, 4);
    let events = round.run(119);
    assert_eq!((snaps(&events), bursts(&events)[0].step), (1, 2));
    assert!((round.first_chain()[0].along - rear - (120.0 - 2.0 * D)).abs() < 0.1);
}

#[test]
fn balls_go_back_out_of_the_start_where_no_shot_hits_them_but_the_foremost_stays_in_play() {
    let mut round = lively("RGBYRG");
    round.push(-20.0 * D);
    round.run(90);
    let track = &round.level.track;
    assert!(round.first_chain()[0].along < 0.0 && track.is_sheltered(round.first_chain()[0].along));
    assert!((round.first_chain()[5].along - 3.0 * D).abs() < 2.0);
}
