//! Records from release 1.0, which scored differently, beside today's.

use igroteka_sdk::Record;

use crate::{Table, easy_game, keep, report, shows, win};

/// The first level's board in release 1.0.
const OLD_BOARD: &str = "own/meadow";

fn with_old_record(score: i64) -> Table {
    let mut table = easy_game();
    let holder = "Old".into();
    let record = Record { holder, score };
    table.change_profile(|profile| _ = profile.records.insert(OLD_BOARD.into(), record));
    table
}

#[test]
fn an_old_record_neither_falls_to_a_win_of_today_nor_stands_in_its_way() {
    for old_score in [1, 9999] {
        let mut table = with_old_record(old_score);
        win(&mut table);
        let score = report(&table).score;
        keep(&mut table);
        table.press("submit");
        table.tick(20);
        assert_eq!(table.report()["records"][0]["score"], score);
        assert!(shows(&table, &format!("points {score}")));
        assert!(shows(&table, &format!("old-record Old {old_score}")));
    }
}

#[test]
fn until_then_it_holds_the_cell_marked_as_old_and_with_no_replay_to_offer() {
    let mut table = with_old_record(500);
    table.send(&[igroteka_sdk::wire::Event::Pressed("censer".into())]);
    table.press("hall");
    table.tick(20);
    assert_eq!(table.report()["records"][0]["holder"], "Old");
    assert!(shows(&table, "points 500") && shows(&table, "set-in-old-release"));
    assert!(table.widget("watch-1").is_none());
}

#[test]
fn a_win_that_was_saved_before_it_was_signed_signs_its_old_record() {
    let mut table = easy_game();
    win(&mut table);
    let (holder, score) = ("Player".into(), report(&table).score.into());
    table.effects();
    let record = Record { holder, score };
    table.change_profile(|profile| _ = profile.records.insert(OLD_BOARD.into(), record));
    table.text("Bob");
    keep(&mut table);
    table.change_profile(|profile| assert_eq!(profile.records[OLD_BOARD].holder, "Bob"));
}
