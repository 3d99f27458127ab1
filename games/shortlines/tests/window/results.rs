//! Goals and stars, the retry of a year, and the finale.

use igroteka_sdk::wire::Effect;

use super::*;

const SHORT: &str = "years = 4\nyear_seconds = 50\ntrains_a_year = 1\nmix.special = 0\n\
    goals = { trains = 1, wagons = 1, streak = 99 }";
const LENGTH: u32 = 200 * SECOND;

/// The campaign, with this level replaced by a short one.
fn short_level(name: &str) -> Player {
    let level = Opening::ExtraLevel(LevelFile::new(format!("{name}.toml"), SHORT));
    Player(Harness::open(vec![level, Opening::PlayLevel(name.to_owned())]).unwrap())
}

fn stored_stars(player: &mut Player) -> Option<i64> {
    player
        .effects()
        .into_iter()
        .find_map(|effect| match effect {
            Effect::Progress { name, value } if name.starts_with("stars-") => Some(value),
            _ => None,
        })
}

#[test]
fn the_goals_show_at_the_start_and_again_when_asked_for() {
    let mut player = short_level("freight");
    let goal = json!({ "id": "trains", "target": 1, "count": 0, "met": false });
    assert_eq!(
        (&player.list("goals")[0], player.list("goals").len()),
        (&goal, 3)
    );
    assert!(player.reads("goal-streak").is_some() && player.reads("0 / 99").is_some());
    player.tick(9 * SECOND);
    assert_eq!(player.reads("goal-streak"), None);
    player.key(Key::O);
    assert!(player.reads("goal-streak").is_some());
    player.key(Key::ESCAPE);
    assert_eq!(player.reads("goal-streak"), None);
}

#[test]
fn doing_nothing_passes_with_no_star() {
    let mut player = short_level("junction");
    assert!(player.report()["stars"].is_null());
    player.tick(LENGTH + SECOND);
    assert_eq!(
        (&player.report()["phase"], player.number("stars")),
        (&json!("won"), 0)
    );
    assert_eq!(player.sprites("star"), player.sprites("star-empty"));
    assert_eq!(stored_stars(&mut player), Some(0));
}

#[test]
fn stars_are_heard_as_they_are_earned_and_only_better_ones_are_stored() {
    for (best, stored) in [(1, Some(2)), (3, None)] {
        let mut player = short_level("freight").with_line();
        player.change_profile(|profile| {
            profile
                .progress
                .extend([("passed-1".to_owned(), 1), ("stars-1".to_owned(), best)]);
        });
        player.send_next();
        player.wait_for(|report| report["goals"][0]["met"] == true);
        player.tick(10);
        assert!(player.hears("star") && player.reads("goal-met").is_some());
        player.tick(LENGTH);
        assert_eq!(
            (player.number("stars"), stored_stars(&mut player)),
            (2, stored)
        );
    }
}

#[test]
fn the_last_level_ends_with_the_careers_figures_and_leads_into_the_endless_stage() {
    let levels = ["express", "rush"]
        .map(|it| Opening::ExtraLevel(LevelFile::new(format!("{it}.toml"), SHORT)));
    let opening = [&levels[..], &[Opening::PlayLevel("9".to_owned())]].concat();
    let (mut player, mut wagons) = (Player(Harness::open(opening).unwrap()), 0);
    for is_last in [false, true] {
        player = player.with_line();
        wagons += player.send_next()["wagons"].as_i64().unwrap();
        player.tick(LENGTH);
        assert_eq!(player.reads("finale-title").is_some(), is_last);
        if is_last {
            let career = &player.report()["career"];
            assert_eq!(
                [&career["trains"], &career["wagons"]],
                [&json!(2), &json!(wagons)]
            );
            assert!(player.reads("4 / 6").is_some());
        }
        player.press("next-level");
    }
    assert_eq!(player.number("level"), 11);
}

#[test]
fn a_lost_puzzle_can_go_back_to_the_track_that_was_laid_before_time_ran() {
    let mut player = Player(Harness::at_level("puzzle-2", 1));
    player.link(0, 1);
    let planned = player.railway().clone();
    player.press("speed-4");
    player.tick(200 * SECOND);
    assert_eq!(player.report()["phase"], "lost");
    player.press("retry-year");
    assert_eq!((player.railway(), player.number("speed")), (&planned, 0));
}

#[test]
fn a_lost_year_is_tried_again_as_it_began_with_time_stopped_also_after_a_load() {
    let mut player = Player::on_file(
        "year_seconds = 20\ntrains_a_year = 1\ndelay_seconds = 15\npoints.start = 3",
    )
    .with_line();
    let mut starts = Vec::new();
    while player.railway().outcome().is_none() {
        player.tick(1);
        if player.railway().clock().is_multiple_of(20 * SECOND) {
            starts.push(player.railway().clone());
        }
    }
    player.tick(2 * SECOND);
    for (button, start) in ["retry-year", "retry-earlier-year"]
        .into_iter()
        .zip(starts.iter().rev())
    {
        let mut player = Player(player.reloaded());
        player.press(button);
        assert_eq!((player.railway(), player.number("speed")), (start, 0));
        assert!(player.game().summary().is_some());
    }
    assert!(starts.len() >= 2);
    let points = starts[starts.len() - 2].score();
    player.key(Key::ENTER);
    assert_eq!(
        (points, player.number("score")),
        (3, 3),
        "the sound year is the primary one"
    );
}
