//! The rules that every mode has: shots, the frog, the win and the loss.

use super::*;

#[test]
fn the_player_loses_on_the_tick_that_a_ball_reaches_the_end() {
    let mut round = round("R", "GGG");
    // The ball starts 210 along a track of 1200, and moves by 1 a tick.
    assert_eq!(round.run(989), []);
    assert_eq!(round.run(2), [Event::Ended(Outcome::Lost)]);
}

#[test]
fn winning_needs_both_the_track_and_the_supply_empty() {
    for (waiting, won) in [(vec![], true), (vec![Blue], false)] {
        let mut round = round("RR", "GGG");
        round.strike(Red, 1, 0.0);
        round.conveyors[0].supply = Supply(waiting);
        round.run(2);
        assert_eq!(round.outcome() == Some(Outcome::Won), won);
    }
    let mut between_balls = round("", "GGG");
    between_balls.conveyors[0].supply = Supply(vec![Blue]);
    between_balls.check_for_end(&mut Vec::new());
    assert_eq!(between_balls.outcome(), None);
}

#[test]
fn a_shot_flies_from_the_frog_to_where_it_aims_and_joins_the_chain() {
    let mut round = round("RGRGRGRG", "BGG");
    round.command(Command::AimAt(vec2(400.0, 0.0))).unwrap();
    assert_eq!(round.command(Command::Shoot), Ok(Some(Event::Shot)));
    round.run(5);
    assert!(
        round.shots()[0]
            .at
            .abs_diff_eq(vec2(400.0, 350.0 - 5.0 * 18.0), 0.01)
    );
    assert!(matches!(round.run(10)[..], [Event::Stuck(_)]));
    assert_eq!(round.colours(), "RGRGRBGRG");
}

#[test]
fn a_shot_enters_on_the_side_of_the_ball_that_it_touches() {
    for (offset, colours) in [(-10.0, "RWGB"), (10.0, "RGWB")] {
        let mut round = round("RGB", "GGG");
        round.strike(White, 1, offset);
        round.run(1);
        assert_eq!(round.colours(), colours);
    }
}

#[test]
fn a_shot_slides_into_its_place_from_where_it_struck() {
    for (ball, offset, index) in [(0, -20.0, 0), (2, 20.0, 3)] {
        let mut round = round("RGB", "GGG");
        round.strike(White, ball, offset);
        let mut was = round.shots[0].at;
        for _ in 0..30 {
            round.run(1);
            let now = round.first_chain()[index].position(&round.level.track);
            assert!(now.distance(was) < 15.0, "from {was} to {now}");
            was = now;
        }
        assert_eq!(was.y, 100.0);
    }
}

#[test]
fn a_shot_that_only_grazes_a_ball_between_two_ticks_still_hits_it() {
    for (miss_by, colours) in [(-0.2, "RW"), (0.2, "R")] {
        let mut round = round("R", "GGG");
        // The shot is nine before the ball now, and nine past it after the tick: clear both times.
        let at = vec2(
            round.first_chain()[0].along + 1.0 + BALL_DIAMETER + miss_by,
            109.0,
        );
        round.shots.push(Shot::new(at, Vec2::NEG_Y, White));
        round.run(30);
        assert_eq!(round.colours(), colours);
        assert!(round.shots().is_empty());
    }
}

#[test]
fn a_shot_passes_over_a_tunnel() {
    let mut round = round("RGB", "GGG");
    let tunnelled = Plan {
        tunnels: vec![Span(100.0, 500.0)],
        ..plan(&[STRAIGHT])
    };
    round.level.track = tunnelled.try_into().unwrap();
    round.strike(White, 1, 0.0);
    assert_eq!(round.run(30), []);
}

#[test]
fn a_shot_uses_the_first_ball_and_the_others_move_up() {
    let mut round = round("W", "RGB");
    round.command(Command::Shoot).unwrap();
    assert_eq!(round.shots()[0].colour, Red);
    assert_eq!(round.frog().queue, [Green, Blue, White]);
}

#[test]
fn the_frog_shoots_at_most_five_times_a_second() {
    let mut round = round("W", "RGB");
    let shots = (0..120).filter(|_| {
        round.tick();
        round.command(Command::Shoot).is_ok()
    });
    assert_eq!(shots.count(), 10);
}

#[test]
fn cycling_makes_the_first_second_the_second_third_and_the_third_first() {
    let mut round = round("W", "RGB");
    round.command(Command::Cycle).unwrap();
    assert_eq!(round.frog().queue, [Blue, Red, Green]);
}

#[test]
fn replacing_changes_all_three_and_recharges_in_ten_seconds() {
    let mut round = round("W", "RGB");
    round.command(Command::Replace).unwrap();
    assert_eq!(round.frog().queue, [White; 3]);
    round.frog.queue = [Red; 3];
    assert_eq!(round.run(150), []);
    assert_eq!(round.frog().recharge_progress(), 0.25);
    assert_eq!(round.run(449), []);
    assert_eq!(round.command(Command::Replace), Err(Refusal::Recharging));
    assert_eq!(round.frog().queue, [Red; 3]);
    assert_eq!(round.run(1), [Event::Recharged]);
    assert_eq!(round.command(Command::Replace), Ok(Some(Event::Replaced)));
}

/// The shares of red, green, blue and white among 6,000 new balls, in percent.
fn shares(picture: &str, command: Command) -> [u32; 4] {
    let mut round = round(picture, "YYY");
    let fresh = round.frog.clone();
    let drawn = Vec::from_iter((0..6000).map(|_| {
        round.frog = fresh.clone();
        round.command(command).unwrap();
        round.frog.queue[2]
    }));
    [Red, Green, Blue, White]
        .map(|colour| drawn.iter().filter(|&&it| it == colour).count() as u32 / 60)
}

#[test]
fn a_new_balls_colour_follows_its_share_of_the_chain_or_on_an_empty_track_the_level() {
    for (picture, expected) in [("RRGRWRRGRG", [60, 30, 0, 10]), ("", [33, 33, 33, 0])] {
        for command in [Command::Shoot, Command::Replace] {
            let found = shares(picture, command);
            let near = |(found, expected): (&u32, u32)| found.abs_diff(expected) <= expected.min(2);
            assert!(
                found.iter().zip(expected).all(near),
                "{found:?} for {picture:?}"
            );
        }
    }
}

#[test]
fn after_the_end_nothing_fires_and_nothing_moves() {
    let mut round = round("R", "GGG");
    round.run(1000);
    let ended = format!("{round:?}");
    for command in [
        Command::Shoot,
        Command::Cycle,
        Command::Replace,
        Command::Turn(1.0),
    ] {
        assert_eq!(round.command(command), Err(Refusal::Over));
    }
    assert_eq!(round.run(10), []);
    assert_eq!(format!("{round:?}"), ended);
}

#[test]
fn danger_rises_over_the_last_twelve_seconds() {
    let mut round = round("R", "GGG");
    round.run(269);
    assert_eq!(round.danger(), 0.0);
    round.run(361);
    assert!((round.danger() - 0.5).abs() < 0.01);
}

#[test]
fn the_supply_has_the_levels_size_colours_and_share_of_repeats() {
    let level = level();
    let Supply(dealt) = Supply::deal(2000, &level.colours, 0.4, &mut Rng::seed_from_u64(1));
    assert_eq!(dealt.len(), 2000);
    assert!(dealt.iter().all(|colour| level.colours.contains(colour)));
    let repeats = dealt.array_windows().filter(|[a, b]| a == b).count();
    assert!((740..860).contains(&repeats), "{repeats}");
}

#[test]
fn a_slanting_shot_enters_on_the_side_where_it_touches_not_the_side_that_it_came_from() {
    // The ball is at (211, 100) after the tick. Both shots fly up and to the right.
    for (touch, colours) in [(vec2(-5.0, 41.7), "WR"), (vec2(5.0, 41.7), "RW")] {
        let mut round = round("R", "GGG");
        let (impact, heading) = (vec2(211.0, 100.0) + touch, vec2(0.8, -0.6));
        round
            .shots
            .push(Shot::new(impact - heading * 15.0, heading, White));
        round.run(1);
        assert_eq!(round.colours(), colours);
        let shot = round
            .first_chain()
            .iter()
            .find(|ball| ball.colour == White)
            .unwrap();
        assert!(shot.position(&round.level.track).abs_diff_eq(impact, 0.1));
    }
}

#[test]
fn a_ball_that_rolls_into_a_passing_shot_is_hit_but_one_behind_the_shot_is_not() {
    for (y, colours) in [(90.0, "RW"), (50.0, "R")] {
        let mut round = round("R", "GGG");
        round
            .shots
            .push(Shot::new(vec2(230.0, y), Vec2::NEG_Y, White));
        round.run(1);
        assert_eq!(round.colours(), colours);
    }
}

#[test]
fn a_shot_that_misses_is_gone_only_once_it_is_out_of_sight() {
    let mut round = round("R", "GGG");
    round
        .shots
        .push(Shot::new(vec2(900.0, 0.0), Vec2::NEG_Y, White));
    round.run(2);
    assert_eq!(round.shots().len(), 1);
    round.run(1);
    assert!(round.shots().is_empty());
}
