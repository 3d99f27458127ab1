//! A disk that fills, and may have room again later.

use serde_json::json;

use crate::support::{DIARY, Driver, Home, LEAVE, ZUMA, assert_mentions, mark, marks};

fn started(home: &Home, play: &[&str]) -> Driver {
    let mut host = home.drive(play);
    host.after("tick 0");
    host
}

#[test]
fn a_player_who_cannot_be_stored_leaves_no_trace() {
    let home = Home::new().with_bad_disk();
    let mut host = started(&home, ZUMA);
    host.after("key Escape;press players;press new-player;text Ann");
    home.set_fault("room", 0);
    assert_mentions(&host.after("press confirm")["error"], "No space left");
    assert!(!home.path("saves/player-2").exists());
}

#[test]
fn a_name_that_cannot_be_stored_stays_in_its_dialog_for_another_try() {
    for (open, players) in [("new-player", 2), ("rename-1", 1)] {
        let home = Home::new().with_bad_disk();
        let mut host = started(&home, ZUMA);
        host.after(&format!("key Escape;press players;press {open};text Ann"));
        home.set_fault("room", 0);
        assert_mentions(&host.after("press confirm")["error"], "No space left");
        home.clear_fault("room");
        let stored = host.after("press back;press confirm");
        assert_mentions(&stored["player"], "Ann");
        assert!(stored["widgets"]["confirm"].is_null());
        assert_eq!(home.stored("player.dat").len(), players);
    }
}

#[test]
fn when_the_disk_fills_the_failure_is_shown_and_the_previous_save_opens_whole() {
    let home = Home::new().with_bad_disk();
    let mut host = started(&home, ZUMA);
    let saved = host.after("tick 100;key F5");
    home.set_fault("room", 1024);

    assert_mentions(
        &host.after("tick 100;key F5")["error"],
        "The game was not saved",
    );
    let leaving = host.after(&format!("press back;{LEAVE}"));
    assert_eq!(
        (&leaving["screen"], &leaving["playing"]),
        (&json!("error"), &json!("zuma"))
    );
    assert_eq!(
        host.after("press back;press resume;key F9")["hash"],
        saved["hash"]
    );
    assert_eq!(
        home.path("saves/player-1/zuma").read_dir().unwrap().count(),
        2,
        "the save and the recording, and no litter"
    );
}

#[test]
fn a_script_whose_last_autosave_fails_ends_with_status_1_and_leaves_its_play_for_a_rescue() {
    let home = Home::with("diary").with_bad_disk();
    let mut host = started(&home, DIARY);
    host.after(&format!("{};tick 300", mark(1)));
    home.set_fault("room", 1024);
    assert_eq!(host.child.wait().unwrap().code(), Some(1));
    assert_mentions(&host.complaints().into(), "The game was not saved");
    home.clear_fault("room");
    home.rescue();
    assert_eq!(home.diaries(), [[1]]);
}

#[test]
fn a_run_left_for_a_new_one_and_a_record_are_stored_once_the_disk_has_room_again() {
    let home = Home::with("diary").with_bad_disk();
    let mut host = started(&home, DIARY);
    host.after(&mark(1));
    home.set_fault("room", 0);
    let told = host.after(&format!("move 5 -2;key N;{}", mark(2)));
    assert_mentions(&told["notices"], "The game was not saved");
    assert_eq!(
        host.after(&format!("key L;{LEAVE}"))["screen"],
        "error",
        "the first run is still unsaved"
    );
    home.clear_fault("room");
    assert_eq!(host.after("press back;press leave")["screen"], "launcher");
    let runs = home.runs(DIARY);
    assert_eq!(
        (runs.len(), marks(&runs[0]), &runs[0]["game"]["record"]),
        (1, vec![1], &json!(5))
    );
}

#[test]
fn loading_another_run_waits_while_the_present_one_cannot_be_saved() {
    let home = Home::with("diary").with_bad_disk();
    let mut host = started(&home, DIARY);
    host.after(&format!("{};key F5;key N;{}", mark(1), mark(2)));
    home.set_fault("room", 0);
    let refused = host.after("key F9");
    assert_eq!(
        (&refused["screen"], marks(&refused)),
        (&json!("error"), vec![2])
    );
    assert_eq!(marks(&host.after("press leave-unsaved")), [1]);
}

#[test]
fn leaving_without_saving_gives_up_no_record() {
    let home = Home::with("diary").with_bad_disk();
    let mut host = started(&home, DIARY);
    home.set_fault("room", 0);
    host.after(&format!(
        "{};move 7 -2;{LEAVE};press leave-unsaved",
        mark(1)
    ));
    home.clear_fault("room");
    host.finish();
    let [state] = home.script(DIARY, "state");
    assert_eq!(
        [&state["game"]["record"], &state["game"]["progress"]],
        [7, 7]
    );
}

#[test]
fn after_a_failed_save_a_load_still_asks_before_it_undoes_play() {
    let home = Home::with("diary").with_bad_disk();
    let mut host = started(&home, DIARY);
    host.after(&format!("{};key F5;{};key Escape", mark(1), mark(2)));
    home.set_fault("room", 0);
    let asked = host.after("key F5;press back;press saves;press load-quick");
    assert_eq!(asked["widgets"]["confirm"]["label"], "Go back");
}

#[test]
fn recording_resumes_after_a_full_disk_so_that_a_later_kill_loses_nothing() {
    // The disk fills before the recording has begun, between two entries, or in the middle of one.
    for (ticks_before, room) in [(0, "0"), (100, "0"), (100, "400")] {
        let home = Home::with("diary").with_bad_disk();
        let mut host = started(&home, DIARY);
        host.after(&format!("tick {ticks_before}"));
        home.set_fault("room", room);
        let full = host.after(&format!("{};tick 200", mark(1)));
        assert_mentions(&full["notices"], "no longer recorded");
        home.clear_fault("room");
        assert_mentions(&host.after("tick 61")["notices"], "recorded again");
        host.after(&format!("{};tick 240", mark(2)));
        drop(host);
        home.rescue();
        assert_eq!(home.diaries(), [[1, 2]]);
    }
}

#[test]
fn a_requested_recording_resumes_too_and_its_gap_fails_the_call() {
    let home = Home::new().with_bad_disk();
    let mut host = started(&home, &[ZUMA, &["--record", "run.replay"]].concat());
    host.after("tick 10");
    home.set_fault("room", 1024);
    assert_mentions(
        &host.after("tick 100")["notices"],
        "no longer recorded: run.replay",
    );
    home.clear_fault("room");
    host.after("tick 200");
    assert_eq!(host.child.wait().unwrap().code(), Some(1));
    let verified = home.run(&["replay", "run.replay", "--verify"]);
    assert_mentions(&verified.stdout.into(), "exactly to tick 310");
}
