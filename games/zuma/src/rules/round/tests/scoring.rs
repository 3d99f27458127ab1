//! What earns points, and what does not.

use super::*;

fn points(events: &[Event]) -> Vec<u32> {
    bursts(events).iter().map(|burst| burst.points).collect()
}

#[test]
fn a_ball_of_the_supply_scores_ten_times_its_step_and_the_shot_nothing() {
    let mut round = round("GBBRRBBY", "GGG");
    assert_eq!(points(&round.hit(Red, 3)), [2 * 10]);
    assert_eq!(points(&round.run(120)), [4 * 10 * 2]);
    assert_eq!((round.score.balls, round.score.skill), (60, 40));
}

#[test]
fn padding_scores_nothing_and_builds_neither_a_streak_nor_a_combination() {
    let mut round = round("GBBBY", "GGG");
    for _ in 0..2 {
        round.hit(Red, 1);
        round.run(30);
    }
    round.score.streak = 3;
    assert_eq!(points(&round.hit(Red, 2)), [0]);
    assert_eq!(round.score.streak, 3);
    round.score.streak = 0;
    assert_eq!(points(&round.run(200)), [3 * 10]);
}

#[test]
fn each_earlier_shot_of_a_streak_adds_to_every_ball_up_to_the_tenth() {
    for (earlier, each) in [
        (0, 10),
        (1, 10 + STREAK),
        (10, 10 + 10 * STREAK),
        (30, 10 + 10 * STREAK),
    ] {
        let mut round = round("GRRB", "GGG");
        round.score.streak = earlier;
        assert_eq!(points(&round.hit(Red, 1)), [2 * each]);
        assert_eq!(round.score.streak, earlier + 1);
    }
}

#[test]
fn a_shot_that_sticks_or_flies_away_ends_a_streak() {
    for offset in [10.0, 600.0] {
        let mut round = round("GRRB", "GGG");
        round.score.streak = 5;
        round.strike(White, 1, offset);
        round.run(30);
        assert_eq!(round.score.streak, 0);
    }
}

#[test]
fn a_burst_by_a_shot_through_a_gap_scores_double() {
    // The twin runs in front of the first track, and the shot crosses it under the red balls.
    for (twin, gaps) in [("G   B", 1), ("G          B", 0), ("    B", 0)] {
        let front: &[_] = &[(0.0, 300.0), (600.0, 300.0), (1200.0, 300.0)];
        let twin_track = plan(&[front]).try_into().ok();
        let mut round = start(
            Level {
                twin: twin_track,
                ..level()
            },
            Mode::Classic,
        )
        .with("GBRRY");
        (round.conveyors[1].chain, round.conveyors[1].supply) = (chain(twin), Supply::default());
        round
            .shots
            .push(Shot::new(vec2(7.3 * D, 400.0), Vec2::NEG_Y, Red));
        let events = round.run(20);
        assert_eq!(
            (bursts(&events)[0].gaps, points(&events)),
            (gaps, vec![20 * (1 + gaps)]),
            "{twin}"
        );
    }
}

#[test]
fn a_win_pays_more_the_sooner_it_comes_and_for_the_track_that_is_left() {
    // Ten balls take 7 seconds to pass a point.
    for (seconds, time) in [(7, 10 * TIME / 2), (21, 10 * TIME / 10)] {
        let mut round = round("RR", "GGG");
        round.ticks = seconds * 60 - 1;
        assert_eq!(round.hit(Red, 1).last(), Some(&Event::Ended(Outcome::Won)));
        // The shot came to lie 7 diameters along, which leaves 21 whole places of the 28.
        assert_eq!((round.score.time, round.score.track), (time, 21 * 5));
        assert_eq!(round.score.total(), 20 + time + 105);
    }
}

#[test]
fn a_win_in_the_adventure_has_a_star_and_one_for_each_score_that_it_reaches() {
    let win = |mode, stars| {
        let mut round = start(
            Level {
                stars: Some(stars),
                ..level()
            },
            mode,
        )
        .with("RR");
        assert_eq!(round.stars(), 0);
        round.hit(Red, 1);
        round
    };
    let score = win(NORMAL, [0, 0]).score.total();
    let stars = [[score + 1, score + 1], [score, score + 1], [score, score]];
    assert_eq!(stars.map(|it| win(NORMAL, it).stars()), [1, 2, 3]);
    assert_eq!(win(Mode::Classic, [0, 0]).stars(), 0);
}
