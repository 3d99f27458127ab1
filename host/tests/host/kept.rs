//! Replays that outlast an update: kept libraries, named replays, and the replays of records.

use std::fs;

use serde_json::Value;

use crate::support::{Home, LEAVE, ZUMA, assert_mentions, flawed};

fn copies(home: &Home) -> usize {
    let files = fs::read_dir(home.path("saves/libraries"))
        .unwrap()
        .flatten();
    files.filter(|it| it.path().extension().is_none()).count()
}

#[test]
fn after_an_update_a_replay_is_exact_on_its_kept_library_and_says_so_when_it_has_none() {
    let home = Home::flawed("none");
    let [played] = home.script(&["flawed", "--record", "clip"], "tick 700;state");
    home.write("games/flawed.so", flawed("double"));
    let verified = home.run(&["replay", "clip", "--verify"]).stdout;
    assert!(
        verified.contains("exactly to tick 700") && verified.contains("kept library of flawed"),
        "{verified}"
    );
    home.run(&["replay", "clip", "--verify", "--installed"])
        .assert_failed(1, "diverges");
    let watch = "press replay-flawed;tick 700;state";
    let [exact] = home.script(&[], watch);
    assert_eq!(
        (&exact["hash"], &exact["notices"][0]),
        (&played["hash"], &Value::Null)
    );

    home.forget_libraries();
    home.run(&["replay", "clip", "--verify"])
        .assert_failed(1, "diverges");
    let [loose] = home.script(&[], watch);
    assert_eq!(loose["game"]["count"], 600 + 2 * 100);
    assert_mentions(&loose["notices"], "The game has changed");
}

#[test]
fn a_kept_library_that_is_damaged_is_not_played() {
    let home = Home::flawed("none");
    let [] = home.script(&["flawed"], "tick 99");
    let kept = fs::read_dir(home.path("saves/libraries"))
        .unwrap()
        .next()
        .unwrap()
        .unwrap();
    fs::write(kept.path(), flawed("blind")).unwrap();
    home.write("games/flawed.so", flawed("double"));
    let [watched] = home.script(&[], "press replay-flawed;tick 99;state");
    assert_eq!(watched["game"]["count"], 2 * 99);
}

#[test]
fn a_library_is_kept_for_as_long_as_a_recording_names_it() {
    let home = Home::new();
    let play = |flaw, arguments: &[&str]| {
        home.write("games/flawed.so", flawed(flaw));
        let [] = home.script(&[&["flawed"], arguments].concat(), "tick 99");
        copies(&home)
    };
    assert_eq!(play("a", &["--record", "clip"]), 1);
    assert_eq!(play("b", &[]), 2);
    // The last run is still b's when c is stored.
    assert_eq!(play("c", &[]), 3);
    assert_eq!(play("d", &[]), 3, "a for the clip, c and d");
    fs::remove_file(home.path("clip")).unwrap();
    assert_eq!(play("e", &[]), 2);
}

#[test]
fn a_library_is_copied_after_the_first_frames_or_when_a_shorter_run_ends() {
    let home = Home::flawed("none");
    let mut host = home.drive(&["flawed"]);
    host.after("tick 20");
    assert!(!home.path("saves/libraries").exists());
    host.after("tick 20");
    assert_eq!(copies(&home), 1);

    let home = Home::flawed("none");
    let [] = home.script(&["flawed"], "tick 2");
    assert_eq!(copies(&home), 1);
}

#[test]
fn a_replay_is_kept_under_any_name_until_it_is_deleted() {
    const NAME: &str = "../=My best: «да»";
    let home = Home::flawed("none");
    let [played] = home.script(&["flawed"], "tick 99;state");
    let [kept] = home.script(
        &[],
        &format!("press replay-flawed;press keep;text {NAME};key Return;state"),
    );
    assert_mentions(&kept["notices"], NAME);
    for flaw in ["double", "other"] {
        home.write("games/flawed.so", flawed(flaw));
        let [] = home.script(&["flawed"], "tick 99");
    }
    let mut host = home.drive(&[]);
    assert_eq!(
        host.after("press replay-flawed;press replays")["widgets"]["watch-1"]["label"],
        NAME
    );
    assert_eq!(host.after("press watch-1;tick 200")["hash"], played["hash"]);
    assert_eq!(copies(&home), 3);
    let emptied = host.after("press back;press delete-1;press confirm");
    assert!(emptied["screen"] == "replays" && emptied["widgets"]["watch-1"].is_null());
    assert_eq!(copies(&home), 1);
}

#[test]
fn a_record_in_the_hall_plays_the_run_that_set_it_for_any_player() {
    let home = Home::new();
    home.make_first_level_easy();
    let script = "key Escape;press censer;tick 2000;press play;press level-1;click left 220 200;tick 200;state;press submit;tick 30;press watch-1;state";
    let [won, at_once] = home.script(ZUMA, script);
    assert_eq!(at_once["screen"], "replay");
    assert!(
        at_once["tick"].as_u64() > Some(1400),
        "it begins shortly before the run"
    );
    let [] = home.script(ZUMA, &format!("tick 400;{LEAVE}"));

    let watch = "press hall;press watch-1;tick 900;state;press back;state";
    let [end, back] = home.script(&["zuma", "--player", "Ann"], watch);
    assert_eq!(end["screen"], "replay");
    assert_eq!(end["game"]["score"], won["game"]["score"]);
    assert_eq!(back["game"]["phase"], "hall");
    assert!(back["widgets"]["watch-2"].is_null());
    let file = home
        .stored(".replay")
        .into_iter()
        .find(|it| it.to_string_lossy().contains("records/"));
    let file = file.unwrap();
    assert_eq!(
        home.run(&["replay", file.to_str().unwrap(), "--verify"])
            .status,
        Some(0)
    );

    fs::remove_file(file).unwrap();
    let [without] = home.script(&["zuma"], "press hall;press watch-1;state");
    assert_mentions(&without["notices"], "This record has no replay");
}

#[test]
fn only_the_best_result_keeps_its_replay() {
    let home = Home::flawed("none");
    let click = "click left 9 99;tick 200;";
    let replays = |clicks| {
        let [] = home.script(&["flawed"], &click.repeat(clicks));
        let files = fs::read_dir(home.path("saves/records/flawed"))
            .unwrap()
            .flatten();
        Vec::from_iter(files.map(|it| it.file_name().to_str().unwrap()[17..].to_owned()))
    };
    assert_eq!(
        [2, 1, 3].map(replays),
        [["2.replay"], ["2.replay"], ["3.replay"]]
    );
}
