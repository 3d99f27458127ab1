//! Difficulties, the endless mode's ranks, and coins.

use super::*;
use crate::rules::{LANDS, Land, STAGES, STAGES_PER_LAND};

#[test]
fn the_difficulty_sets_the_chains_speed() {
    let strides = Difficulty::ALL.map(|difficulty| {
        let mut round = start(level(), Mode::Adventure(difficulty)).with("R");
        round.run(100);
        (round.ball(0).along - 5.0 * D).round()
    });
    assert_eq!(strides, [65.0, 100.0, 115.0]);
}

#[test]
fn an_endless_round_has_no_last_ball_and_no_king() {
    let king = Some(King::new(Vec2::ZERO, Vec2::ONE, 1));
    let mut round = start(Level { king, ..level() }, Mode::Endless);
    for _ in 0..100 {
        round.conveyors[0].chain = chain("");
        round.tick();
        assert!(!round.ball(0).is_worthless);
    }
    assert!(round.outcome.is_none() && round.king.is_none());
}

#[test]
fn each_rank_is_announced_and_faster_and_some_add_a_colour() {
    let mut round = start(level(), Mode::Endless);
    let mut colours = Vec::new();
    for rank in 1..=Rank::NAMED {
        (round.ticks, round.conveyors[0].chain) = (rank * Rank::TICKS - 1, chain("R"));
        let before = round.speed();
        assert!(round.tick().contains(&Event::Promoted(Rank(rank))));
        assert!(round.speed() > 1.05 * before);
        let dealt = Vec::from_iter((0..200).map(|_| {
            round.conveyors[0].chain = chain("");
            round.tick();
            round.ball(0).colour
        }));
        colours.push(Colour::ALL.iter().filter(|it| dealt.contains(it)).count());
    }
    colours.dedup();
    assert_eq!(colours, [4, 5, 6]);
}

#[test]
fn an_endless_round_shares_its_speed_between_twins_and_hurries_until_the_chain_is_twelve_balls_long()
 {
    let twin = plan(&[STRAIGHT]).try_into().ok();
    let mut round = start(
        Level {
            twin,
            lead: 16,
            supply: 99,
            ..level()
        },
        Mode::Endless,
    );
    assert_eq!(
        (start(level(), Mode::Endless).speed(), round.speed()),
        (50.0, 25.0)
    );
    round.run(150);
    let reach = round.first_chain().last().unwrap().along;
    assert!((12.0 * D..14.0 * D).contains(&reach), "{reach}");
    round.conveyors[0].chain = chain("R");
    round.tick();
    assert!(round.conveyors[0].rush > 6.0 * D);
}

#[test]
fn no_rank_or_power_up_takes_the_chain_past_its_top_speed() {
    let mut round = start(level(), Mode::Endless);
    round.ticks = 100 * Rank::TICKS;
    round.pace = Some((300, Boost::new(&crate::rules::PowerId("any".into()), 60)));
    assert_eq!(round.speed(), 700.0);
}

/// The events of a burst that brings the count of cleared balls up to this.
fn clear_up_to(round: &mut Round, count: u32) -> Vec<Event> {
    (round.conveyors[0].chain, round.cleared) = (chain("GRRBYGBYGBYGBYGB"), count - 2);
    round.hit(Red, 1)
}

#[test]
fn coins_and_power_ups_come_with_balls_cleared_and_never_in_a_classic_level() {
    let frog = vec2(400.0, 700.0);
    let middle: &[_] = &[(0.0, 100.0), (1200.0, 100.0), (1200.0, 350.0), (0.0, 350.0)];
    let level = Level {
        frog,
        track: plan(&[middle]).try_into().unwrap(),
        ..level()
    };
    for (mode, count, expected) in [
        (NORMAL, Powers::EVERY - 1, (false, false)),
        (NORMAL, Powers::EVERY, (true, false)),
        (NORMAL, Coin::EVERY, (false, true)),
        (Mode::Classic, Powers::EVERY * Coin::EVERY, (false, false)),
    ] {
        let mut round = start(level.clone(), mode).with("");
        clear_up_to(&mut round, count);
        let has_power = round.balls().any(|(_, ball)| ball.power.is_some());
        assert_eq!((has_power, round.coin.is_some()), expected, "{count}");
    }
}

#[test]
fn a_shot_takes_the_coin_without_ending_a_streak_and_a_coin_left_alone_goes() {
    let at = vec2(900.0, 300.0);
    let coin = Some(Coin {
        at,
        ticks_left: Coin::LIFE,
    });
    let mut round = Round {
        coin: coin.clone(),
        ..lively("R")
    };
    round.score.streak = 2;
    round
        .shots
        .push(Shot::new(vec2(940.0, 400.0), Vec2::NEG_Y, Red));
    assert_eq!(round.run(30), [Event::CoinTaken(at)]);
    assert_eq!((round.score.total(), round.score.streak), (Score::COIN, 2));

    let mut round = Round {
        coin,
        ..lively("R")
    };
    round.run(Coin::LIFE - 1);
    assert!(round.coin.is_some());
    round.run(1);
    assert!(round.coin.is_none());
}

#[test]
fn every_stage_has_room_for_coins_and_each_lies_behind_a_track() {
    let mut rng = Rng::seed_from_u64(1);
    for stage in STAGES.iter() {
        let level = &stage.level;
        let coins = Vec::from_iter((0..20).filter_map(|_| Coin::place(level, 1500.0, &mut rng)));
        assert!(coins.len() >= 18, "{}", stage.name);
        for Coin { at, .. } in coins {
            assert!(level.tracks().all(|track| track.distance_to(at) > D + 10.0));
            let places = [level.frog, level.stand.nearest_to(level.frog, at)];
            let is_covered = |from: Vec2| {
                let mut line = (0..60).map(|step| from.lerp(at, step as f32 / 60.0));
                line.any(|point| level.track.distance_to(point) < D / 2.0)
            };
            assert!(
                places
                    .into_iter()
                    .chain(level.stand.other_place())
                    .any(is_covered)
            );
        }
    }
}

#[test]
fn no_coin_lies_in_the_kings_way() {
    let (level, mut rng) = (&STAGES.last().unwrap().level, Rng::seed_from_u64(1));
    let king = level.king.as_ref().unwrap();
    for _ in 0..200 {
        let coin = Coin::place(level, level.track.length(), &mut rng).unwrap();
        let mut path = (0..=100).map(|step| king.from.lerp(king.to, step as f32 / 100.0));
        assert!(path.all(|it| it.distance(coin.at) >= 50.0 + 22.0));
    }
}

#[test]
fn the_adventure_crosses_six_lands_and_each_brings_its_novelty_in_every_stage() {
    let novelties: [fn(&Level) -> bool; LANDS - 1] = [
        |it| matches!(it.stand, Stand::Seat(_)),
        |it| it.twin.is_some(),
        |it| it.ice > 0.0,
        |it| matches!(it.stand, Stand::Rail(_)),
        |it| it.eruptions.is_some(),
    ];
    assert_eq!(STAGES.len(), LANDS * STAGES_PER_LAND);
    for (index, stage) in STAGES.iter().enumerate() {
        let (land, level) = (index / STAGES_PER_LAND, &stage.level);
        assert_eq!(level.scene, Land::ALL[land].scene());
        let newest = novelties.iter().rposition(|has| has(level));
        assert_eq!(newest, land.checked_sub(1), "{}", stage.name);
        assert_eq!(level.king.is_some(), index + 1 == STAGES.len());
    }
}
