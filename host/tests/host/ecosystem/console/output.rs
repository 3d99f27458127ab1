//! Where a log goes, and how it ends when the run is cut short.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use super::{CELL, home_with};
use crate::ecosystem::{items, json_lines};
use crate::support::Home;

#[test]
fn the_limit_ends_the_run_with_status_1_and_the_log_whole_up_to_there() {
    let home = Home::new();
    let outcome = home.ecosystem("--seed 1 --turns 9999 --limit 300 --format jsonl");
    let turns = json_lines(&outcome.stdout);
    outcome.assert_failed(
        1,
        &format!("turn {} would pass the limit of 300 objects", turns.len()),
    );
    let unlimited = home.turns(&format!("--seed 1 --turns {}", turns.len()));
    assert_eq!(turns, unlimited[..turns.len()]);
    assert!(items(&unlimited[turns.len()]["objects"]).len() > 300);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux's tools")]
fn a_log_file_takes_the_place_of_standard_output_and_never_of_the_world() {
    let home = home_with(CELL);
    assert_eq!(home.printed("--seed 1 --turns 3 --log out.txt"), "");
    let log = home.printed("--seed 1 --turns 3");
    home.ecosystem("--world nowhere.toml --log out.txt")
        .assert_failed(1, "nowhere.toml: there is no such file");
    assert_eq!(home.read("out.txt"), log.as_bytes());
    home.ecosystem("--world w.toml --log ./w.toml")
        .assert_failed(2, "the command reads it, so it is not written over");
    assert_eq!(home.read("w.toml"), CELL.as_bytes());
    home.ecosystem("--seed 1 --log /dev/full")
        .assert_failed(1, "/dev/full: No space left");
}

#[test]
fn a_log_takes_its_format_from_its_ending_unless_told() {
    let home = Home::new();
    for (log, format) in [
        ("a.CSV", "csv"),
        ("a.jsonl", "jsonl"),
        ("a.log", "text"),
        ("b.csv --format text", "text"),
    ] {
        home.printed(&format!("--seed 1 --turns 1 --log {log}"));
        let expected = home.printed(&format!("--seed 1 --turns 1 --format {format}"));
        assert!(
            home.read(log.split(' ').next().unwrap()) == expected.as_bytes(),
            "{log}"
        );
    }
}

#[test]
#[cfg(unix)]
fn an_interrupted_log_ends_with_a_whole_line() {
    use std::os::unix::process::{CommandExt, ExitStatusExt};
    use std::process::Command;

    use crate::support::eventually;

    let home =
        home_with("terrain = { width = 300, height = 300, water = 0 }\npopulation.tree = 40000");
    for (round, log) in ["a.jsonl", "b.csv", "c.txt"]
        .repeat(3)
        .into_iter()
        .enumerate()
    {
        let mut command = home.command(&[
            "ecosystem",
            "--world",
            "w.toml",
            "--seed",
            "1",
            "--turns",
            "9999",
        ]);
        let mut child = command
            .args(["--log", log])
            .process_group(0)
            .spawn()
            .unwrap();
        let size = || home.path(log).metadata().map_or(0, |it| it.len());
        eventually("some of the log", || {
            (size() > round as u64 * 500_000).then_some(())
        });
        let group = format!("-{}", child.id());
        assert!(
            Command::new("kill")
                .args(["-INT", "--", &group])
                .status()
                .unwrap()
                .success()
        );
        assert_eq!(child.wait().unwrap().signal(), Some(2));
        assert_eq!(home.read(log).last(), Some(&b'\n'), "{log}");
        std::fs::remove_file(home.path(log)).unwrap();
    }
}

#[test]
fn a_closed_pipe_ends_an_endless_run_quietly() {
    for how in [
        "--seed 1",
        "--seed 1 --format jsonl",
        "--seed 1 --format csv --summary",
        "--seeds 1..9",
    ] {
        let home = Home::new();
        let mut command =
            home.command(&["ecosystem", "--world", "balanced", "--turns", "99999999999"]);
        let command = command
            .args(how.split(' '))
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        assert_eq!(
            BufReader::new(child.stdout.take().unwrap())
                .lines()
                .take(5)
                .count(),
            5
        );
        let output = child.wait_with_output().unwrap();
        assert_eq!(
            (output.status.code(), output.stderr.as_slice()),
            (Some(0), &b""[..]),
            "{how}"
        );
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux's tools")]
fn memory_follows_the_population_and_not_the_turns() {
    let home = Home::new();
    let mut command = home.command(&[
        "ecosystem",
        "--world",
        "balanced",
        "--turns",
        "99999999",
        "--seed",
        "1",
        "--format",
        "jsonl",
    ]);
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let (status, mut lines) = (
        format!("/proc/{}/status", child.id()),
        BufReader::new(child.stdout.take().unwrap()).lines(),
    );
    let mut peak_after = |turns| -> u64 {
        lines.nth(turns).unwrap().unwrap();
        let status = std::fs::read_to_string(&status).unwrap();
        let line = status
            .lines()
            .find(|line| line.starts_with("VmHWM"))
            .unwrap();
        line.split_whitespace().nth(1).unwrap().parse().unwrap()
    };
    // Keeping even the events of these turns would take some 100 MiB.
    let (early, late) = (peak_after(500), peak_after(3000));
    assert!(late < early + 1024, "{early} KiB, then {late}");
    drop(lines);
    child.wait().unwrap();
}
