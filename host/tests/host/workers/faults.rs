//! Each way to crash gives what a panic gives.

use serde_json::Value;

use super::{TRIGGER, home_with};
use crate::support::{Home, Outcome, assert_mentions};

/// Each deed, and what the player is told of it.
const FAULTS: [(&str, &str); 7] = [
    ("pointer", "SIGSEGV"),
    ("abort", "SIGABRT"),
    ("exit", "exit status: 7"),
    ("overflow", "it overflowed its stack"),
    ("allocation", "it ran out of memory"),
    ("garbage", "its answer makes no sense"),
    ("loop", "it hangs: no answer for"),
];

/// The error screen names the game, the way back works, and the replay meets the same fault.
fn assert_survived(moment: &str, game: &str, play: &str, tick: u64) {
    for (deed, cause) in FAULTS {
        let home = home_with(&format!("{moment} {deed}"));
        let script = format!("{play};state;press go-back;state");
        let [error, back] = home.try_script(&[game, "--level", "1"], &script).answers();
        assert_eq!(error["screen"], "error", "{deed}");
        assert_mentions(&error["error"], &format!("The game {game} failed"));
        assert_mentions(&error["error"], cause);
        assert_eq!(back["screen"], "game", "{deed}");
        assert_eq!(back["tick"], tick - 180, "{deed}");

        let replayed = home.run(&[
            "replay",
            &format!("exports/{game}/crash.replay"),
            "--verify",
        ]);
        assert_eq!(replayed.status, Some(1), "{deed}");
        let verdict = replayed.stderr.lines().last().unwrap();
        assert!(
            verdict.contains(&format!("tick {tick}: ")) && verdict.contains(cause),
            "{verdict}"
        );
    }
}

#[test]
fn in_a_tick() {
    assert_survived("tick", "hostile", &format!("tick 400;{TRIGGER}"), 402);
}

#[test]
fn in_drawing() {
    assert_survived("draw", "hostile", &format!("tick 400;{TRIGGER}"), 403);
}

#[test]
fn in_an_add_ons_rule_in_the_midst_of_many_ticks() {
    let home = Home::new();
    let mut sound = home.drive(&["ecosystem", "--level", "1"]);
    let mut ticks = std::iter::repeat_with(|| sound.after("tick 1"));
    let fatal = ticks.find(|state| state["game"]["turn"] == 5).unwrap();
    assert_survived(
        "rule",
        "ecosystem",
        "tick 600",
        fatal["tick"].as_u64().unwrap(),
    );
}

#[test]
fn in_a_constructor_the_library_is_refused_and_the_others_are_not() {
    for (deed, cause) in FAULTS {
        let [rows] = home_with(&format!("constructor {deed}"))
            .run(&["list", "--json"])
            .answers();
        assert_eq!(rows[0]["error"], Value::Null);
        assert_mentions(&rows[6]["error"], "while loading");
        assert_mentions(&rows[6]["error"], cause);
    }
}

#[test]
fn what_a_plugin_prints_reaches_standard_error_as_plain_text_and_spoils_no_answer() {
    let printed = home_with("tick print").try_script(&["hostile"], &format!("{TRIGGER};state"));
    let [state] = printed.answers();
    assert_eq!(state["screen"], "game");
    assert!(
        printed.stderr.ends_with("] 4 = 4\n{printed}\\u001b[2J4\n"),
        "{}",
        printed.stderr
    );
}

#[test]
fn a_game_may_still_start_threads() {
    let outcome = home_with("tick thread").try_script(&["hostile"], TRIGGER);
    assert_eq!(outcome.stderr, "from a thread\n");
}

#[test]
fn a_panic_has_a_backtrace_on_request() {
    let home = Home::with("faulty");
    let shows_the_line = ["0", "1"].map(|request| {
        let mut command = home.command(&["play", "faulty", "--script", "-"]);
        let outcome = Outcome::of(command.env("RUST_BACKTRACE", request), "key T");
        let mut lines = outcome.stderr.lines().map(str::trim);
        lines.any(|it| it.starts_with("at ") && it.contains("faulty/src/lib.rs:"))
    });
    assert_eq!(shows_the_line, [false, true]);
}
