//! The process ends, and the next window rescues its play from the recording.

use std::fs;
use std::time::{Duration, SystemTime};

use serde_json::json;

use super::load;
use crate::support::{
    ACCENT, DIARY, Desktop, Home, LEAVE, ZUMA, eventually, flawed, mark, marks, terminate,
};

#[track_caller]
fn await_complaint(home: &Home, text: &str) {
    eventually(text, || {
        String::from_utf8(home.read("stderr"))
            .unwrap()
            .contains(text)
            .then_some(())
    });
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs X")]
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
    eventually("the rescue", || home.stored("last.replay").pop());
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
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux's tools")]
fn after_a_kill_a_run_is_rescued_from_a_moment_before_and_stays_rewound() {
    let home = Home::flawed("none");
    (home.drive(&["flawed"])).after("tick 9;rewind 1;tick 492;move 9 9;move 9 99");
    home.rescue();
    let rescued = load(&home, "flawed", "auto");
    assert_eq!(
        (&rescued["tick"], &rescued["rewound"]),
        (&json!(322), &json!(true))
    );
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux's tools")]
fn a_rescue_replaces_the_runs_own_autosave_and_keeps_another_runs() {
    for (start, is_kept) in [
        ("press continue-zuma", false),
        ("press game-zuma;press play;press level-1", true),
    ] {
        let home = Home::new();
        let [old] = home.script(ZUMA, "tick 77;state");
        home.drive(&[]).after(&format!("{start};tick 600"));
        home.rescue();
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
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux's tools")]
fn nothing_is_rescued_from_a_menu_from_a_clean_end_or_from_a_host_that_still_runs() {
    let home = Home::new();
    home.drive(&["zuma"]).after("tick 600");
    home.try_script(&["shortlines", "--level", "1"], "tick 60000;nonsense");
    let mut alive = home.drive(&["tower-defence", "--level", "1"]);
    alive.after("tick 600");
    home.rescue();
    let [launcher] = home.script(&[], "state");
    let offers = launcher["widgets"].as_object().unwrap().keys();
    let offers = offers.filter(|id| id.starts_with("continue-") || id.starts_with("replay-"));
    assert_eq!(Vec::from_iter(offers), ["replay-shortlines"]);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs X")]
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
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux's tools")]
fn every_killed_run_is_rescued_in_its_place_among_the_others() {
    let home = Home::with("diary");
    for number in 1..=6 {
        let mut host = home.drive(DIARY);
        host.after(&format!("{};tick 240", mark(number)));
        if number % 3 == 0 {
            host.finish();
        }
    }
    home.rescue();
    assert_eq!(home.diaries(), [[6], [5], [4], [3], [2], [1]]);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux's tools")]
fn a_rescue_never_displaces_newer_play_of_the_same_run() {
    let home = Home::with("diary");
    let [] = home.script(DIARY, &mark(1));
    home.drive(&[])
        .after(&format!("press continue-diary;{};tick 600", mark(2)));
    let [] = home.script(&[], &format!("press continue-diary;{};tick 300", mark(3)));
    let last = home.read("saves/player-1/diary/last.replay");
    home.rescue();
    assert_eq!(home.diaries(), [[1, 3], [1, 2]]);
    assert_eq!(home.read("saves/player-1/diary/last.replay"), last);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux's tools")]
fn a_rescue_goes_back_neither_past_a_save_nor_into_a_run_that_has_since_ended() {
    let home = Home::with("diary");
    let (one, two) = (mark(1), mark(2));
    home.drive(DIARY)
        .after(&format!("{one};key F5;tick 300;{two};key F5;tick 10"));
    home.rescue();
    let [continued] = home.script(&[], "press continue-diary;state");
    assert_eq!(
        (marks(&continued), &continued["rewound"]),
        (vec![1, 2], &json!(false))
    );

    home.drive(&[]).after(&format!(
        "press continue-diary;tick 300;key N;{};tick 300",
        mark(3)
    ));
    let [] = home.script(
        DIARY,
        &format!("key Escape;press saves;press load-auto;key L;{LEAVE}"),
    );
    home.rescue();
    assert_eq!(home.diaries(), [[3]]);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux's tools")]
fn a_run_that_was_lost_before_the_kill_is_not_brought_back() {
    let home = Home::with("diary");
    let [] = home.script(DIARY, &mark(1));
    home.drive(&[])
        .after("press continue-diary;tick 60;key L;tick 300");
    home.rescue();
    assert!(home.diaries().is_empty());
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs X")]
fn a_slow_rescue_shows_its_progress_and_survives_ctrl_c_and_a_kill() {
    let home = Home::flawed("none");
    home.drive(&["flawed"]).after("tick 590");
    home.write("games/flawed.so", flawed("slow"));
    home.forget_libraries();
    for signal in ["-INT", "-KILL"] {
        let mut desktop = Desktop::new(&home);
        desktop.open(desktop.command(&[]));
        // A tenth of the way along the bar.
        eventually("progress", || {
            (desktop.screen_pixel(404, 376) == ACCENT).then_some(())
        });
        assert_ne!(desktop.screen_pixel(900, 376), ACCENT);
        let mut host = desktop.host.take().unwrap();
        let sent = home
            .launch("sh")
            .args(["-c", "kill $0 $1", signal, &host.id().to_string()])
            .status();
        assert!(sent.unwrap().success());
        assert_eq!(host.wait().unwrap().success(), signal == "-INT");
        assert_eq!(
            (home.interrupted().len(), home.stored(".sav").len()),
            (1, 0)
        );
    }
    home.write("games/flawed.so", flawed("none"));
    home.rescue();
    assert_eq!(load(&home, "flawed", "auto")["tick"], 570 - 180);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux's tools")]
fn a_run_is_rescued_on_the_library_that_played_it_or_else_at_its_last_keyframe() {
    for (is_kept, tick) in [(true, 900), (false, 600)] {
        let home = Home::flawed("none");
        home.drive(&["flawed"]).after("tick 1100");
        home.write("games/flawed.so", flawed("double"));
        if !is_kept {
            home.forget_libraries();
        }
        home.rescue();
        let rescued = load(&home, "flawed", "auto");
        assert_eq!([&rescued["tick"], &rescued["game"]["count"]], [tick, tick]);
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux's tools")]
fn a_recording_that_outgrows_its_limit_starts_anew_and_is_still_rescued() {
    let home = Home::with("diary");
    let mut host = home.drive(DIARY);
    // Each rewind begins a segment, with a state of 8 MiB.
    host.after(&format!(
        "key B;tick 60;{}{};tick 300",
        "rewind 1;tick 2;".repeat(20),
        mark(1)
    ));
    let sizes = Vec::from_iter(
        home.stored(".replay")
            .iter()
            .map(|it| it.metadata().unwrap().len() >> 20),
    );
    assert!(matches!(sizes[..], [..64]), "{sizes:?} MiB");
    drop(host);
    home.rescue();
    assert_eq!(home.diaries(), [[1]]);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux's tools")]
fn a_rescue_does_not_go_back_past_a_load_or_a_rewind() {
    for (jump, tick) in [("load a.sav", 1000), ("rewind 1700", 300)] {
        let home = Home::flawed("none");
        home.drive(&["flawed"])
            .after(&format!("tick 1000;save a.sav;tick 1000;{jump};tick 100"));
        home.rescue();
        let rescued = load(&home, "flawed", "auto");
        assert_eq!(
            (&rescued["tick"], &rescued["rewound"]),
            (&json!(tick), &json!(true))
        );
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux's tools")]
fn a_run_that_was_over_when_it_was_killed_is_still_the_last_run() {
    let home = Home::new();
    assert_eq!(home.drive(ZUMA).after("tick 9000")["game"]["phase"], "lost");
    home.rescue();
    let [launcher] = home.script(&[], "state");
    assert!(launcher["widgets"]["continue-zuma"].is_null());
    assert_eq!(launcher["widgets"]["replay-zuma"]["enabled"], true);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux's tools")]
fn a_rescue_that_fails_says_why_and_is_tried_again_whatever_has_been_played_since() {
    let home = Home::flawed("none");
    home.drive(&["flawed"]).after("tick 600");
    home.write("games/flawed.so", flawed("reshaped"));
    home.forget_libraries();
    home.write("saves/player-1/flawed/last.replay", "later play");
    let last = fs::File::open(home.path("saves/player-1/flawed/last.replay")).unwrap();
    last.set_modified(SystemTime::now() + Duration::from_secs(86_400))
        .unwrap();
    for _ in 0..2 {
        let mut host = home.open_unseen_window();
        await_complaint(&home, "The interrupted game of Flawed could not be rescued");
        terminate(&host);
        host.wait().unwrap();
    }
    home.write("games/flawed.so", flawed("none"));
    home.rescue();
    assert_eq!(load(&home, "flawed", "auto")["tick"], 420);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs X")]
fn a_recording_that_cannot_be_rescued_is_discarded_only_after_a_question() {
    let home = Home::flawed("none");
    home.drive(&["flawed"]).after("tick 600");
    home.write("games/flawed.so", flawed("reshaped"));
    home.forget_libraries();
    let mut desktop = Desktop::without_music(&home);
    desktop.open(desktop.command(&[]));
    await_complaint(&home, "could not be rescued");
    desktop.xdotool("key Right Right Return");
    desktop.await_sounds(1);
    assert_eq!(home.stored(".replay").len(), 1);
    desktop.xdotool("key y");
    eventually("the discarding", || {
        home.stored(".replay").is_empty().then_some(())
    });
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs X")]
fn the_offer_is_made_to_whoever_was_playing_and_spares_a_later_runs_recording() {
    let (home, as_ann) = (Home::flawed("none"), ["flawed", "--player", "Ann"]);
    let [] = home.script(&[], "tick 1");
    home.drive(&as_ann).after("tick 600");
    let [] = home.script(&as_ann, "tick 9");
    // With that run deleted, the interrupted one is the latest that Ann has.
    let [] = home.script(
        &as_ann,
        "key Escape;press saves;press delete-auto;press confirm",
    );
    let later = home.read("saves/player-2/flawed/last.replay");
    let mut desktop = Desktop::new(&home);
    desktop.open(desktop.command(&[]));
    eventually("the rescue", || {
        (home.stored(".replay").len() == 1).then_some(())
    });
    assert_eq!(home.read("saves/player-2/flawed/last.replay"), later);
    desktop.xdotool("key Return key F5");
    eventually("Ann's quick save", || {
        home.path("saves/player-2/flawed/quick.sav")
            .exists()
            .then_some(())
    });
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux's tools")]
fn a_rescued_run_is_newer_than_a_save_that_its_host_made_without_playing() {
    let home = Home::with("diary");
    let [] = home.script(DIARY, &format!("{};key N;{}", mark(1), mark(2)));
    let look =
        "key Escape;press saves;press load-earlier;press confirm;key Escape;key F5;press saves";
    (home.drive(&[])).after(&format!(
        "press continue-diary;tick 9;{look};press load-auto;{};tick 300",
        mark(3)
    ));
    home.rescue();
    let [continued] = home.script(&[], "press continue-diary;state");
    assert_eq!(marks(&continued), [2, 3]);
}
