//! A hostile answer or asset costs an error that names the plugin, and not the host.

use super::{TRIGGER, home_with};
use crate::support::{Desktop, Outcome, assert_mentions};

/// Returns the whole error.
fn assert_refused(orders: &str, cause: &str) -> String {
    let script = format!("tick 200;{TRIGGER};frames 1;state;press go-back;frames 1;state");
    let [_, error, _, back] = home_with(orders)
        .try_script(&["hostile"], &script)
        .answers();
    assert_mentions(&error["error"], "The game hostile failed");
    assert_mentions(&error["error"], cause);
    assert_eq!(back["screen"], "game", "{orders}");
    error["error"].to_string()
}

#[test]
fn a_message_past_a_limit_is_refused() {
    assert_refused("tick many", "more than the limit of 50000 items");
    assert_refused("tick large", "larger than the limit of 65536 KiB");
    assert_refused("tick name", "longer than the limit of 1024 bytes");
    assert_refused("draw many", "more than the limit of 250000 items");
    assert_refused("draw words", "nested too deeply");
    assert_refused("draw layers", "layers more than 16 deep");
}

#[test]
fn a_picture_that_would_take_minutes_is_given_up() {
    assert_refused("draw slow", "decodes the sprite slow failed: it hangs");
    // It needs ever more memory too, and the machine's speed decides which limit it meets first.
    let error = assert_refused("draw layered", "decodes the sprite layered failed");
    let limits = ["it hangs", "it ran out of memory"];
    assert!(limits.iter().any(|it| error.contains(it)), "{error}");
    assert_refused("draw overdraw", "its picture takes over 5 seconds");
}

#[test]
fn a_message_that_grows_tenfold_with_each_nesting_is_only_cut_short() {
    let [_, state] =
        home_with("draw message").script(&["hostile"], &format!("{TRIGGER};frames 1;state"));
    assert_eq!(state["screen"], "game");
}

#[test]
fn a_sound_that_would_take_minutes_is_given_up() {
    let home = home_with("tick sound");
    let desktop = Desktop::new(&home);
    let mut command = desktop.command(&["play", "hostile", "--script", "-", "--window"]);
    let [error] = Outcome::of(&mut command, &format!("{TRIGGER}\nstate")).answers();
    assert_mentions(
        &error["error"],
        "decodes the sound endless failed: it hangs",
    );
}
