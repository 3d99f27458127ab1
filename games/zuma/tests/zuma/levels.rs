//! The nine levels can be won, can be lost, and differ; and a player can add more.

use std::collections::BTreeSet;

use igroteka_sdk::LevelFile;
use igroteka_sdk::canvas::Figure;
use igroteka_sdk::wire::{self, Draw, Opening};

use crate::{Ball, Table, bot, phase, report, tiny_level};

#[test]
fn a_bot_with_only_a_mouse_wins_the_first_level_and_the_last() {
    let wins = |level, seed| {
        let mut table = Table::at_level(level, seed);
        bot::finish(&mut table);
        phase(&table) == "won"
    };
    assert!(wins("1", 1) && (1..=10).any(|seed| wins("9", seed)));
}

#[test]
fn an_idle_player_loses_every_level() {
    for level in 1..=9 {
        let mut table = Table::at_level(&level.to_string(), 1);
        table.tick(3 * 60 * 60);
        assert_eq!(phase(&table), "lost", "level {level}");
    }
}

#[test]
fn each_level_has_its_own_picture_and_track_and_more_balls_than_the_last() {
    let tables = Vec::from_iter((1..=9).map(|level| Table::at_level(&level.to_string(), 1)));
    let scenes = tables.iter().map(|table| {
        let Draw::Figure(_, Figure::Layer(ground)) = table.draw().remove(0) else {
            panic!("no ground")
        };
        let Draw::Figure(_, Figure::Sprite(scene)) = wire::decode(&ground.content).remove(0) else {
            panic!("no scene")
        };
        scene.name
    });
    assert_eq!(BTreeSet::from_iter(scenes).len(), 9);
    let reports = Vec::from_iter(tables.iter().map(report));
    assert_eq!(
        BTreeSet::from_iter(reports.iter().map(|seen| seen.track_length as u32)).len(),
        9
    );
    assert!(
        reports
            .iter()
            .map(|seen| seen.supply + seen.balls.len())
            .is_sorted_by(|a, b| a < b)
    );
}

#[test]
fn an_added_level_is_open_on_a_second_page() {
    let mut table = Table::open(vec![Opening::ExtraLevel(tiny_level("mine.toml"))]).unwrap();
    for id in ["play", "more-levels", "level-10"] {
        table.press(id);
    }
    assert_eq!(report(&table).balls.len(), 2);
}

#[test]
fn a_broken_level_says_why_and_spoils_no_other() {
    let broken = Opening::ExtraLevel(LevelFile {
        path: "meadow.toml".into(),
        text: "speed = fast".into(),
    });
    let mut table = Table::open(vec![broken.clone()]).unwrap();
    table.press("play");
    let why = table.widget("level-1").unwrap().refusal.unwrap();
    assert!(why.to_string().contains("meadow.toml:1,"), "{why}");
    assert!(table.widget("level-2").unwrap().enabled());

    let refusal = Table::open(vec![broken, Opening::PlayLevel("1".into())])
        .err()
        .unwrap();
    assert!(refusal.to_string().contains("meadow.toml:1"), "{refusal}");
}

#[test]
fn the_example_in_the_docs_is_a_level() {
    let page = include_str!("../../../../docs/zuma-levels.md");
    let text = page
        .split("```")
        .find_map(|block| block.strip_prefix("toml"))
        .unwrap()
        .into();
    let table = Table::open(vec![Opening::PlayFile(LevelFile {
        path: "mine.toml".into(),
        text,
    })])
    .unwrap();
    assert_eq!(report(&table).supply, 42);
}

#[test]
fn the_levels_include_a_portal_a_tunnel_and_a_crossing() {
    // Whether a full chain has a leap in it, balls under cover, and one ball over another.
    let features = |level| {
        let mut table = Table::at_level(level, 1);
        table.tick(45 * 60);
        let balls = report(&table).balls;
        let apart = |a: &Ball, b: &Ball| (a.x - b.x).hypot(a.y - b.y);
        let above = |a: &Ball| {
            balls
                .iter()
                .any(|b| b.along - a.along > 500.0 && apart(a, b) < 42.0)
        };
        [
            balls.array_windows().any(|[a, b]| apart(a, b) > 200.0),
            balls.iter().any(|ball| ball.sheltered),
            balls.iter().any(above),
        ]
    };
    assert_eq!(features("portal"), [true, false, false]);
    assert_eq!(features("tunnel"), [false, true, false]);
    assert_eq!(features("crossing"), [false, true, true]);
}
