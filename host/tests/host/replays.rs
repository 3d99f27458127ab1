//! Recording play, verifying it, and watching it.

use std::collections::BTreeMap;
use std::fs;

use igroteka_sdk::prelude::*;
use serde_json::Value;

use crate::support::{
    Desktop, Driver, Home, Outcome, ZUMA, assert_mentions, eventually, flawed, patched,
};

const RECORD: &[&str] = &["--record", "run.replay"];
const LAST_RUN: &str = "saves/player-1/zuma/last.replay";

fn verify(home: &Home, file: &str) -> Outcome {
    home.run(&["replay", file, "--verify"])
}

#[track_caller]
fn assert_replays_to(home: &Home, file: &str, state: &Value) {
    let outcome = verify(home, file);
    assert_eq!((outcome.status, outcome.stderr.as_str()), (Some(0), ""));
    let end = format!(
        "to tick {}, hash {}",
        state["tick"],
        state["hash"].as_str().unwrap()
    );
    assert!(
        outcome.stdout.contains(&end),
        "no \"{end}\" in {}",
        outcome.stdout
    );
}

/// Anything but leaving the game or opening one of the host's screens.
fn random_command(rng: &mut Rng, state: &Value) -> String {
    let mut point = || {
        format!(
            "{} {}",
            rng.random_range(0..1280),
            rng.random_range(70..720)
        )
    };
    let (here, there) = (point(), point());
    let widgets = state["widgets"].as_object().unwrap().keys();
    let widgets = Vec::from_iter(widgets.filter(|id| !["pause", "menu"].contains(&id.as_str())));
    match (rng.random_range(0..8), widgets.choose(rng)) {
        (0 | 1, Some(id)) => format!("press {id}"),
        (2, _) => format!("drag {here} {there}"),
        (3, _) => format!("click right {here}"),
        (4, _) => format!("key {}", ["Space", "R", "2", "Left"].choose(rng).unwrap()),
        (5, _) => format!("tick {}", rng.random_range(1..40)),
        _ => format!("click left {here}"),
    }
}

/// Returns the hash at each tick that it saw.
fn play_at_random(host: &mut Driver, rng: &mut Rng) -> BTreeMap<u64, Value> {
    let mut state = host.after("tick 1");
    let hashes = (0..120).map(|_| {
        state = host.after(&random_command(rng, &state));
        assert_eq!(state["screen"], "game");
        (state["tick"].as_u64().unwrap(), state["hash"].clone())
    });
    hashes.collect()
}

#[test]
fn random_play_of_each_game_rewinds_to_its_earlier_hashes_and_replays_to_its_last() {
    for game in [
        "zuma",
        "tower-defence",
        "shortlines",
        "ecosystem",
        "starter",
    ] {
        let (home, mut rng) = (Home::with("starter"), Rng::seed_from_u64(1));
        let mut host = home.drive(&[&[game, "--level", "1", "--seed", "2"], RECORD].concat());
        let hashes = play_at_random(&mut host, &mut rng);
        host.send("save middle.sav");
        let mut now = *hashes.keys().last().unwrap();
        for (&tick, hash) in hashes.iter().rev().step_by(7) {
            let back = host.after(&format!("rewind {}", now - tick));
            assert_eq!(&back["hash"], hash, "{game} at tick {tick}");
            now = tick;
        }
        play_at_random(&mut host, &mut rng);
        host.send("load middle.sav");
        play_at_random(&mut host, &mut rng);
        let last = host.after("tick 1");
        host.finish();

        // It needs nothing from the home in which it was made.
        let elsewhere = Home::with("starter");
        elsewhere.write("run.replay", home.read("run.replay"));
        assert_replays_to(&elsewhere, "run.replay", &last);
        assert_replays_to(&home, &format!("saves/player-1/{game}/last.replay"), &last);
    }
}

#[test]
fn a_recording_holds_levels_players_and_records_and_replaying_it_stores_nothing() {
    let home = Home::new();
    home.make_first_level_easy();
    let [last] = home.script(
        RECORD,
        "press game-shortlines;tick 9;key Escape;press leave;press game-zuma;tick 20;\
         key Escape;press players;press new-player;text Ann;press confirm;press back;press resume;\
         press play;press level-1;click left 220 200;tick 90;text Best;press submit;tick 30;rewind 4;state",
    );
    assert_eq!(last["game"]["records"][0]["holder"], "Best");
    let elsewhere = Home::new();
    elsewhere.write("run.replay", home.read("run.replay"));
    assert_replays_to(&elsewhere, "run.replay", &last);
    assert!(!elsewhere.path("saves").exists());
}

#[test]
fn a_recording_keeps_its_own_add_ons_and_names_one_that_is_missing() {
    let (plain, burrowed) = (Home::new(), Home::with("burrow"));
    let play = [&["ecosystem"], RECORD].concat();
    for (home, other) in [(&plain, &burrowed), (&burrowed, &plain)] {
        let [last] = home.script(&play, "press world-1;tick 300;state");
        assert_eq!(last["game"]["phase"], "playing");
        other.write("other.replay", home.read("run.replay"));
        assert_replays_to(&burrowed, home.path("run.replay").to_str().unwrap(), &last);
    }
    verify(&plain, "other.replay").assert_failed(1, "it needs the plugin \"burrow\"");
}

#[test]
fn verifying_names_the_first_checkpoint_that_diverges_and_another_version() {
    let home = Home::flawed("none");
    let [] = home.script(
        &[&["flawed"], RECORD].concat(),
        "tick 100;click left 9 99;click left 9 99;tick 200",
    );
    home.forget_libraries();
    // The second click is the first that this flaw changes, and checkpoints are 30 ticks apart.
    home.write("games/flawed.so", flawed("global"));
    let diverged = verify(&home, "run.replay");
    diverged.assert_failed(1, "run.replay: checkpoint 5, at tick 120, diverges");
    assert!(!diverged.stderr.contains("version"));

    let remark = "The version differs: it was recorded with flawed 7.7.7, and 7.7.8 is installed";
    home.write(
        "games/flawed.so",
        patched(flawed("global"), "7.7.7", "7.7.8"),
    );
    verify(&home, "run.replay").assert_failed(1, remark);
    home.write("games/flawed.so", patched(flawed("none"), "7.7.7", "7.7.8"));
    let same = verify(&home, "run.replay");
    assert!(same.status == Some(0) && same.stdout.contains(remark));
}

#[test]
fn a_version_that_plays_differently_is_put_back_on_course_at_each_keyframe() {
    let home = Home::flawed("none");
    let [] = home.script(&["flawed"], "tick 700");
    home.write("games/flawed.so", flawed("double"));
    home.forget_libraries();
    let [astray, back] = home.script(&[], "press replay-flawed;tick 600;state;tick 1;state");
    assert_eq!(
        [&astray["game"]["count"], &back["game"]["count"]],
        [1200, 602]
    );
}

#[test]
fn a_file_that_is_no_whole_recording_is_refused_with_the_cause() {
    let home = Home::new();
    let [] = home.script(&[ZUMA, RECORD].concat(), "tick 300;save a.sav");
    let whole = home.read("run.replay");
    home.write("cut.replay", &whole[..whole.len() - 30]);
    home.write("empty.replay", "");
    let [] = home.script(&["--record", "idle.replay"], "tick 5");
    let huge = fs::File::create(home.path("huge.replay")).unwrap();
    huge.set_len((256 << 20) + 1).unwrap();
    for (file, cause) in [
        (
            "cut.replay",
            "damaged or cut short; it replays exactly up to there, tick 300",
        ),
        ("empty.replay", "empty.replay: the file is damaged"),
        ("a.sav", "is not a recording"),
        ("idle.replay", "no game was played"),
        ("huge.replay", "larger than the limit of 256 MiB"),
        ("gone.replay", "there is no such file"),
    ] {
        verify(&home, file).assert_failed(1, cause);
    }
}

#[test]
fn a_recording_that_cannot_be_written_fails_the_call_and_a_failed_script_leaves_a_whole_one() {
    let home = Home::new();
    home.try_script(&["zuma", "--record", "gone/run.replay"], "tick 1")
        .assert_failed(1, "gone/run.replay");
    let failed = home.try_script(&[ZUMA, RECORD].concat(), "tick 70;state;nonsense");
    failed.assert_failed(1, "nonsense");
    let [last] = failed.answers();
    assert_replays_to(&home, "run.replay", &last);
}

#[test]
fn the_last_run_is_the_last_with_any_play_and_is_the_players_own() {
    let home = Home::new();
    let [launcher] = home.script(&[], "press game-zuma;tick 99;key Escape;press leave;state");
    assert!(launcher["widgets"]["replay-zuma"].is_null());
    let [] = home.script(ZUMA, "tick 50");
    let [last] = home.script(ZUMA, "tick 70;state");
    let [] = home.script(&["zuma"], "tick 99");
    let [] = home.script(&[], "press continue-zuma;tick 299");
    assert_replays_to(&home, LAST_RUN, &last);
    let [longer] = home.script(&[], "press continue-zuma;tick 300;state");
    assert_replays_to(&home, LAST_RUN, &longer);
    let [other] = home.script(&["--player", "Ann"], "state");
    assert!(other["widgets"]["replay-zuma"].is_null());
}

#[test]
fn the_last_run_is_watched_from_the_launcher_with_pause_speed_and_seeking() {
    let home = Home::new();
    let [early, middle, last] = home.script(
        ZUMA,
        "click left 400 130;tick 97;state;tick 900;state;rewind 400;tick 1000;state",
    );
    let recorded = home.read(LAST_RUN);
    let mut host = home.drive(&[]);
    let watched = host.after("press replay-zuma;tick 100");
    assert_eq!(
        (&watched["screen"], &watched["hash"]),
        (&json!("replay"), &early["hash"])
    );
    assert_mentions(&watched["sounds"], "shoot");

    let mut tick_after = |commands| host.after(commands)["tick"].clone();
    assert_eq!(tick_after("key Space;tick 50"), 100);
    assert_eq!(tick_after("key Right"), 400);
    assert_eq!(tick_after("key Left;key Left"), 0);
    assert_eq!(tick_after("key 4;key Space;tick 8"), 40);
    assert_eq!(tick_after("key 1;tick 8"), 45);
    // Half of its 2,000 ticks is where the rewind was.
    assert_eq!(
        host.after("key Space;key 2;press seek")["hash"],
        middle["hash"]
    );
    let jumped = host.after("key Space");
    assert_eq!(jumped["tick"], 602);
    assert_mentions(&jumped["notices"], "Here the game was rewound");
    assert_eq!(host.after("tick 2000")["hash"], last["hash"]);
    assert_eq!(
        host.after("key Space")["tick"],
        1,
        "at the end, play starts again"
    );
    assert_eq!(host.after("key Escape")["screen"], "launcher");
    assert_eq!(home.read(LAST_RUN), recorded);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs X")]
fn replay_opens_a_window_in_which_the_game_is_heard_and_escape_closes_it() {
    let home = Home::new();
    let [] = home.script(
        &[ZUMA, RECORD].concat(),
        "tick 60;click left 620 700;tick 30",
    );
    let mut desktop = Desktop::without_music(&home);
    desktop.open(desktop.command(&["replay", "run.replay"]));
    desktop.await_sounds(1);
    desktop.xdotool("key Escape");
    let host = desktop.host.as_mut().unwrap();
    assert!(eventually("the end", || host.try_wait().unwrap()).success());
}

#[test]
fn only_an_earlier_recording_is_written_over_and_only_by_a_call_that_plays() {
    let home = Home::new();
    let [] = home.script(&[ZUMA, RECORD].concat(), "tick 900;save a.sav");
    let (long, save) = (home.read("run.replay"), home.read("a.sav"));
    home.try_script(&["zuma", "--record", "a.sav"], "tick 1")
        .assert_failed(1, "it is not written over");
    home.run(&["play", "zuma", "--record", "run.replay", "--script", "gone"])
        .assert_failed(1, "gone");
    home.run(&["play", "zuma", "--record", "run.replay"])
        .assert_failed(1, "no display");
    assert_eq!((home.read("run.replay"), home.read("a.sav")), (long, save));
    let [last] = home.script(&[ZUMA, RECORD].concat(), "tick 9;state");
    assert_replays_to(&home, "run.replay", &last);
}

/// How many bytes a running host has written.
fn written_by(host: &Driver) -> u64 {
    let counts = fs::read_to_string(format!("/proc/{}/io", host.child.id())).unwrap();
    let (_, rest) = counts.split_once("wchar: ").unwrap();
    rest.lines().next().unwrap().parse().unwrap()
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux's tools")]
fn twenty_large_worlds_are_stored_once_and_play_beside_them_is_recorded_and_rescued() {
    const SIZE: usize = 7_500_000;
    let home = Home::new();
    let [] = home.script(&["ecosystem"], "tick 1");
    let written_in_play = || {
        let mut host = home.drive(&["ecosystem", "--level", "classic"]);
        host.after("tick 600");
        written_by(&host)
    };
    // Most of it is the libraries that workers get, whose size depends on the build.
    let without_worlds = written_in_play();
    for number in 0..20 {
        let world = format!("map = '.'\n# {number} {}", "x".repeat(SIZE));
        home.write(&format!("assets/ecosystem/levels/w{number}.toml"), world);
    }
    let (first, second) = (written_in_play(), written_in_play());
    assert_eq!(((first - second) as f64 / SIZE as f64).round(), 20.0);
    assert!(
        second < without_worlds + SIZE as u64,
        "{second} bytes, against {without_worlds}"
    );
    assert_eq!(home.stored(".toml").len(), 20);
    home.rescue();
    assert_eq!(home.runs(&["ecosystem"]).len(), 3);
    assert!(home.read("saves/player-1/ecosystem/last.replay").len() < 1 << 20);
}

#[test]
fn a_levels_copy_lasts_as_long_as_a_recording_names_it() {
    const LEVEL: &str = "assets/zuma/levels/meadow.toml";
    let home = Home::new();
    home.make_first_level_easy();
    let easy = String::from_utf8(home.read(LEVEL)).unwrap();
    let [] = home.script(&[], "tick 1");
    let [anns] = home.script(&[ZUMA, &["--player", "Ann"]].concat(), "tick 50;state");
    for edit in 1..=4 {
        home.write(LEVEL, format!("{easy}\n# {edit}"));
        let [] = home.script(ZUMA, "tick 50");
    }
    // Ann's, the last, and the one before it, which was in use when the last arrived.
    assert_eq!(home.stored(".toml").len(), 3);
    assert_replays_to(&home, "saves/player-2/zuma/last.replay", &anns);
}

#[test]
fn elsewhere_a_homes_recording_names_a_level_that_it_needs_and_lacks() {
    let (home, elsewhere) = (Home::new(), Home::new());
    let map = include_str!("../../../assets/tower-defence/levels/02-amberwood.toml");
    home.write("assets/tower-defence/levels/meadow.toml", map);
    let [last] = home.script(&["tower-defence"], "press play;press easy-1;tick 50;state");
    elsewhere.write(
        "run.replay",
        home.read("saves/player-1/tower-defence/last.replay"),
    );
    verify(&elsewhere, "run.replay").assert_failed(1, "meadow.toml, which this home does not have");
    elsewhere.write("assets/tower-defence/levels/any-name.toml", map);
    assert_replays_to(&elsewhere, "run.replay", &last);
}

#[test]
fn a_crash_replay_takes_the_players_levels_along_to_the_games_author() {
    let home = Home::flawed("panic");
    home.write("assets/flawed/levels/mine.toml", "# a level of my own");
    home.drive(&["flawed"]).after("tick 9;click right 9 99");
    let holds_level =
        |path| String::from_utf8_lossy(&home.read(path)).contains("a level of my own");
    assert!(holds_level("exports/flawed/crash.replay"));
    assert!(!holds_level("saves/player-1/flawed/last.replay"));
    verify(&home, "exports/flawed/crash.replay").assert_failed(1, "a right click");
}
