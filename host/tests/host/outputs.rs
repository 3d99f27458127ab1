//! Files that the user names for output: a slip in the name destroys nothing.

use std::fs;

use crate::support::{Home, ZUMA};

const WORLD: &str = "assets/ecosystem/levels/mine.toml";
const RECORDING: &str = "saves/player-1/zuma/last.replay";

/// A home with something precious of each kind, and their paths.
fn furnished() -> (Home, [&'static str; 9]) {
    let home = Home::new();
    let [] = home.script(
        &[ZUMA, &["--record", "clip"]].concat(),
        "tick 9;key F5;save copy;key F11",
    );
    home.write(WORLD, "map = '.'");
    home.write("EMPTY.TOML", "");
    home.write("damaged.sav", "x");
    #[cfg(unix)]
    std::os::unix::fs::symlink(home.path(WORLD), home.path("link")).unwrap();
    #[cfg(windows)]
    std::os::windows::fs::symlink_file(home.path(WORLD), home.path("link")).unwrap();
    let save = "saves/player-1/zuma/quick.sav";
    (
        home,
        [
            save,
            "copy",
            "clip",
            RECORDING,
            WORLD,
            "link",
            "EMPTY.TOML",
            "damaged.sav",
            "saves/settings.dat",
        ],
    )
}

#[test]
fn no_log_or_screenshot_replaces_a_save_a_recording_or_a_level() {
    let (home, precious) = furnished();
    for path in precious {
        let before = home.read(path);
        (home.run(&["ecosystem", "--turns", "1", "--seed", "1", "--log", path]))
            .assert_failed(1, "not written over");
        (home.try_script(&[], &format!("screenshot {path}"))).assert_failed(1, "not written over");
        assert_eq!(home.read(path), before, "{path}");
    }
}

#[test]
fn save_replaces_only_a_save_and_record_only_a_recording_outside_the_homes_own() {
    let (home, precious) = furnished();
    home.write("notes.txt", "my notes");
    for path in precious.into_iter().chain(["notes.txt"]) {
        let before = home.read(path);
        if !before.starts_with(b"IGROSAVE") {
            (home.try_script(&["zuma"], &format!("save {path};save {path}")))
                .assert_failed(1, "not written over");
        }
        if path != "clip" {
            (home.try_script(&["zuma", "--record", path], "tick 1"))
                .assert_failed(1, "not written over");
        }
        assert_eq!(home.read(path), before, "{path}");
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux's tools")]
fn save_spares_a_file_with_its_backups_name_and_a_device() {
    let (home, _) = furnished();
    home.write("copy.bak", "my notes");
    (home.try_script(&["zuma"], "save copy")).assert_failed(1, "copy.bak: it is not a save");
    assert_eq!(home.read("copy.bak"), b"my notes");

    assert!(
        home.launch("mkfifo")
            .arg("pipe")
            .status()
            .unwrap()
            .success()
    );
    (home.try_script(&["zuma"], "save pipe")).assert_failed(1, "not an ordinary file");
}

#[test]
fn each_output_replaces_an_empty_file_and_an_earlier_one_of_its_own_kind() {
    let home = Home::new();
    let names = ["a.sav", "a.png", "a.replay", "a.dat"];
    names.iter().for_each(|name| home.write(name, ""));
    let [first, second] = ["50", "90"].map(|ticks| {
        let play = [ZUMA, &["--record", "a.replay"]].concat();
        let [] = home.script(&play, &format!("tick {ticks};save a.sav;screenshot a.png"));
        let logged = home.run(&[
            "ecosystem",
            "--turns",
            "1",
            "--seed",
            ticks,
            "--log",
            "a.dat",
        ]);
        assert_eq!(logged.status, Some(0));
        names.map(|name| home.read(name))
    });
    assert!(
        first
            .iter()
            .zip(&second)
            .all(|(a, b)| !a.is_empty() && a != b)
    );
}

#[test]
fn a_call_that_plays_no_game_keeps_the_earlier_recording_and_says_so() {
    let (home, _) = furnished();
    let before = fs::read(home.path("clip")).unwrap();
    for (game, script) in [(&[][..], "tick 60"), (ZUMA, "state")] {
        let outcome = home.try_script(&[game, &["--record", "clip"]].concat(), script);
        outcome.assert_failed(0, "the earlier recording is kept");
        assert_eq!(home.read("clip"), before);
    }
}

#[test]
fn a_new_recording_of_a_game_that_never_ticked_still_verifies() {
    let home = Home::new();
    let [_] = home.script(&[ZUMA, &["--record", "clip"]].concat(), "state");
    assert_eq!(home.run(&["replay", "clip", "--verify"]).status, Some(0));
}

#[test]
fn two_hosts_cannot_record_into_one_file() {
    let (home, play) = (Home::new(), [ZUMA, &["--record", "clip"]].concat());
    let mut first = home.drive(&play);
    first.after("tick 70");
    (home.try_script(&play, "tick 1")).assert_failed(1, "another Igroteka is writing to it");
    first.finish();
    assert_eq!(home.run(&["replay", "clip", "--verify"]).status, Some(0));
}
