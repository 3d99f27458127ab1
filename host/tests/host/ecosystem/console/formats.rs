//! The three logs, the summary and the map.

use serde_json::json;

use super::{CELL, home_with};
use crate::ecosystem::{items, json_lines};
use crate::support::Home;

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
