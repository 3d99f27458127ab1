//! The fixtures of release 1.0.

mod home;
mod moments;
mod plugins;

use std::path::PathBuf;

use super::{copy, fixtures};
use crate::support::{Home, Outcome};

pub const GAMES: [&str; 5] = [
    "zuma",
    "tower-defence",
    "shortlines",
    "ecosystem",
    "starter",
];

/// They play or score differently now. So their recordings play, but do not verify.
const CHANGED_GAMES: [&str; 3] = ["zuma", "tower-defence", "shortlines"];

/// What `replay --verify` must say of a game's recording from 1.0.
#[track_caller]
pub fn assert_verdict(game: &str, verified: &Outcome) {
    match CHANGED_GAMES.contains(&game) {
        true => verified.assert_failed(1, &format!("{game} 1.0.0")),
        false => assert_eq!(verified.status, Some(0), "{}", verified.stderr),
    }
}

pub fn fixture(path: &str) -> PathBuf {
    fixtures("1.0").join(path)
}

fn old_home() -> Home {
    let home = Home::with("starter");
    copy(&fixture("home"), &home.path(""));
    home
}
