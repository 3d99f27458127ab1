//! What was stored with a release, or written against one, still works. See `tests/fixtures`.

mod home;
mod moments;
mod plugins;

use std::fs;
use std::path::{Path, PathBuf};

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
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/fixtures/1.0")
        .join(path)
}

/// Gives frozen manifests their names back on the way.
pub fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in from.read_dir().unwrap().map(Result::unwrap) {
        let to = to.join(
            entry
                .file_name()
                .to_str()
                .unwrap()
                .trim_end_matches(".frozen"),
        );
        match entry.path().is_dir() {
            true => copy(&entry.path(), &to),
            false => fs::write(to, fs::read(entry.path()).unwrap()).unwrap(),
        }
    }
}

fn old_home() -> Home {
    let home = Home::with("starter");
    copy(&fixture("home"), &home.path(""));
    home
}
