//! A game panics, and the host lives on.

use serde_json::json;

use super::load;
use crate::support::{Home, assert_mentions, flawed};

const FATAL: &str = "click right 9 99";

#[test]
fn after_a_panic_play_goes_back_a_few_seconds_and_a_replay_reproduces_it() {
    let home = Home::flawed("panic");
    let mut host = home.drive(&["flawed"]);
    let earlier = host.after("click left 9 99;tick 319");
    let crashed = host.after(&format!("tick 178;{FATAL}"));
    assert_eq!(crashed["screen"], "error");
    let saved = "saves/player-1/flawed/auto.sav";
    let secured = home.read(saved);
    let back = host.after("press go-back");
    assert_eq!(
        (&back["screen"], &back["hash"]),
        (&json!("game"), &earlier["hash"])
    );
    assert_eq!(host.after(&format!("{FATAL};press go-back"))["tick"], 144);

    assert_eq!(
        home.read(saved),
        secured,
        "a second panic saves nothing older"
    );
    assert_eq!(load(&home, "flawed", "auto")["hash"], earlier["hash"]);

    let verify = || home.run(&["replay", "exports/flawed/crash.replay", "--verify"]);
    verify().assert_failed(1, "tick 502: The game flawed failed: a right click");
    home.write("games/flawed.so", flawed("none"));
    verify().assert_failed(1, "a right click");
    let mended = home.run(&[
        "replay",
        "exports/flawed/crash.replay",
        "--verify",
        "--installed",
    ]);
    assert_eq!(mended.status, Some(0), "the mended game passes it");
}

#[test]
fn a_panic_in_drawing_is_reproduced_too_and_watching_it_is_survived() {
    let home = Home::with("faulty");
    let [_] = home
        .try_script(&["faulty"], "tick 100;key D;state")
        .answers();
    home.run(&["replay", "exports/faulty/crash.replay", "--verify"])
        .assert_failed(1, "broken draw");
    let [failed, back] = home.script(
        &[],
        "press replay-faulty;tick 200;state;press back;key Left;state",
    );
    assert_mentions(&failed["error"], "broken draw");
    assert_eq!(
        (&back["screen"], &back["tick"]),
        (&json!("replay"), &json!(0))
    );
}

#[test]
fn the_autosave_after_a_panic_leaves_the_runs_last_good_one() {
    let home = Home::flawed("panic");
    let [] = home.script(&["flawed"], "tick 100");
    home.drive(&[])
        .after(&format!("press continue-flawed;tick 398;{FATAL}"));
    assert_eq!(
        Vec::from_iter(home.runs(&["flawed"]).iter().map(|it| it["tick"].clone())),
        [320, 100]
    );
}

#[test]
fn a_panic_in_reloaded_code_is_reproduced_though_the_old_code_played_differently() {
    let home = Home::flawed("double");
    let mut host = home.drive(&["flawed"]);
    host.after("tick 100");
    home.write("games/flawed.so", flawed("panic"));
    host.after(&format!("tick 100;{FATAL}"));
    home.run(&["replay", "exports/flawed/crash.replay", "--verify"])
        .assert_failed(1, "a right click");
}

#[test]
fn a_panic_saves_what_was_played_after_a_rewind_to_before_the_last_save() {
    let home = Home::flawed("panic");
    (home.drive(&["flawed"])).after(&format!("tick 2000;key F5;rewind 1902;tick 498;{FATAL}"));
    assert_eq!(load(&home, "flawed", "auto")["tick"], 420);
}
