//! What each land brings: seats, twins, ice, a rail, eruptions and the king.

use super::*;

const LOWER: &[(f32, f32)] = &[(0.0, 650.0), (300.0, 650.0), (600.0, 650.0)];

fn with_stand(stand: Stand) -> Round {
    start(Level { stand, ..level() }, NORMAL)
}

fn twins(supply: u32) -> Round {
    let twin = plan(&[LOWER]).try_into().ok();
    start(
        Level {
            twin,
            supply,
            ..level()
        },
        NORMAL,
    )
}

#[test]
fn a_frog_with_two_seats_hops_between_them_and_shoots_from_where_it_is() {
    let (home, seat) = (level().frog, vec2(900.0, 500.0));
    let mut round = with_stand(Stand::Seat(seat));
    assert_eq!(round.command(Command::Hop), Ok(Some(Event::Hopped(home))));
    round.command(Command::Shoot).unwrap();
    assert_eq!(round.shots[0].at, seat - Vec2::Y * Frog::REACH);
    round.command(Command::Hop).unwrap();
    assert_eq!(round.frog.at, home);
    assert_eq!(
        with_stand(Stand::Fixed).command(Command::Hop),
        Err(Refusal::NowhereToHop)
    );
}

#[test]
fn a_frog_on_a_rail_slides_to_face_the_pointer_and_stays_between_the_ends() {
    let mut round = with_stand(Stand::Rail(vec2(100.0, 400.0)));
    for (command, x, aim) in [
        (Command::AimAt(vec2(250.0, 100.0)), 250.0, Vec2::NEG_Y),
        (Command::AimAt(vec2(900.0, 600.0)), 400.0, Vec2::Y),
        (Command::Turn(-1.0), 230.0, Vec2::Y),
        (Command::Hop, 230.0, Vec2::NEG_Y),
        (Command::Turn(-1.0), 100.0, Vec2::NEG_Y),
    ] {
        round.command(command).unwrap();
        assert_eq!(
            (round.frog.at, round.frog.aim),
            (vec2(x, 400.0), aim),
            "{command:?}"
        );
    }
}

#[test]
fn twins_share_the_supply_and_no_ball_id() {
    let mut round = twins(7);
    round.run(120);
    let counts = Vec::from_iter(round.chains().map(|(_, balls)| balls.len()));
    let ids = std::collections::BTreeSet::from_iter(round.balls().map(|(_, ball)| ball.id));
    assert_eq!((counts, ids.len()), (vec![4, 3], 7));
}

#[test]
fn twins_are_won_when_both_are_clear_and_lost_when_either_arrives() {
    let mut round = twins(2).with("RR");
    round.hit(Red, 0);
    assert_eq!((round.colours().as_str(), round.outcome), ("", None));
    round.run(600);
    assert_eq!(round.outcome, Some(Outcome::Lost));
    assert_eq!((round.danger_on(0), round.danger_on(1)), (0.0, 1.0));
}

#[test]
fn a_ball_in_ice_takes_two_bursts() {
    let mut round = round("GRRRB", "GGG");
    round.ball(2).is_iced = true;
    let events = round.hit(Red, 1);
    assert!(matches!(events[..], [Event::Cracked(_), Event::Cleared(_)]));
    assert_eq!((round.colours().as_str(), round.score.balls), ("GRB", 20));
    assert!(!round.ball(1).is_iced);
}

#[test]
fn a_shot_into_a_run_of_ice_only_cracks_it() {
    let mut round = lively("GRRRRB");
    (1..=4).for_each(|ball| round.ball(ball).is_iced = true);
    round.hit(Red, 2);
    round.run(60);
    assert_eq!(round.colours(), "GRRRRB");
}

#[test]
fn classic_twins_begin_at_their_starts_however_long_the_lead() {
    let twin = plan(&[LOWER]).try_into().ok();
    let round = start(
        Level {
            twin,
            lead: 10,
            ..level()
        },
        Mode::Classic,
    );
    assert!(
        round
            .chains()
            .all(|(_, balls)| (balls.len(), balls[0].along) == (5, 0.0))
    );
}

#[test]
fn before_the_king_the_chain_hurries_on_until_it_reaches_as_far_as_its_lead() {
    for (king, least, most) in [(throne().king, 12.0 * D, 16.0 * D), (None, 0.0, 5.0 * D)] {
        let mut round = start(
            Level {
                king,
                lead: 12,
                supply: 99,
                ..level()
            },
            NORMAL,
        );
        round.run(2);
        round.conveyors[0].rush = 0.0;
        round.run(150);
        assert!((least..most).contains(&round.first_chain().last().unwrap().along));
    }
}

#[test]
fn the_levels_share_of_the_supply_comes_in_ice() {
    let mut round = start(
        Level {
            supply: 2000,
            ice: 0.25,
            ..level()
        },
        NORMAL,
    );
    let iced = (0..2000).filter(|_| {
        round.conveyors[0].chain = chain("");
        round.tick();
        round.ball(0).is_iced
    });
    assert!((450..550).contains(&iced.count()));
}

#[test]
fn an_eruption_warns_for_two_seconds_and_throws_the_chain_forwards() {
    let mut round = start(
        Level {
            eruptions: Some(5),
            ..level()
        },
        NORMAL,
    )
    .with("R");
    assert_eq!(round.run(179), []);
    assert_eq!(round.run(1), [Event::Rumbled]);
    assert_eq!(round.run(119), []);
    assert_eq!(round.run(1), [Event::Erupted]);
    round.run(150);
    assert!((round.ball(0).along - (5.0 * D + 450.0 + 4.0 * D)).abs() < 0.1);
}

/// The king stands still behind the track at `x` = 1100, and has two hearts.
fn throne() -> Round {
    let at = vec2(1100.0, 20.0);
    let mut round = start(
        Level {
            king: Some(King::new(at, at, 2)),
            ..level()
        },
        NORMAL,
    );
    round.king.as_mut().unwrap().dazed = 0;
    round
}

fn shoot_the_king(round: &mut Round) -> bool {
    round
        .shots
        .push(Shot::new(vec2(1100.0, 200.0), Vec2::NEG_Y, White));
    round
        .run(10)
        .iter()
        .any(|it| matches!(it, Event::KingHit(_)))
}

#[test]
fn a_hit_costs_the_king_a_heart_dazes_him_and_throws_the_chain_forwards() {
    let (mut round, mut spared) = (throne(), throne());
    round.run(150);
    assert!(shoot_the_king(&mut round));
    assert!(!shoot_the_king(&mut round));
    round.run(130);
    spared.run(300);
    let [thrown, usual] = [&round, &spared].map(|it| it.first_chain().last().unwrap().along);
    assert!(
        (thrown - usual - King::RAGE).abs() < 1.0,
        "{thrown}, {usual}"
    );
    assert_eq!((round.king().unwrap().hits, round.outcome), (1, None));
}

#[test]
fn the_chain_shields_the_king() {
    let mut round = throne().with(&format!("{}RGB", " ".repeat(20)));
    assert!(!shoot_the_king(&mut round));
    assert!(round.colours().contains('W'));
}

#[test]
fn the_kings_last_heart_wins_and_what_is_left_scores_as_a_best_streak_would() {
    let mut round = throne();
    round.king.as_mut().unwrap().hits = 1;
    assert!(shoot_the_king(&mut round));
    assert_eq!(round.outcome, Some(Outcome::Won));
    assert_eq!((round.balls().count(), round.supply_left()), (0, 0));
    assert_eq!(round.score.balls, 10 * (10 + 10 * STREAK));
}

#[test]
fn while_the_king_stands_the_supply_goes_on_with_balls_that_score_nothing() {
    let mut round = throne();
    round.run(400);
    let scoring = round.balls().filter(|(_, ball)| !ball.is_worthless);
    assert_eq!(scoring.count(), 10);
    assert!(round.balls().count() > 14);
}

#[test]
fn the_king_paces_between_his_two_points_and_faster_as_he_is_hurt() {
    let pace = |hits| {
        let mut king = King::new(vec2(0.0, 0.0), vec2(200.0, 0.0), 2);
        (king.hits, king.dazed) = (hits, 0);
        Vec::from_iter((0..600).map(|_| {
            king.tick();
            king.at().x
        }))
    };
    let (whole, hurt) = (pace(0), pace(1));
    assert!(whole.iter().all(|x| (0.0..=200.0).contains(x)));
    assert!(whole.iter().any(|&x| x < 5.0) && whole.iter().any(|&x| x > 195.0));
    assert!(100.0 < whole[20] && whole[20] < hurt[20]);
}
