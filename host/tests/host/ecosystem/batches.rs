//! `--seeds`, and the long life of `balanced`.

use std::collections::BTreeSet;

use super::json_lines;
use crate::support::Home;

const BALANCED: &str = "--world balanced --turns 40";

#[test]
fn each_seed_differs_and_repeats_exactly_alone_on_any_threads_and_however_the_range_is_split() {
    let home = Home::new();
    let rows = |how: &str| home.turns(&format!("{BALANCED} {how}"));
    let alone = Vec::from_iter((3..=9).map(|seed| rows(&format!("--seed {seed} --summary"))));
    for threads in [1, 2, 7, 20] {
        assert_eq!(
            rows(&format!("--seeds 3..9 --threads {threads}")),
            alone.concat()
        );
    }
    assert_eq!(
        [rows("--seeds 3..3"), rows("--seeds 4..9")].concat(),
        alone.concat()
    );
    let ends = BTreeSet::from_iter(alone.iter().map(|rows| rows[40]["population"].to_string()));
    assert_eq!(ends.len(), 7);
}

#[test]
fn rows_stay_in_order_when_they_have_to_wait_on_disk() {
    let home = Home::new();
    home.write("w.toml", "map = '.'");
    let log = home.printed("--world w.toml --seeds 1..4 --turns 30000 --threads 4 --format csv");
    let expected = (1..=4).flat_map(|seed| {
        (0..=30_000).map(move |turn| format!("{seed},{turn},0,0,0,0,0,0,0,0,0,0,0"))
    });
    assert!(log.lines().skip(1).eq(expected));
}

#[test]
fn a_seed_that_reaches_the_limit_does_not_stop_the_others() {
    let home = Home::new();
    let run = |seeds: &str| {
        home.ecosystem(&format!(
            "--turns 999 --limit 200 --format jsonl --summary {seeds}"
        ))
    };
    let batch = run("--seeds 1..3");
    batch.assert_failed(1, "seed 1: stopped");
    assert!(batch.stderr.ends_with("2 more seeds stopped early\n"));
    assert_eq!(
        batch.stdout,
        String::from_iter((1..=3).map(|seed| run(&format!("--seed {seed}")).stdout))
    );
}

#[test]
fn a_seed_whose_map_does_not_suit_the_file_is_named_and_does_not_stop_the_others() {
    let home = Home::new();
    home.write("w.toml", "terrain = { width = 9, height = 9, water = 0.5 }\nobject = [{ kind = 'rabbit', at = [0, 0] }]");
    let run = |seeds: &str| {
        home.ecosystem(&format!(
            "--world w.toml --turns 0 --format jsonl --seeds {seeds}"
        ))
    };
    let whole = run("1..12");
    whole.assert_failed(1, ": w.toml:2: rabbit cannot live in water");
    assert!(whole.stderr.starts_with("igroteka: seed ") && !whole.stdout.is_empty());
    for first in 2..=12 {
        assert_eq!(
            run(&format!("1..{}", first - 1)).stdout + &run(&format!("{first}..12")).stdout,
            whole.stdout
        );
    }
}

#[test]
fn the_last_seed_there_is_can_be_run() {
    let rows = Home::new().turns(&format!("--seeds {}..{} --turns 0", u64::MAX - 1, u64::MAX));
    assert_eq!(
        [&rows[0]["seed"], &rows[1]["seed"]],
        [u64::MAX - 1, u64::MAX]
    );
}

#[test]
fn balanced_keeps_five_species_for_ten_thousand_turns_and_its_fish_are_hunted() {
    let home = Home::new();
    let log = home.printed("--world balanced --seeds 1..4 --turns 10000 --format jsonl");
    let ends = Vec::from_iter(
        json_lines(&log)
            .into_iter()
            .filter(|row| row["turn"] == 10_000),
    );
    assert_eq!(ends.len(), 4);
    for species in ["fish", "duck", "sparrow", "turtle", "rabbit"] {
        assert!(
            ends.iter().all(|end| end["population"][species] != 0),
            "{species}"
        );
    }
    let text = home.printed("--world balanced --seed 1 --turns 200");
    let hunters = Vec::from_iter(text.lines().filter(|line| line.contains(" eats fish ")));
    assert!(hunters.len() > 20 && hunters.iter().all(|line| line.starts_with("  duck ")));
}
