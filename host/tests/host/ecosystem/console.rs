//! `igroteka ecosystem`: its three logs, its map, its limit and its errors.

use std::io::{BufRead, BufReader};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, Stdio};

use serde_json::json;

use super::{items, json_lines};
use crate::support::{Home, eventually};

/// One cell, so that chance has nothing to decide but the sex of the young.
const CELL: &str = r#"map = "."
object = [
    { kind = "rabbit", at = [0, 0], sex = "female", pregnancy = 1 },
    { kind = "cabbage", at = [0, 0] },
    { kind = "stone", at = [0, 0] },
]
kinds.rabbit = { litter = 1, health = 15 }"#;

fn home_with(world: &str) -> Home {
    let home = Home::new();
    home.write("w.toml", world);
    home
}

#[test]
fn json_lines_have_the_documented_shape() {
    let turns = home_with(CELL).turns("--world w.toml --turns 1 --seed 1");
    let rabbit = |health, pregnancy| json!({"id": 1, "kind": "rabbit", "x": 0, "y": 0, "health": health, "sex": "female", "pregnancy": pregnancy});
    let cabbage = json!({"id": 2, "kind": "cabbage", "x": 0, "y": 0, "health": 5});
    let stone = json!({"id": 3, "kind": "stone", "x": 0, "y": 0});
    assert_eq!(
        turns[0],
        json!({"seed": 1, "turn": 0, "objects": [rabbit(15, 1), cabbage, stone], "events": []})
    );
    let events = json!([
        {"event": "move", "id": 1, "mode": "walk", "from": [0, 0], "to": [0, 0]},
        {"event": "eat", "id": 1, "target": 2, "target_kind": "cabbage", "amount": 5},
        {"event": "die", "id": 2, "cause": "eat"},
        {"event": "birth", "id": 1, "young": [4]},
    ]);
    assert_eq!((turns.len(), &turns[1]["events"]), (2, &events));
    assert_eq!(items(&turns[1]["objects"])[..2], [rabbit(20, 0), stone]);
}

#[test]
fn the_text_log_tells_a_turn_in_sentences_in_either_language() {
    let home = home_with(CELL);
    let turn = |language: &str| {
        let log = home.printed(&format!(
            "--world w.toml --turns 1 --seed 1 --lang {language}"
        ));
        Vec::from_iter(
            log.split("\n\n")
                .last()
                .unwrap()
                .lines()
                .take(8)
                .map(str::to_owned),
        )
    };
    let english = [
        "Turn 1",
        "  rabbit #1 tries to walk, and stays at (0, 0)",
        "  rabbit #1 eats cabbage #2: +5",
        "  cabbage #2 dies",
        "  rabbit #1 gives birth to #4",
        "3 objects: rabbit 2, stone 1",
        "  rabbit #1 at (0, 0): health 20, female",
        "  stone #3 at (0, 0)",
    ];
    assert_eq!(turn("en"), english);
    assert_eq!(
        turn("ru")[2..6],
        [
            "  кролик №1 ест капусту №2: +5",
            "  капуста №2 погибает",
            "  кролик №1 приносит детёныша №4",
            "3 объекта: кролик 2, камень 1"
        ]
    );
}

/// The host complains of a missing message, and Fluent leaves a missing variable in braces.
#[test]
fn every_event_has_its_words_in_both_languages() {
    for language in ["en", "ru"] {
        let log = Home::with("burrow").printed(&format!(
            "--world balanced --turns 60 --seed 1 --map --lang {language}"
        ));
        assert!(log.len() > 1_000_000 && !log.contains(['{', '$']));
    }
}

#[test]
fn csv_is_one_table_of_events_and_objects() {
    let log = home_with(CELL).printed("--world w.toml --turns 1 --seed 1 --format csv");
    let expected = [
        "seed,turn,record,id,kind,x,y,mode,from_x,from_y,source,target,amount,young,health,sex,pregnancy,held,cause,target_kind",
        "1,0,object,1,rabbit,0,0,,,,,,,,15,female,1,,,",
        "1,0,object,2,cabbage,0,0,,,,,,,,5,,,,,",
        "1,0,object,3,stone,0,0,,,,,,,,,,,,,",
        "1,1,move,1,rabbit,0,0,walk,0,0,,,,,,,,,,",
        "1,1,eat,1,rabbit,0,0,,,,,2,5,,,,,,,cabbage",
        "1,1,die,2,cabbage,0,0,,,,,,,,,,,,eat,",
        "1,1,birth,1,rabbit,0,0,,,,,,,4,,,,,,",
    ];
    assert_eq!(Vec::from_iter(log.lines().take(8)), expected);
    let wide = Home::with("burrow").printed("--world balanced --turns 30 --seed 1 --format csv");
    assert!(wide.lines().all(|row| row.split(',').count() == 21));
}

#[test]
fn a_summary_counts_every_kind_in_each_format() {
    let home = home_with(CELL);
    let summary = |format: &str| {
        home.printed(&format!(
            "--world w.toml --turns 1 --seed 7 --summary --format {format}"
        ))
    };
    let header = "seed,turn,fish,duck,sparrow,turtle,rabbit,tree,cabbage,algae,stone,thorn,trap";
    let rows = [
        header,
        "7,0,0,0,0,0,1,0,1,0,1,0,0",
        "7,1,0,0,0,0,2,0,0,0,1,0,0",
    ];
    assert_eq!(Vec::from_iter(summary("csv").lines()), rows);
    let text = summary("text");
    assert_eq!(
        Vec::from_iter(
            text.lines()
                .skip(1)
                .map(|line| Vec::from_iter(line.split_whitespace()).join(","))
        ),
        rows
    );
    let last = json_lines(&summary("jsonl")).pop().unwrap();
    assert_eq!(
        [
            &last["seed"],
            &last["turn"],
            &last["population"]["rabbit"],
            &last["population"]["fish"]
        ],
        [7, 1, 2, 0]
    );
}

#[test]
fn the_map_has_a_letter_for_one_object_a_digit_for_several_and_a_plus_for_ten() {
    let stones = |count, x| format!("{{ kind = 'stone', at = [{x}, 1] }},").repeat(count);
    let objects = stones(2, 0)
        + &stones(9, 1)
        + &stones(10, 2)
        + "{ kind = 'fish', at = [1, 0] }, { kind = 'thorn', at = [3, 1] }";
    let home = home_with(&format!("map = \"~~~.\\n....\"\nobject = [{objects}]"));
    assert!(
        home.printed("--world w.toml --turns 0 --seed 1 --map")
            .ends_with("\n~f~.\n29+x\n")
    );
    assert_eq!(
        home.turns("--world w.toml --turns 0 --seed 1 --map")[0]["map"],
        json!(["~f~.", "29+x"])
    );
}

#[test]
fn a_run_with_no_seed_shows_the_one_that_repeats_it() {
    let home = Home::new();
    let text = home.printed("--turns 5");
    let seed = text.lines().next().unwrap().rsplit(' ').next().unwrap();
    assert_eq!(home.printed(&format!("--turns 5 --seed {seed}")), text);

    let csv = home.ecosystem("--turns 5 --format csv");
    let other = csv.stderr.split(' ').nth(1).unwrap();
    assert_ne!(seed, other);
    assert_eq!(
        home.printed(&format!("--turns 5 --format csv --seed {other}")),
        csv.stdout
    );
}

#[test]
fn classic_is_the_default_and_stays_readable_for_its_hundred_turns() {
    let home = Home::new();
    assert_eq!(
        home.turns("--seed 1"),
        home.turns("--seed 1 --world CLASSIC --turns 100")
    );
    for turn in home
        .turns("--seeds 1..20")
        .iter()
        .filter(|turn| turn["turn"] == 100)
    {
        let total: u64 = turn["population"]
            .as_object()
            .unwrap()
            .values()
            .map(|it| it.as_u64().unwrap())
            .sum();
        assert!(total < 5000, "{turn}");
    }
}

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
fn an_interrupted_log_ends_with_a_whole_line() {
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
fn a_world_reaches_the_files_in_its_own_folder_and_no_others() {
    let home = Home::new();
    home.write("a/w.toml", "base = 'b/mid.toml'");
    home.write("a/b/mid.toml", "base = 'low.toml'");
    home.write("a/b/low.toml", "map = 'o~'");
    assert_eq!(
        home.turns("--world a/w.toml --turns 0 --seed 1 --map")[0]["map"],
        json!(["o~"])
    );
    let [state] = home.script(&["ecosystem", "--level", "a/w.toml"], "state");
    assert_eq!(state["game"]["population"]["stone"], 1);
    home.write("a/b/out.toml", "base = '../w.toml'");
    (home.ecosystem("--world a/b/out.toml"))
        .assert_failed(1, "out.toml:1: there is no file \"../w.toml\"");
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

#[test]
fn a_bad_world_is_named_with_its_line_and_cause_on_the_console_and_in_the_window() {
    let home = home_with("map = '''\n..~\n'''\n\n[[object]]\nkind = 'Fish'\nat = [0, 0]");
    home.ecosystem("--world w.toml")
        .assert_failed(1, "w.toml:7: fish cannot live on land");
    home.ecosystem("--lang=ru --world w.toml")
        .assert_failed(1, "w.toml:7: рыба не может быть на суше");
    home.try_script(&["ecosystem", "--level", "w.toml"], "")
        .assert_failed(1, "w.toml:7: fish cannot live on land");
    home.write("w.toml", b"map = '\xff'");
    home.ecosystem("--world w.toml")
        .assert_failed(1, "w.toml: this is not UTF-8 text");
    home.ecosystem("--world /dev/zero")
        .assert_failed(1, "larger than the limit of 32 MiB");
}

#[test]
fn the_largest_map_runs() {
    let row = ".".repeat(4095) + "~\r\n";
    let home = home_with(&format!(
        "map = '''\n{}'''\npopulation.duck = 9",
        row.repeat(4096)
    ));
    assert_eq!(
        items(&home.turns("--world w.toml --turns 3 --seed 1")[3]["events"]).len(),
        9
    );
}

#[test]
fn a_world_in_the_home_is_offered_by_name() {
    let (home, elsewhere) = (Home::new(), Home::new());
    elsewhere.write("assets/ecosystem/levels/Pond.toml", CELL);
    let arguments = format!(
        "--world pond --turns 0 --seed 1 --home {}",
        elsewhere.path("").display()
    );
    assert_eq!(items(&home.turns(&arguments)[0]["objects"]).len(), 3);
    home.ecosystem("--world pond")
        .assert_failed(1, "the worlds are: classic, balanced");
}

#[test]
fn a_wrong_call_is_status_2() {
    let home = Home::new();
    for (arguments, message) in [
        ("--turns -1", "invalid value '-1' for '--turns"),
        ("--format xml", "invalid value 'xml'"),
        ("--seeds 5..1", "the first seed is greater"),
        ("--seeds 5", "as in 1..50"),
        ("--seed 1 --seeds 1..2", "cannot be used with"),
        ("--limit 0", "invalid value '0'"),
        ("--map --format csv", "--map needs"),
        ("--without hat", "the add-ons are: thorn, trap"),
        ("--lang", "--lang"),
        ("--set population", "expected a key"),
        (
            "--set kinds.rabbit.littr=3",
            "--set kinds.rabbit.littr=3: unknown key",
        ),
        (
            "--vary kinds.rabbit.litter=0..2",
            "litter=0: `litter` must be",
        ),
        ("--vary rules.crowd=1 --vary Rules.Crowd=2", "twice"),
        (
            "--vary rules.crowd=0..999 --vary rules.sprouts=0..999",
            "split them with --shard",
        ),
        ("--every 0", "invalid value '0'"),
        ("--every 2 --last", "cannot be used with"),
        ("--until-extinct dodo", "the kinds are: fish"),
        ("--seeds 1..2 --shard 0/2", "counts from 1"),
        ("--shard 1/2", "needs --seed"),
        ("--plot a.jpg", ".svg or .png"),
        ("--frobnicate", "unexpected argument"),
    ] {
        home.ecosystem(arguments).assert_failed(2, message);
    }
    home.run(&["zuma"]).assert_failed(
        2,
        "the commands are: play, list, check, replay, new, ecosystem",
    );
    assert!(home.printed("--help").contains("Usage: igroteka ecosystem"));
}
