//! The menu, the level choice, the hall of fame and the censer.

use igroteka_sdk::Record;
use igroteka_sdk::prelude::*;
use igroteka_sdk::wire::{Effect, Event};

use crate::{Table, phase, sprites, texts};

const LEVELS: [&str; 9] = [
    "meadow",
    "spiral",
    "serpentine",
    "portal",
    "tunnel",
    "crossing",
    "butterfly",
    "slalom",
    "volcano",
];

#[test]
fn the_menu_has_a_drifting_background_a_shield_and_balls_that_fly_or_circle_the_frog() {
    let mut table = Table::new(1);
    let before = table.draw();
    table.tick(150);
    let after = table.draw();
    assert_eq!(
        sprites(&after, "backdrop")[0].at - sprites(&before, "backdrop")[0].at,
        vec2(-75.0, -42.0)
    );
    assert_eq!(sprites(&after, "shield").len(), 1);

    let frog = sprites(&before, "frog-front")[0].at;
    let balls = sprites(&before, "ball-")
        .into_iter()
        .zip(sprites(&after, "ball-"));
    let (circling, flying): (Vec<_>, Vec<_>) =
        balls.partition(|(was, _)| was.at.distance(frog) < 220.0);
    assert_eq!((circling.len(), flying.len()), (12, 14));
    assert!(flying.iter().all(|(was, is)| was.at != is.at));
    for (was, is) in circling {
        let quarter_turn = (was.at - frog).angle_to(is.at - frog);
        assert!((1.4..1.75).contains(&quarter_turn), "{quarter_turn}");
    }
}

#[test]
fn a_button_lights_up_under_the_pointer_and_goes_out_again() {
    let mut table = Table::new(1);
    let lit = |table: &mut Table, at| {
        table.point(at);
        table.tick(20);
        Vec::from_iter(
            sprites(&table.draw(), "button-hot")
                .iter()
                .map(|button| button.opacity),
        )
    };
    let classic = table.widget("play").unwrap().rect.centre();
    assert_eq!(lit(&mut table, classic), [0.0, 1.0, 0.0]);
    assert_eq!(lit(&mut table, Vec2::ZERO), [0.0; 3]);
}

#[test]
fn the_keyboard_alone_starts_a_level() {
    let mut table = Table::new(1);
    table.key(Key::ENTER);
    table.key(Key::ENTER);
    assert_eq!(phase(&table), "playing");
}

#[test]
fn the_hall_has_nine_cells_in_reading_order_each_with_a_nickname_and_points() {
    let mut table = Table::new(1);
    table.change_profile(|profile| {
        for (score, level) in (100..).zip(LEVELS) {
            profile.records.insert(
                level.to_owned(),
                Record {
                    holder: format!("hero of {level}"),
                    score,
                },
            );
        }
    });
    table.press("hall");
    let picture = table.draw();
    let mut cells = Vec::from_iter(sprites(&picture, "frame").iter().map(|frame| frame.at));
    cells.sort_by_key(|at| (at.y as u32, at.x as u32));
    assert_eq!(
        Vec::from_iter(cells.chunk_by(|a, b| a.y == b.y).map(<[_]>::len)),
        [3, 3, 3]
    );
    for (index, (cell, level)) in cells.into_iter().zip(LEVELS).enumerate() {
        let inside = texts(&picture)
            .into_iter()
            .filter(|(_, at)| at.distance(cell) < 60.0);
        let expected = [
            format!("numbered-level {} level-{level}", index + 1),
            format!("hero of {level}"),
            format!("points {}", 100 + index),
        ];
        assert_eq!(Vec::from_iter(inside.map(|(text, _)| text)), expected);
    }
}

#[test]
fn someone_running_for_the_door_is_the_way_to_escape_the_hall() {
    let mut table = Table::new(1);
    table.press("hall");
    let button = table.widget("escape").unwrap().rect;
    for sprite in ["runner", "door"] {
        assert!(button.contains(sprites(&table.draw(), sprite)[0].at));
    }
    table.press("escape");
    assert_eq!(phase(&table), "menu");
}

#[test]
fn the_censer_swings_and_smokes() {
    let table = Table::at_level("1", 1);
    let [left, right] = [162, 227].map(|ticks| sprites(&table.draw_pause(ticks), "censer")[0]);
    assert!(right.at.x - left.at.x > 80.0 && left.angle > 0.1 && right.angle < -0.1);
    let smoke = sprites(&table.draw_pause(162), "smoke");
    assert!(smoke.len() > 5 && smoke[0].at.y < left.at.y - 100.0);
}

#[test]
fn the_censer_leads_to_the_main_menu_where_the_round_waits() {
    let mut table = Table::at_level("1", 1);
    table.tick(100);
    let round = table.report();
    table.send(&[Event::Pressed("censer".into())]);
    assert_eq!(phase(&table), "menu");
    assert!(table.game().summary().is_some());

    for id in ["play", "back", "continue"] {
        table.press(id);
    }
    assert_eq!(table.report(), round);
}

#[test]
fn how_to_play_explains_all_three_buttons_and_leave_leaves() {
    let mut table = Table::new(1);
    table.press("help");
    assert_eq!(sprites(&table.draw(), "mouse-").len(), 3);
    table.press("back");
    table.press("leave");
    assert_eq!(table.effects().last(), Some(&Effect::Leave));
    assert_eq!(table.game().summary(), None);
}

#[test]
fn a_short_list_of_tracks_says_what_it_is_for_and_how_to_lengthen_it() {
    for page in ["endless", "editor"] {
        let mut table = Table::new(1);
        table.press(page);
        table.tick(20);
        assert!(table.reads(&format!("about-{page}")).is_some(), "{page}");
        table.change_profile(|profile| profile.progress.extend(LEVELS.map(|it| (it.into(), 1))));
        assert!(table.reads("about-").is_none(), "the cards need the room");
    }
}
