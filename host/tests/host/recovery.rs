//! Going on after a game's panic, and after the end of the whole process.

use serde_json::{Value, json};

use crate::support::{Desktop, Home, ZUMA, assert_mentions, eventually, flawed};

const FATAL: &str = "click right 9 99";

/// Opens a window, which rescues what it can, and closes it again.
fn launch(home: &Home) {
    let mut desktop = Desktop::new(home);
    desktop.open(desktop.command(&[]));
    assert!(!desktop.close().contains("igroteka:"));
}

fn load(home: &Home, game: &str, slot: &str) -> Value {
    let [state] = home.script(
        &[game],
        &format!("load saves/player-1/{game}/{slot}.sav;state"),
    );
    state
}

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
    assert_eq!(verify().status, Some(0), "the mended game passes it");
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
fn after_a_kill_the_next_window_offers_to_continue_and_no_script_is_asked() {
    let home = Home::new();
    let mut host = home.drive(ZUMA);
    let shot = "click left 400 130;tick 1000";
    let last = host.after(shot)["tick"].as_u64().unwrap();
    drop(host);
    let [launcher] = home.script(&[], "state");
    assert_eq!(launcher["screen"], "launcher");
    assert!(launcher["widgets"]["continue-zuma"].is_null());

    let mut desktop = Desktop::new(&home);
    desktop.open(desktop.command(&[]));
    let rescued = Home::new();
    rescued.write(
        "saves/player-1/zuma/auto.sav",
        home.read("saves/player-1/zuma/auto.sav"),
    );
    let rescued = load(&rescued, "zuma", "auto");
    let tick = rescued["tick"].as_u64().unwrap();
    assert!((last - 4 * 60..=last).contains(&tick), "{tick} of {last}");
    let [played] = Home::new().script(ZUMA, &format!("click left 400 130;tick {};state", tick - 3));
    assert_eq!(rescued["hash"], played["hash"]);

    desktop.xdotool("key Return");
    assert!(desktop.peek("zuma")["tick"].as_u64().unwrap() >= tick);
}

#[test]
fn after_a_plugin_ends_the_process_its_run_is_rescued_from_before_the_fault() {
    let home = Home::flawed("abort");
    let outcome = home.try_script(&["flawed"], &format!("tick 9;rewind 1;tick 492;{FATAL}"));
    assert_eq!(outcome.status, None, "a signal ended it");
    launch(&home);
    let rescued = load(&home, "flawed", "auto");
    assert_eq!(
        (&rescued["tick"], &rescued["rewound"]),
        (&json!(322), &json!(true))
    );
}

#[test]
fn a_rescue_replaces_the_runs_own_autosave_and_moves_anothers_aside() {
    for (start, is_kept) in [
        ("press continue-zuma", false),
        ("press game-zuma;press play;press level-1", true),
    ] {
        let home = Home::new();
        let [old] = home.script(ZUMA, "tick 77;state");
        home.drive(&[]).after(&format!("{start};tick 600"));
        launch(&home);
        assert_eq!(
            home.path("saves/player-1/zuma/earlier.sav").exists(),
            is_kept
        );
        if is_kept {
            assert_eq!(load(&home, "zuma", "earlier")["hash"], old["hash"]);
        }
    }
}

#[test]
fn nothing_is_rescued_from_a_menu_from_a_clean_end_or_from_a_host_that_still_runs() {
    let home = Home::new();
    home.drive(&["zuma"]).after("tick 600");
    home.try_script(&["shortlines", "--level", "1"], "tick 600;nonsense");
    let mut alive = home.drive(&["tower-defence", "--level", "1"]);
    alive.after("tick 600");
    launch(&home);
    let [launcher] = home.script(&[], "state");
    let offers = launcher["widgets"].as_object().unwrap().keys();
    let offers = offers.filter(|id| id.starts_with("continue-") || id.starts_with("replay-"));
    assert_eq!(Vec::from_iter(offers), ["replay-shortlines"]);
}

#[test]
fn with_a_level_named_play_starts_at_once_and_the_run_is_rescued_all_the_same() {
    let home = Home::new();
    home.drive(ZUMA).after("tick 600");
    let mut desktop = Desktop::new(&home);
    desktop.open(desktop.command(&["play", "shortlines", "--level", "1"]));
    eventually("play", || {
        (desktop.peek("shortlines")["tick"] != 0).then_some(())
    });
    assert!(home.path("saves/player-1/zuma/auto.sav").exists());
}

#[test]
fn runs_that_nobody_rescues_do_not_pile_up() {
    let home = Home::new();
    for _ in 0..5 {
        home.drive(ZUMA).after("tick 100");
    }
    assert_eq!(
        home.path("saves/player-1/zuma").read_dir().unwrap().count(),
        2
    );
}

#[test]
fn a_rescue_does_not_go_back_past_a_load_or_a_rewind() {
    for (jump, tick, rewound) in [("load a.sav", 1000, false), ("rewind 1700", 300, true)] {
        let home = Home::flawed("none");
        home.drive(&["flawed"])
            .after(&format!("tick 1000;save a.sav;tick 1000;{jump};tick 100"));
        launch(&home);
        let rescued = load(&home, "flawed", "auto");
        assert_eq!(
            (&rescued["tick"], &rescued["rewound"]),
            (&json!(tick), &json!(rewound))
        );
    }
}

#[test]
fn a_run_that_was_over_when_it_was_killed_is_still_the_last_run() {
    let home = Home::new();
    assert_eq!(home.drive(ZUMA).after("tick 9000")["game"]["phase"], "lost");
    launch(&home);
    let [launcher] = home.script(&[], "state");
    assert!(launcher["widgets"]["continue-zuma"].is_null());
    assert_eq!(launcher["widgets"]["replay-zuma"]["enabled"], true);
}

#[test]
fn a_rescue_that_fails_says_why_and_is_tried_again() {
    let home = Home::flawed("none");
    home.drive(&["flawed"]).after("tick 600");
    home.write("games/flawed.so", flawed("reshaped"));
    let mut desktop = Desktop::new(&home);
    desktop.open(desktop.command(&[]));
    assert!(
        desktop
            .close()
            .contains("The interrupted game of Flawed could not be rescued")
    );
    drop(desktop);
    home.write("games/flawed.so", flawed("none"));
    launch(&home);
    assert_eq!(load(&home, "flawed", "auto")["tick"], 420);
}

#[test]
fn the_offer_is_made_to_whoever_was_playing_and_spares_a_later_runs_recording() {
    let (home, as_ann) = (Home::flawed("none"), ["flawed", "--player", "Ann"]);
    let [] = home.script(&[], "tick 1");
    home.drive(&as_ann).after("tick 600");
    let [] = home.script(&as_ann, "tick 9");
    let later = home.read("saves/player-2/flawed/last.replay");
    let mut desktop = Desktop::new(&home);
    desktop.open(desktop.command(&[]));
    assert_eq!(home.read("saves/player-2/flawed/last.replay"), later);
    desktop.xdotool("key Return key F5");
    eventually("Ann's quick save", || {
        home.path("saves/player-2/flawed/quick.sav")
            .exists()
            .then_some(())
    });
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
