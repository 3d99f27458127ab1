//! Replacing a library while its game runs.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Driver, Home, ZUMA, assert_mentions, bundled, flawed, library, patched};

const FILE: &str = "games/flawed.so";
/// Half a second, which leaves the other half for loading.
const SOON: &str = "tick 30";

/// By how much the count rises in a tick.
fn pace(host: &mut Driver) -> u64 {
    let count = |state: Value| state["game"]["count"].as_u64().unwrap();
    let before = count(host.after("tick 1"));
    count(host.after("tick 1")) - before
}

#[test]
fn play_goes_on_from_the_same_state_in_the_new_code() {
    let home = Home::flawed("none");
    let mut host = home.drive(&["flawed", "--record", "run.replay"]);
    let before = host.after("tick 100;click left 9 99;key Escape");
    home.write(FILE, flawed("double"));
    let after = host.after(SOON);
    assert_eq!(
        (&after["screen"], &after["hash"]),
        (&json!("pause"), &before["hash"])
    );
    assert_mentions(&after["notices"], "Flawed goes on in its new code");
    assert_eq!(
        (&after["history"], &after["rewound"]),
        (&json!(0), &json!(false))
    );
    host.send("press resume");
    assert_eq!(pace(&mut host), 2);

    home.write(FILE, flawed("none"));
    host.send(SOON);
    assert_eq!(pace(&mut host), 1);
    host.finish();
    assert_eq!(
        home.run(&["replay", "run.replay", "--verify"]).status,
        Some(0)
    );
    home.run(&["replay", "run.replay", "--verify", "--installed"])
        .assert_failed(1, "A library was replaced while it was recorded");
}

#[test]
fn a_bad_file_or_an_unfit_state_leaves_the_old_code_running_with_a_message() {
    let home = Home::flawed("double");
    let mut host = home.drive(&["flawed"]);
    host.after("tick 1");
    for (content, cause) in [
        (b"text".to_vec(), "flawed.so: not a library"),
        (flawed("none")[..100_000].to_vec(), "only partly copied"),
        (library("outdated"), "an incompatible SDK"),
        (flawed("reshaped"), "it cannot go on from the present state"),
        (flawed("blind"), "cannot draw"),
    ] {
        home.write(FILE, content);
        let state = host.after(SOON);
        assert_mentions(&state["notices"][0], "The old code keeps running");
        assert_mentions(&state["notices"][0], cause);
        assert_eq!(pace(&mut host), 2);
    }
    home.write(FILE, flawed("none"));
    host.send(SOON);
    assert_eq!(pace(&mut host), 1);
}

#[test]
fn a_file_that_is_still_being_written_or_is_gone_or_is_anothers_changes_nothing() {
    let home = Home::flawed("double");
    let mut host = home.drive(&["flawed"]);
    host.after("tick 1");
    for length in 1..6 {
        home.write(FILE, &flawed("none")[..1000 * length]);
        assert_eq!(host.after("tick 15")["notices"], json!([]));
    }
    fs::remove_file(home.path(FILE)).unwrap();
    home.install("starter", "libstarter.so");
    assert_eq!(host.after("tick 60")["notices"], json!([]));
    assert_eq!(pace(&mut host), 2);
}

#[test]
fn a_library_takes_over_from_a_bundled_game_which_does_not_take_it_back() {
    let home = Home::new();
    let mut host = home.drive(ZUMA);
    host.after("tick 100");
    home.write(
        "games/zuma.so",
        patched(bundled("zuma"), "title = Zuma 17", "title = Zuma 18"),
    );
    let state = host.after(SOON);
    assert_eq!(state["notices"], json!(["Zuma 18 goes on in its new code"]));
    let [undisturbed] = Home::new().script(ZUMA, "tick 130;state");
    assert_eq!(state["hash"], undisturbed["hash"]);

    home.write("games/zuma.so", "text");
    let spoilt = host.after(&format!("tick 300;{SOON}"));
    assert_eq!(
        spoilt["history"].as_u64().map(|ticks| ticks > 330),
        Some(true)
    );
}

#[test]
fn an_add_on_of_the_running_game_is_reloaded_too() {
    let home = Home::with("burrow");
    let mut host = home.drive(&["ecosystem", "--level", "1", "--seed", "1"]);
    host.after("tick 100");
    let renamed = patched(library("burrow"), "title = Burrow", "title = Warren");
    home.write("games/libburrow.so", renamed);
    assert_eq!(
        host.after(SOON)["notices"],
        json!(["Warren goes on in its new code"])
    );

    home.write("games/libburrow.so", "text");
    let saved = host.after(&format!("{SOON};save a.sav"));
    assert_eq!(
        host.after("tick 9;load a.sav")["hash"],
        saved["hash"],
        "it keeps the add-on"
    );
}
