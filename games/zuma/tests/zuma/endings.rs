//! What follows a win or a loss: progress, records, the nickname and the ways on.

use igroteka_sdk::Record;
use igroteka_sdk::prelude::*;
use igroteka_sdk::wire::{Effect, Event};

use crate::{Table, easy_game, keep, phase, report, shows, win};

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
        table.tick(60);
        assert_eq!(shows(&table, "new-record"), is_record);
        assert_eq!(records(&mut table).len(), if is_record { 2 } else { 0 });
    }
}

#[test]
fn enter_goes_on_to_the_next_level_and_the_nickname_goes_along() {
    for record in [0, 9999] {
        let mut table = easy_game();
        let record = Record {
            holder: "Old".into(),
            score: record,
        };
        table.change_profile(|profile| _ = profile.records.insert("own/meadow".into(), record));
        win(&mut table);
        table.text("Bob");
        table.key(Key::ENTER);
        assert_eq!(
            (phase(&table).as_str(), &table.report()["level"]),
            ("playing", &json!(2))
        );
        win(&mut table);
        assert_eq!(
            records(&mut table).pop(),
            Some(("own/spiral".into(), "Bob".into()))
        );
    }
}

#[test]
fn another_player_does_not_inherit_the_nickname() {
    let mut table = easy_game();
    win(&mut table);
    table.text("Bob");
    table.press("next");
    table.change_profile(|profile| profile.player = "Ann".into());
    win(&mut table);
    assert_eq!(table.widget("nickname").unwrap().label, "Ann".into());
}

#[test]
fn a_win_pays_out_along_the_empty_track_before_the_sheet_opens() {
    let mut table = easy_game();
    win(&mut table);
    let mut foremost = Vec::new();
    for _ in 0..3 {
        table.tick(6);
        assert!(table.sprites("panel").is_empty());
        foremost.push(table.sprites("coin").last().unwrap().x);
    }
    assert!(foremost.is_sorted_by(|a, b| a < b) && table.hears("payout"));
    table.tick(120);
    assert!(shows(&table, &format!("score {}", report(&table).score)));
    assert_eq!(table.sprites("panel").len(), 1);
}

#[test]
fn no_last_click_on_the_field_chooses_anything() {
    let mut table = Table::at_level("1", 1);
    crate::bot::finish(&mut table);
    for x in [515.0, 765.0, 814.0] {
        table.click(Button::Left, vec2(x, 516.0));
        table.click(Button::Left, vec2(x, 604.0));
    }
    assert_eq!(phase(&table), "won");
}

#[test]
fn a_click_on_a_waiting_button_works_whenever_it_begins() {
    for ticks in 0..40 {
        let mut table = easy_game();
        win(&mut table);
        table.tick(ticks);
        table.press("submit");
        assert_eq!(phase(&table), "hall", "after {ticks}");
    }
}

#[test]
fn a_loss_drains_the_chain_into_the_monster_before_the_sheet_opens() {
    let mut table = Table::at_level("9", 1);
    while phase(&table) == "playing" {
        table.tick(10);
    }
    let counts = [0, 45, 30, 25].map(|ticks| {
        table.tick(ticks);
        // Three of the balls are the frog's.
        table.sprites("ball-").len() - 3
    });
    assert!(
        counts.is_sorted_by(|a, b| a > b) && counts[3] == 0,
        "{counts:?}"
    );
    assert!(
        keep(&mut table)
            .iter()
            .all(|it| matches!(it, Effect::Sound { .. } | Effect::SoundFrom(_)))
    );
}

/// An endless round in which nothing is shot after the bot's first `turns`, at its result panel.
fn endless_result(turns: usize, record: Option<i64>) -> Table {
    let mut table = Table::at_level("endless", 1);
    let record = record.map(|score| Record {
        holder: "Old".into(),
        score,
    });
    let board = "adventure/lily/endless".to_owned();
    table.change_profile(|profile| profile.records.extend(record.map(|it| (board, it))));
    (0..turns).for_each(|_| crate::bot::take_turn(&mut table));
    while phase(&table) == "playing" {
        table.tick(60);
    }
    table.tick(130);
    table
}

#[test]
fn an_endless_round_cheers_and_asks_for_a_nickname_only_if_it_sets_a_record() {
    for (turns, record, says, is_record) in [
        (0, None, "lost-tip", false),
        (10, Some(99_999), "record-stands", false),
        (10, None, "new-record", true),
    ] {
        let table = endless_result(turns, record);
        assert!(table.reads(says).is_some(), "{says}");
        assert_eq!(table.sprites("frog-happy").len() == 1, is_record, "{says}");
        assert_eq!(table.widget("nickname").is_some(), is_record, "{says}");
    }
}

#[test]
fn the_nickname_has_a_caption_after_a_win_that_sets_no_record() {
    let mut table = easy_game();
    table.change_profile(|profile| profile.rewound = true);
    win(&mut table);
    table.tick(60);
    assert!(table.reads("your-nickname").is_some());
}

#[test]
fn a_won_level_can_be_played_again_at_once() {
    let mut table = easy_game();
    win(&mut table);
    table.tick(60);
    table.press("again");
    assert_eq!(phase(&table), "playing");
    assert_eq!(table.report()["level"], 1);
}

#[test]
fn the_sum_of_the_points_is_left_out_if_they_all_came_from_balls() {
    let mut table = easy_game();
    win(&mut table);
    table.tick(60);
    assert!(table.reads("part-balls").is_some());
    let score = json!({ "balls": 20 });
    let table = table.reloaded_with("play.Attempt.round.score", score);
    assert!(table.unwrap().reads("part-balls").is_none());
}
