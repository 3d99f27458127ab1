//! The files that the host gives a game.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::symlink;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::Stdio;

use rustix::process::Signal;
use serde_json::json;

use super::home_with;
use crate::support::{Home, Outcome, signal};

fn furnished() -> Home {
    let home = home_with("none");
    let names = "map = 'map.png'\nup = '../outside.png'\nlink = 'link.png'\nnotes = 'notes.txt'";
    home.write("worlds/mine.toml", names);
    for name in [
        "worlds/map.png",
        "worlds/other.png",
        "worlds/notes.txt",
        "outside.png",
    ] {
        home.write(name, "hi");
    }
    symlink(home.path("outside.png"), home.path("worlds/link.png")).unwrap();
    home
}

fn run(home: &Home, arguments: &[&str], input: &str) -> Outcome {
    Outcome::of(home.command(&["hostile"]).args(arguments), input)
}

#[test]
fn a_command_reads_what_is_named_on_its_line_and_what_that_names_in_its_own_folder() {
    let home = furnished();
    let after_the_world = |path| {
        run(
            &home,
            &["--world=worlds/mine.toml"],
            &format!("open worlds/mine.toml\nopen {path}"),
        )
    };
    assert!(after_the_world("worlds/map.png").stdout.ends_with("\nhi\n"));
    for path in [
        "worlds/other.png",
        "worlds/notes.txt",
        "worlds/link.png",
        "worlds/../outside.png",
    ] {
        after_the_world(path).assert_failed(1, "only the files that are named on its command line");
    }
}

#[test]
fn a_command_writes_only_an_output_that_is_named_on_its_line_and_that_it_has_not_read() {
    let home = furnished();
    assert_eq!(run(&home, &["out"], "create out").status, Some(0));
    assert_eq!(home.read("out"), b"made");
    run(&home, &["out"], "create outside.png").assert_failed(1, "only the files that are named");
    run(
        &home,
        &["outside.png"],
        "open outside.png\ncreate outside.png",
    )
    .assert_failed(2, "reads it");
    assert_eq!(home.read("outside.png"), b"hi");
}

#[test]
fn a_commands_scratch_folder_goes_when_it_ends_or_is_interrupted() {
    let home = home_with("none");
    let file = run(&home, &[], "scratch a").stdout;
    assert!(file.ends_with("/a\n") && !Path::new(&file).parent().unwrap().exists());

    let mut command = home.command(&["hostile"]);
    let mut host = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = host.stdin.take().unwrap();
    writeln!(input, "scratch a").unwrap();
    let file = BufReader::new(host.stdout.take().unwrap())
        .lines()
        .next()
        .unwrap()
        .unwrap();
    assert!(Path::new(&file).exists());
    signal(host.id(), Signal::INT);
    assert_eq!(host.wait().unwrap().signal(), Some(Signal::INT.as_raw()));
    assert!(!Path::new(&file).parent().unwrap().exists());
}

#[test]
fn a_command_that_exits_gives_its_status_and_one_that_crashes_is_named() {
    assert_eq!(run(&home_with("command exit"), &[], "").status, Some(7));
    run(&home_with("command pointer"), &[], "").assert_failed(1, "hostile failed: it crashed");
}

#[test]
fn in_play_a_game_gets_what_its_level_names_and_the_recording_holds_it() {
    let home = home_with("none");
    home.write("assets/hostile/levels/mine.toml", "map = \"map.png\"");
    home.write("assets/hostile/levels/map.png", [7]);
    let [state] = home.script(&["hostile", "--record", "clip"], "tick 99;state");
    assert_eq!(state["game"]["map"], json!([7]));
    home.write("assets/hostile/levels/map.png", [8]);
    assert_eq!(home.run(&["replay", "clip", "--verify"]).status, Some(0));

    let [state] = furnished().script(&["hostile", "--level", "worlds/mine.toml"], "state");
    assert_eq!(state["game"]["map"], json!(b"hi"));
}
