//! Two hosts in one home: neither undoes what the other has stored.

use std::fs;

use serde_json::json;

use crate::support::{DIARY, Driver, Home, assert_mentions, mark, marks};

fn score(number: i32) -> String {
    format!("move {number} -2")
}

/// Two hosts that have both continued one run, which has the mark 1.
fn two_in_one_run(home: &Home) -> [Driver; 2] {
    let [] = home.script(DIARY, &mark(1));
    [(); 2].map(|()| {
        let mut host = home.drive(&[]);
        host.after("press continue-diary");
        host
    })
}

#[test]
fn when_both_play_on_in_one_run_it_becomes_two() {
    let home = Home::with("diary");
    let [mut a, mut b] = two_in_one_run(&home);
    a.after(&mark(2));
    b.after(&mark(3));
    b.finish();
    a.finish();
    assert_eq!(home.diaries(), [[1, 2], [1, 3]]);
}

#[test]
fn a_host_that_loses_or_has_not_played_leaves_the_others_autosave() {
    for script in ["key L", "tick 0"] {
        let home = Home::with("diary");
        let [mut a, mut b] = two_in_one_run(&home);
        b.after(&format!("{};key N;{}", mark(2), mark(3)));
        b.finish();
        a.after(script);
        a.finish();
        assert_eq!(home.diaries(), [&[3][..], &[1, 2]]);
    }
}

#[test]
fn a_run_that_another_host_has_changed_since_it_was_listed_is_not_deleted() {
    let home = Home::with("diary");
    let [] = home.script(DIARY, &format!("{};key N;{}", mark(1), mark(2)));
    let mut host = home.drive(DIARY);
    host.after("key Escape;press saves;press delete-auto");
    let [] = home.script(&[], &format!("press continue-diary;{}", mark(3)));
    assert_mentions(&host.after("press confirm")["error"], "Another Igroteka");

    host.after("press back;press delete-earlier");
    let [] = home.script(DIARY, &mark(4));
    host.after("press confirm");
    assert_eq!(
        home.diaries(),
        [&[4][..], &[2, 3]],
        "a run is deleted under its new name"
    );
}

#[test]
fn progress_and_records_do_not_go_backwards_between_hosts() {
    let home = Home::with("diary");
    let [mut a, mut b] = two_in_one_run(&home);
    b.after(&score(3));
    let seen = a.after(&format!("{};tick 1", score(1)));
    assert_eq!([&seen["game"]["progress"], &seen["game"]["record"]], [3, 3]);

    a.after(&score(2));
    let [stored] = home.script(DIARY, "state");
    assert_eq!(stored["game"]["record"], 3);
    assert_eq!(
        stored["game"]["progress"], 2,
        "a game may lower what it has seen"
    );
}

#[test]
fn many_hosts_that_write_at_once_lose_no_run_and_no_record() {
    let home = Home::with("diary");
    let mut hosts = Vec::from_iter((0..6).map(|_| home.drive(DIARY)));
    for (host, first) in hosts.iter_mut().zip(0..) {
        for number in (first..30).step_by(6) {
            host.send(&format!("key N;{};{}", mark(number), score(number as i32)));
        }
    }
    hosts.into_iter().for_each(Driver::finish);
    let mut runs = home.diaries().concat();
    runs.sort_unstable();
    assert_eq!(runs, Vec::from_iter(0..30));
    let [stored] = home.script(DIARY, "press pause;press players;state");
    assert_eq!(stored["game"]["record"], 29);
    assert!(
        stored["widgets"]["select-2"].is_null(),
        "they made one player between them"
    );
}

#[test]
fn each_host_stores_only_the_setting_that_it_changed() {
    let home = Home::new();
    let mut a = home.drive(&[]);
    a.after("tick 1");
    let [] = home.script(&[], "press settings;press sound-off");
    a.after("key F11");
    let [stored] = home.script(&[], "state");
    assert_eq!(
        stored["settings"],
        json!({ "volume": 80, "music_volume": 80, "muted": true, "full_screen": true })
    );
}

#[test]
fn a_newcomer_never_gets_the_folder_of_a_deleted_player_who_is_still_playing() {
    let home = Home::with("diary");
    let [] = home.script(&[], "tick 1");
    let [] = home.script(&["diary", "--player", "Ann"], &mark(1));
    let mut ann = home.drive(&["diary", "--player", "Ann"]);
    ann.after(&mark(2));
    let [] = home.script(
        &[],
        "press players;press delete-2;press confirm;press new-player;text Bob;press confirm",
    );
    assert!(home.stored(".sav").is_empty());
    ann.finish();

    assert!(home.runs(&["diary", "--player", "Bob"]).is_empty());
    let anns = home.runs(&["diary", "--player", "Ann"]);
    assert_eq!(Vec::from_iter(anns.iter().map(marks)), [[2]]);
}

#[test]
fn what_was_stored_beside_a_damaged_file_stays_when_that_file_is_deleted() {
    let home = Home::with("diary");
    let files = [
        "saves/settings.dat",
        "saves/records/diary.dat",
        "saves/player-1/diary/progress.dat",
    ];
    let [] = home.script(DIARY, &format!("key F11;{};key F11;{}", score(1), score(2)));
    files.iter().for_each(|file| home.write(file, "spoilt"));
    let played = home.try_script(
        DIARY,
        &format!("{};key Escape;press settings;press sound-off", score(7)),
    );
    assert_eq!(played.stderr.matches("the file is damaged").count(), 3);
    for file in files {
        fs::remove_file(home.path(file)).unwrap();
    }
    for script in ["state", &format!("key F11;{};state", score(7))] {
        let [state] = home.script(DIARY, script);
        assert_eq!(
            [&state["game"]["record"], &state["game"]["progress"]],
            [7, 7]
        );
        assert_eq!(state["settings"]["muted"], true);
    }
}
