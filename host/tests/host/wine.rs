//! The Windows archive under Wine. `scripts/test-windows` builds it, and runs these.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs};

use serde_json::Value;

use crate::promises::release_1::{GAMES, assert_verdict, fixture};
use crate::promises::{copy, read_json};
use crate::support::{
    Desktop, Driver, Home, Outcome, ZUMA, assert_includes, assert_mentions, centre, eventually,
    patched,
};

/// An unpacked archive, which is its own home.
struct Windows(Home);

fn given(variable: &str) -> PathBuf {
    env::var_os(variable)
        .expect("scripts/test-windows sets it")
        .into()
}

/// A plugin or a tool that was built for Windows.
fn built(file: &str) -> Vec<u8> {
    fs::read(given("IGROTEKA_WINDOWS_BUILT").join(file)).unwrap()
}

fn flawed(flaw: &str) -> Vec<u8> {
    patched(
        built("flawed.dll"),
        "flaw:none        ",
        &format!("flaw:{flaw:12}"),
    )
}

fn files_in(folder: &Path) -> usize {
    let entries = folder.read_dir().unwrap().map(Result::unwrap);
    let count = |entry: fs::DirEntry| match entry.file_type().unwrap() {
        kind if kind.is_dir() => files_in(&entry.path()),
        kind => kind.is_file().into(),
    };
    entries.map(count).sum()
}

impl Windows {
    fn new() -> Self {
        let home = Home::new();
        copy(&given("IGROTEKA_WINDOWS_UNPACKED"), &home.path(""));
        Self(home)
    }

    fn in_wine(mut wine: Command, arguments: &[&str]) -> Command {
        wine.envs(env::vars_os().filter(|(name, _)| name.as_encoded_bytes().starts_with(b"WINE")));
        wine.env_remove("IGROTEKA_HOME").args(arguments);
        wine
    }

    fn command(&self, arguments: &[&str]) -> Command {
        Self::in_wine(self.0.launch("wine"), arguments)
    }

    fn run(&self, arguments: &[&str], input: &str) -> Outcome {
        let mut command = self.command(&["igroteka.exe", "--lang", "en"]);
        Outcome::of(command.args(arguments), &input.replace(';', "\n"))
    }

    #[track_caller]
    fn script<const N: usize>(&self, play: &[&str], script: &str) -> [Value; N] {
        let outcome = self.run(&[&["play", "--script", "-"], play].concat(), script);
        assert_eq!((outcome.status, outcome.stderr.as_str()), (Some(0), ""));
        outcome.answers()
    }

    fn drive(&self, play: &[&str]) -> Driver {
        Driver::spawn(
            self.command(&["igroteka.exe", "play", "--script", "-"])
                .args(play),
        )
    }
}

#[test]
#[ignore = "scripts/test-windows runs it"]
fn the_same_input_gives_the_same_hash_and_saves_and_recordings_cross_both_ways() {
    for game in &GAMES[..4] {
        let (windows, linux) = (Windows::new(), Home::new());
        let play = [game, "--level", "1", "--seed", "5", "--record", "run"];
        let clicks = (0..60).map(|it| {
            format!(
                "click left {} {};tick 20;",
                200 + it * 97 % 700,
                150 + it * 61 % 450
            )
        });
        let script = String::from_iter(clicks) + "key R;tick 600;save s.sav;screenshot s.png;state";
        let ([here], [there]) = (linux.script(&play, &script), windows.script(&play, &script));
        assert_eq!(
            (&here["hash"], &here["game"]),
            (&there["hash"], &there["game"]),
            "{game}"
        );

        for file in ["s.sav", "run"] {
            linux.write(&format!("crossed-{file}"), windows.0.read(file));
            windows
                .0
                .write(&format!("crossed-{file}"), linux.read(file));
        }
        let script = "load crossed-s.sav;tick 300;state";
        let ([here], [there]) = (
            linux.script(&[game], script),
            windows.script(&[game], script),
        );
        assert_eq!(here["hash"], there["hash"], "{game}");
        let verify = ["replay", "crossed-run", "--verify"];
        for verified in [linux.run(&verify), windows.run(&verify, "")] {
            assert_eq!(verified.status, Some(0), "{game}: {}", verified.stderr);
        }
    }
}

#[test]
#[ignore = "scripts/test-windows runs it"]
fn a_recording_with_a_level_of_the_players_own_crosses_to_linux() {
    let (windows, linux) = (Windows::new(), Home::new());
    windows.0.make_first_level_easy();
    let [won] = windows.script(
        &[ZUMA, &["--record", "run"]].concat(),
        "tick 120;click left 220 200;tick 600;state",
    );
    assert_eq!(won["game"]["phase"], "won");
    linux.write("run", windows.0.read("run"));
    let verified = linux.run(&["replay", "run", "--verify"]);
    assert_eq!(verified.status, Some(0), "{}", verified.stderr);
}

#[test]
#[ignore = "scripts/test-windows runs it"]
fn every_fixture_opens() {
    let windows = Windows::new();
    copy(&fixture("moments"), &windows.0.path("moments"));
    for game in &GAMES[..4] {
        let mut host = windows.drive(&[game]);
        for file in fixture(&format!("moments/{game}"))
            .read_dir()
            .unwrap()
            .map(|it| it.unwrap().path())
        {
            if file.extension().unwrap() == "sav" {
                let name = format!("moments/{game}/{}", file.file_name().unwrap().display());
                assert_includes(
                    &host.after(&format!("load {name}")),
                    &read_json(&file.with_extension("json")),
                    &name,
                );
            }
        }
        let verified = windows.run(
            &[
                "replay",
                &format!("moments/{game}/minute.replay"),
                "--verify",
            ],
            "",
        );
        assert_verdict(game, &verified);
    }

    let windows = Windows::new();
    copy(&fixture("home"), &windows.0.path(""));
    windows.0.write("games/starter.dll", built("starter.dll"));
    let [] = windows.script(&[], "press confirm");
    for game in GAMES {
        let verified = windows.run(
            &[
                "replay",
                &format!("saves/player-1/{game}/last.replay"),
                "--verify",
            ],
            "",
        );
        assert_verdict(game, &verified);
        let mut home_language = windows.drive(&[]);
        let opened = home_language.after(&format!("press continue-{game}"));
        assert_includes(&opened, &read_json(&fixture("expected.json"))[game], game);
        home_language.finish();
    }

    let windows = Windows::new();
    copy(&fixture("two-runs"), &windows.0.path(""));
    let script =
        "load saves/player-1/zuma/auto.sav;state;load saves/player-1/zuma/earlier.sav;state";
    assert_eq!(
        windows
            .script(&["zuma"], script)
            .map(|it| it["tick"].clone()),
        [250, 890]
    );
}

#[test]
#[ignore = "scripts/test-windows runs it"]
fn a_plugin_that_is_dropped_in_runs_once_it_is_trusted_and_one_that_is_rebuilt_takes_over() {
    let windows = Windows::new();
    let mut host = windows.drive(&[]);
    assert!(host.after("tick 1")["widgets"]["game-zuma"].is_object());
    windows.0.write("games/starter.dll", built("starter.dll"));
    assert_mentions(
        &host.after("tick 60")["refused"],
        "cannot keep it from your files",
    );
    assert_eq!(
        host.after("press confirm;press game-starter;tick 60")["playing"],
        "starter"
    );
    host.finish();

    windows.0.write("build/flawed.dll", flawed("none"));
    let mut host = windows.drive(&["build/flawed.dll"]);
    host.after("tick 10");
    windows
        .0
        .write("build/flawed.dll", [flawed("none"), vec![0]].concat());
    let reloaded = host.after("tick 60");
    assert_mentions(&reloaded["notices"], "goes on in its new code");
    assert_eq!(reloaded["tick"], 70);
}

#[test]
#[ignore = "scripts/test-windows runs it"]
fn a_crash_or_a_hang_costs_an_error_screen_with_a_way_back() {
    let windows = Windows::new();
    for (flaw, cause) in [
        ("panic", "a right click"),
        ("abort", "it crashed"),
        ("overflow", "overflowed its stack"),
        ("loop", "it hangs"),
    ] {
        windows.0.write("flawed.dll", flawed(flaw));
        let script = "tick 400;click right 9 99;state;press go-back;state";
        let [stopped, resumed] = windows
            .run(&["play", "flawed.dll", "--script", "-"], script)
            .answers();
        assert_mentions(&stopped["error"], cause);
        assert_eq!([&stopped["screen"], &resumed["screen"]], ["error", "game"]);
    }
}

#[test]
#[ignore = "scripts/test-windows runs it"]
fn the_commands_print_and_give_their_status_through_either_twin() {
    let windows = Windows::new();
    let study = [
        "ecosystem",
        "--seeds",
        "1..3",
        "--turns",
        "50",
        "--format",
        "csv",
    ];
    for twin in ["igroteka.exe", "igroteka.com"] {
        let run = |arguments: &[&str]| Outcome::of(windows.command(&[twin]).args(arguments), "");
        assert_eq!(run(&study).stdout, Home::new().run(&study).stdout);
        run(&["play", "chess", "--lang", "en"]).assert_failed(2, "there is no game");
    }
    let logged = windows.run(&["ecosystem", "--turns", "1", "--log", "log.csv"], "");
    assert_eq!((logged.status, logged.stdout.as_str()), (Some(0), ""));
    assert!(windows.0.read("log.csv").ends_with(b"\n"));
    let advice = windows.run(&["new", "moles"], "").stdout;
    assert!(
        advice.contains(r"igroteka play target\debug\moles.dll"),
        "{advice}"
    );
}

#[test]
#[ignore = "scripts/test-windows runs it"]
fn the_executable_opens_no_console_and_has_an_icon_a_version_and_only_the_systems_libraries() {
    use object::Object;
    use object::read::pe::{ImageOptionalHeader, PeFile64};
    let windows = Windows::new();
    let bytes = windows.0.read("igroteka.exe");
    let executable = PeFile64::parse(&*bytes).unwrap();
    let subsystem = executable.nt_headers().optional_header.subsystem();
    assert_eq!(subsystem, object::pe::IMAGE_SUBSYSTEM_WINDOWS_GUI);
    let resources = executable
        .data_directories()
        .resource_directory(&*bytes, &executable.section_table());
    let kinds = resources
        .unwrap()
        .unwrap()
        .root()
        .unwrap()
        .entries
        .iter()
        .filter_map(|it| it.name_or_id().id());
    let expected = [
        object::pe::RT_ICON,
        object::pe::RT_GROUP_ICON,
        object::pe::RT_VERSION,
        object::pe::RT_MANIFEST,
    ];
    assert_eq!(Vec::from_iter(kinds), expected);
    // MinGW's own libraries all begin so, and Windows has none of them.
    assert!(
        executable
            .imports()
            .unwrap()
            .iter()
            .all(|it| !it.library().starts_with(b"lib"))
    );
}

#[test]
#[ignore = "scripts/test-windows runs it"]
fn a_save_outlasts_a_scanners_grip() {
    let windows = Windows::new();
    let mut host = windows.drive(ZUMA);
    host.after("tick 10;key F5");
    windows.0.write("scanner.exe", built("scanner.exe"));
    let mut scanner = windows.command(&["scanner.exe", "saves/player-1/zuma/quick.sav"]);
    let start = Instant::now();
    let mut scanner = scanner.stdout(Stdio::piped()).spawn().unwrap();
    std::io::Read::read_exact(scanner.stdout.as_mut().unwrap(), &mut [0]).unwrap();
    let saved = host.after("tick 10;keydown F5");
    assert!(
        start.elapsed().as_secs() >= 2,
        "the scanner held nothing up"
    );
    assert!(scanner.wait().unwrap().success());
    assert_eq!(host.complaints(), "");
    assert_eq!(
        host.after("tick 50;load saves/player-1/zuma/quick.sav")["tick"],
        saved["tick"].as_u64().unwrap() - 1
    );
}

#[test]
#[ignore = "scripts/test-windows runs it"]
fn in_its_window_a_player_clicks_through_to_a_game_and_saves_and_no_library_is_left_behind() {
    let users = given("WINEPREFIX").join("drive_c/users");
    let before = files_in(&users);
    let windows = Windows::new();
    let [launcher, menu, levels] =
        windows.script(&[], "state;press game-zuma;state;press play;state");
    let mut desktop = Desktop::without_music(&windows.0);
    desktop.open(Windows::in_wine(desktop.launch("wine"), &["igroteka.exe"]));
    for (step, (screen, widget)) in [(launcher, "game-zuma"), (menu, "play"), (levels, "level-1")]
        .iter()
        .enumerate()
    {
        desktop.click(1, centre(screen, widget));
        desktop.await_sounds(step + 1);
    }
    desktop.click(2, [620, 700]);
    assert!(desktop.peek("zuma")["game"]["recharge_ticks"].as_u64() > Some(0));
    assert!(files_in(&users) > before, "its copies are elsewhere");
    desktop.xdotool("key alt+F4");
    eventually("the autosave", || {
        windows
            .0
            .path("saves/player-1/zuma/auto.sav")
            .exists()
            .then_some(())
    });
    assert!(desktop.host.take().unwrap().wait().unwrap().success());
    assert_eq!(files_in(&users), before);
}
