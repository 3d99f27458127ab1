//! `igroteka check`: what we ship passes, and each faulty plugin fails for its own reason.

use crate::support::{Home, Outcome, bundled, flawed, library, patched};

const TRIALS: [&str; 6] = [
    "it loads and starts",
    "random input causes no fault",
    "the same input gives the same state",
    "a save loads, and goes on identically",
    "truncated and random states are refused",
    "its assets parse, and those that it names exist",
];
/// Only an add-on has this trial, before the last.
const ACTED: &str = "ok      each of its rules acts in a level made for it\n";

fn check(plugin: Vec<u8>) -> Outcome {
    let home = Home::new();
    home.write("plugin.so", plugin);
    let outcome = home.run(&["check", "plugin.so"]);
    assert!(!home.path("saves").exists(), "checking stores nothing");
    outcome
}

#[track_caller]
fn assert_passes(plugin: Vec<u8>) {
    let outcome = check(plugin);
    assert_eq!((outcome.status, outcome.stderr.as_str()), (Some(0), ""));
    assert_eq!(
        outcome.stdout.replace(ACTED, ""),
        TRIALS.map(|it| format!("ok      {it}\n")).concat()
    );
}

/// It passes the trials before this one, and says what is wrong and what to mend.
#[track_caller]
fn assert_fails(plugin: Vec<u8>, trial: usize, cause: &str, remedy: &str) {
    let outcome = check(plugin);
    outcome.assert_failed(1, cause);
    outcome.assert_failed(1, "igroteka: plugin.so: ");
    let (_, advice) = outcome.stderr.split_once("\nTo mend it: ").unwrap();
    assert!(advice.contains(remedy), "{advice}");
    let passed = TRIALS[..trial].iter().map(|it| format!("ok      {it}\n"));
    let expected = String::from_iter(passed) + "FAILED  " + TRIALS[trial] + "\n";
    assert_eq!(outcome.stdout.replace(ACTED, ""), expected);
}

#[test]
fn the_five_games_pass() {
    for game in ["zuma", "tower_defence", "shortlines", "ecosystem"] {
        assert_passes(bundled(game));
    }
    assert_passes(library("starter"));
}

#[test]
fn the_bundled_objects_and_one_whose_kind_no_world_scatters_pass() {
    for object in [bundled("thorn"), bundled("trap"), library("bridge")] {
        assert_passes(object);
    }
}

#[test]
fn the_windmill_passes_until_it_lacks_a_picture_or_has_a_mistake_in_its_figures() {
    assert_passes(library("windmill"));
    let patch = |from, to| check(patched(library("windmill"), from, to));
    patch("tower-windmill-3.svg", "tower-windmill-4.svg")
        .assert_failed(1, "the sprite windmill:tower-windmill-3 is missing");
    let mistyped = patch("'homing'", "'homign'");
    mistyped.assert_failed(1, "FIGURES:3: ");
    mistyped.assert_failed(1, "To mend it: correct what the game objects to");
}

#[test]
fn the_dye_passes_until_it_lacks_its_badge_its_words_or_its_sound() {
    assert_passes(library("dye"));
    let patch = |from, to| check(patched(library("dye"), from, to));
    patch("power.svg", "poker.svg").assert_failed(1, "the sprite dye:power is missing");
    patch("power-help = P", "power-hemp = P").assert_failed(1, "dye:power-help is missing");
    patch("power = [", "poker = [").assert_failed(1, "the sound dye:power is missing");
}

#[test]
fn an_object_fails_for_a_rule_that_never_acts() {
    let outcome = check(patched(library("nest"), "sparrow", "sparrew"));
    outcome.assert_failed(1, "its rule \"build\" did not act");
    assert!(outcome.stdout.ends_with(&ACTED.replace("ok    ", "FAILED")));
}

#[test]
fn the_flawed_game_passes_until_it_is_given_a_flaw() {
    assert_passes(flawed("none"));
}

#[test]
fn a_wrong_layout_fails_to_load() {
    assert_fails(
        library("outdated"),
        0,
        "an incompatible SDK",
        "built with the SDK",
    );
}

#[test]
fn a_mistake_in_a_built_in_level_is_blamed_on_that_file() {
    let mistyped = patched(bundled("zuma"), "frog = [620, 390]", "frog = [620, 3g0]");
    assert_fails(mistyped, 0, "3g0", "that level's file");
}

#[test]
fn a_panic_is_reported_with_its_tick_and_its_line() {
    let cause = "a right click (host/tests/plugins/flawed/src/lib.rs:";
    assert_fails(flawed("panic"), 1, cause, "correct the code at that place");
    check(flawed("panic")).assert_failed(1, "seed 1, tick ");
    assert_fails(flawed("blind"), 1, "cannot draw", "correct the code");
}

#[test]
fn an_abort_ends_only_the_child() {
    assert_fails(flawed("abort"), 1, "SIGABRT", "look for abort");
}

#[test]
fn an_endless_loop_is_given_up_on() {
    assert_fails(flawed("loop"), 1, "it hangs", "a loop that never ends");
}

#[test]
fn hidden_state_is_found_within_a_process_and_between_two() {
    assert_fails(
        flawed("global"),
        2,
        "the state is not what it was",
        "static variables",
    );
    assert_fails(flawed("process"), 2, "in another process", "read no clock");
}

#[test]
fn a_field_that_is_left_out_of_the_save_is_found() {
    assert_fails(flawed("unsaved"), 3, "is not what it was", "#[serde(skip)]");
    assert_fails(
        flawed("reshaped"),
        3,
        "it refuses its own save",
        "save every field",
    );
}

#[test]
fn a_game_that_takes_a_truncated_state_fails() {
    assert_fails(
        flawed("lenient"),
        4,
        "accepts a truncated state",
        "no default",
    );
}

#[test]
fn a_missing_or_broken_asset_is_named() {
    let remedy = "add each to the assets folder";
    assert_fails(flawed("sprite"), 5, "the sprite nowhere is missing", remedy);
    assert_fails(flawed("sound"), 5, "the sound nowhere is missing", remedy);
    for (flaw, cause) in [
        (
            "music",
            "the music luncher is missing (the nearest is launcher)",
        ),
        ("layer", "music/launcher.toml: it has no layer drums"),
        (
            "ambience",
            "the sound clock is missing (the nearest is click)",
        ),
    ] {
        assert_fails(flawed(flaw), 5, cause, remedy);
    }
    let stray = patched(library("starter"), "cover.svg", "cover.psd");
    assert_fails(stray, 5, "sprites/cover.psd: nothing can read it", remedy);
    let broken = patched(library("starter"), "<!-- Body -->", "<!-- Body    ");
    assert_fails(broken, 5, "the sprite mole", remedy);
    let wordless = patched(library("starter"), "status = ", "statue = ");
    assert_fails(wordless, 5, "the message status is missing", remedy);
}

#[test]
fn an_object_fails_for_a_wrong_deed_for_hidden_state_and_for_a_missing_sprite() {
    assert_fails(
        library("rogue"),
        1,
        "fish cannot live on land",
        "correct what the game objects to",
    );
    assert_fails(
        library("hoarder"),
        2,
        "the state is not what it was",
        "static variables",
    );
    let markless = patched(library("burrow"), "mark-dig.svg", "mark-dug.svg");
    assert_fails(
        markless,
        5,
        "the sprite burrow:mark-dig is missing",
        "assets folder",
    );
}

#[test]
fn what_is_no_plugin_is_named() {
    Home::new()
        .run(&["check", "gone.so"])
        .assert_failed(1, "gone.so: there is no such file");
    assert_fails(b"text".to_vec(), 0, "not a library", "a cdylib crate");
}
