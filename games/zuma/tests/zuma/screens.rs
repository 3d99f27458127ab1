//! The menu, the level choice, the hall of fame and the censer.

use igroteka_sdk::Record;
use igroteka_sdk::prelude::*;
use igroteka_sdk::wire::{Effect, Event};

use crate::{Table, easy_game, phase, report, shows, sprites, texts, win};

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

fn records(table: &mut Table) -> Vec<(String, String)> {
    let offered = table
        .effects()
        .into_iter()
        .filter_map(|effect| match effect {
            Effect::Record { board, record } | Effect::Sign { board, record } => {
                Some((board, record.holder))
            }
            _ => None,
        });
    offered.collect()
}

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
    let hall = table.widget("hall").unwrap().rect.centre();
    assert_eq!(lit(&mut table, hall), [0.0, 1.0, 0.0, 0.0]);
    assert_eq!(lit(&mut table, Vec2::ZERO), [0.0; 4]);
}

#[test]
fn the_keyboard_alone_starts_a_level() {
    let mut table = Table::new(1);
    table.key(Key::ENTER);
    table.key(Key::ENTER);
    assert_eq!(phase(&table), "playing");
}

#[test]
fn a_win_is_stored_as_progress_and_opens_the_next_level_only() {
    let mut table = easy_game();
    win(&mut table);
    let score = report(&table).score.into();
    assert!(table.effects().contains(&Effect::Progress {
        name: "own/meadow".into(),
        value: score
    }));

    table.tick(60);
    table.press("levels");
    table.press("level-2");
    assert_eq!(phase(&table), "levels");
    table.change_profile(|profile| _ = profile.progress.insert("own/meadow".into(), score));
    let open = [1, 2, 3].map(|number| table.widget(&format!("level-{number}")).unwrap().enabled());
    assert_eq!(open, [true, true, false]);
}

#[test]
fn a_rewound_win_opens_the_next_level_with_no_score_and_no_record() {
    let mut table = easy_game();
    table.change_profile(|profile| profile.rewound = true);
    win(&mut table);
    let mut stored = table.effects();
    stored.retain(|it| matches!(it, Effect::Progress { .. } | Effect::Record { .. }));
    let name = "own/meadow".into();
    assert_eq!(stored, [Effect::Progress { name, value: 0 }]);
    table.tick(60);
    assert!(table.reads("rewound-no-record").is_some());
}

#[test]
fn a_worse_win_leaves_the_players_best_alone() {
    let mut table = easy_game();
    table.change_profile(|profile| _ = profile.progress.insert("own/meadow".into(), 9999));
    win(&mut table);
    assert!(
        !table
            .effects()
            .iter()
            .any(|effect| matches!(effect, Effect::Progress { .. }))
    );
}

#[test]
fn the_nickname_is_the_players_name_unless_they_type_up_to_sixteen_characters() {
    for (typed, holder) in [
        ("", "Player"),
        ("  ", "Player"),
        ("Царевна-лягушка-квакушка", "Царевна-лягушка-"),
    ] {
        let mut table = easy_game();
        win(&mut table);
        table.press("nickname");
        table.text(typed);
        table.press("submit");
        assert_eq!(
            records(&mut table).pop(),
            Some(("own/meadow".to_owned(), holder.to_owned()))
        );
        assert_eq!(phase(&table), "hall");
    }
}

#[test]
fn a_record_is_entered_at_the_win_which_holds_until_the_player_moves_on() {
    let mut table = easy_game();
    win(&mut table);
    assert_eq!(records(&mut table).len(), 1);
    table.tick(3000);
    assert_eq!(phase(&table), "won");
    table.press("next");
    assert_eq!(table.report()["level"], 2);
}

#[test]
fn a_key_that_was_meant_for_the_frog_does_not_become_the_nickname() {
    let mut table = easy_game();
    win(&mut table);
    table.send(&[Event::KeyDown(Key::C), Event::Text("c".into())]);
    assert_eq!(table.widget("nickname").unwrap().label, "Player".into());
    table.send(&[Event::KeyUp(Key::C)]);
    table.text("Bob");
    assert_eq!(table.widget("nickname").unwrap().label, "Bob".into());
}

#[test]
fn only_a_strictly_higher_score_is_a_record_that_can_be_signed() {
    let mut rehearsal = easy_game();
    rehearsal.tick(1);
    win(&mut rehearsal);
    for (margin, is_record) in [(-1, true), (0, false)] {
        let mut table = easy_game();
        let record = Record {
            holder: "Old".into(),
            score: i64::from(report(&rehearsal).score) + margin,
        };
        table.change_profile(|profile| _ = profile.records.insert("own/meadow".into(), record));
        win(&mut table);
        table.text("New");
        assert_eq!(shows(&table, "new-record"), is_record);
        assert_eq!(records(&mut table).len(), if is_record { 2 } else { 0 });
    }
}

#[test]
fn the_hall_has_nine_cells_in_reading_order_each_with_a_nickname_and_points() {
    let mut table = Table::new(1);
    table.change_profile(|profile| {
        for (score, level) in (100..).zip(LEVELS) {
            profile.records.insert(
                level.into(),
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
