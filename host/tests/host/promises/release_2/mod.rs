//! The fixtures of release 2.0.

mod home;
mod plugins;

use std::path::PathBuf;

use super::{assert_opens_whole, fixtures, saves_in};
use crate::support::{Home, Outcome, assert_mentions};

const GAMES: [&str; 4] = ["zuma", "tower-defence", "shortlines", "ecosystem"];

fn fixture(path: &str) -> PathBuf {
    fixtures("2.0").join(path)
}

#[test]
fn a_save_of_each_new_mode_and_page_opens_whole() {
    for (game, count) in GAMES.into_iter().zip([9, 6, 6, 3]) {
        let saves = saves_in(&fixture(&format!("moments/{game}")));
        assert_eq!(saves.len(), count, "{game}");
        saves.iter().for_each(|save| assert_opens_whole(game, save));
    }
}

#[test]
fn each_games_recording_verifies() {
    for game in GAMES {
        let file = fixture(&format!("recordings/{game}.replay"));
        let verified = Home::new().run(&["replay", file.to_str().unwrap(), "--verify"]);
        assert_eq!(verified.status, Some(0), "{}", verified.stderr);
    }
}

#[test]
fn its_script_runs() {
    let home = Home::new();
    let mut command = home.command(&["play", "--seed", "1", "--script", "tour.script"]);
    let [shot, paused] = Outcome::of(command.current_dir(fixture("")), "").answers();
    assert!(shot["game"]["king"].is_object());
    assert_mentions(&shot["sounds"], "shoot");
    assert_eq!(paused["screen"], "pause");
}
