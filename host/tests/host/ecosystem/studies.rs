//! `--set`, `--vary`, the choice of turns, shards and plots.

use std::process::Command;

use serde_json::{Value, json};

use super::json_lines;
use crate::support::Home;

const SWEEP: &str = "--world balanced --turns 30 --every 10 --seeds 1..3 \
    --vary kinds.rabbit.litter=1,4 --vary population.duck=0..40:20";

fn turn_numbers(rows: Vec<Value>) -> Vec<u64> {
    rows.iter()
        .map(|row| row["turn"].as_u64().unwrap())
        .collect()
}

#[test]
fn a_sweeps_rows_are_those_of_its_worlds_written_out_one_by_one() {
    let (home, mut expected) = (Home::new(), Vec::new());
    let balanced = include_str!("../../../../assets/ecosystem/levels/2-balanced.toml");
    for (litter, ducks) in [(1, 0), (1, 20), (1, 40), (4, 0), (4, 20), (4, 40)] {
        let world = balanced.replace("duck = 20", &format!("duck = {ducks}"));
        home.write(
            "w.toml",
            world.replace("7, litter = 4", &format!("7, litter = {litter}")),
        );
        for mut row in home.turns("--world w.toml --turns 30 --every 10 --seeds 1..3") {
            row["parameters"] = json!({"kinds.rabbit.litter": litter, "population.duck": ducks});
            expected.push(row);
        }
    }
    assert_eq!(expected.len(), 6 * 3 * 4);
    assert_eq!(home.turns(SWEEP), expected);
    let set = home
        .turns("--world balanced --turns 30 --seed 3 --last --summary --set population.duck=40");
    assert_eq!(set[0]["population"], expected[71]["population"]);
}

#[test]
fn csv_has_a_column_for_each_key_and_a_list_stays_one_field() {
    let log = Home::new().printed("--turns 0 --seed 1 --format csv --vary kinds.duck.eats=[fish,algae],[] --vary rules.nursing=true");
    let starts = [
        "seed,turn,kinds.duck.eats,rules.nursing,fish,",
        "1,0,\"[fish,algae]\",true,20,",
        "1,0,[],true,20,",
    ];
    assert_eq!(log.lines().count(), 3);
    assert!(
        log.lines()
            .zip(starts)
            .all(|(line, start)| line.starts_with(start)),
        "{log}"
    );
}

#[test]
fn every_and_last_choose_the_turns_and_a_run_ends_when_its_kind_dies_out() {
    let home = Home::new();
    let turns = |how: &str| turn_numbers(home.turns(&format!("--seed 1 {how}")));
    assert_eq!(turns("--turns 25 --every 10"), [0, 10, 20, 25]);
    assert_eq!(
        home.turns("--seed 1 --turns 9 --last"),
        home.turns("--seed 1 --turns 9")[9..]
    );
    let doomed =
        "--summary --until-extinct Duck --set kinds.duck.gestation=999 --set kinds.duck.lifespan=7";
    assert_eq!(turns(&format!("{doomed} --every 5")), [0, 5, 7]);
    assert_eq!(turns(&format!("{doomed} --last --turns 4")), [4]);
    assert_eq!(turns("--until-extinct duck --set population.duck=0"), [0]);
}

#[test]
fn the_shards_in_order_are_the_whole_however_many_they_are() {
    let home = Home::new();
    let whole = home.turns(SWEEP);
    for shards in [4, 20] {
        let parts =
            (1..=shards).flat_map(|it| home.turns(&format!("{SWEEP} --shard {it}/{shards}")));
        assert_eq!(Vec::from_iter(parts), whole);
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux's tools")]
fn gnu_parallel_runs_the_shards() {
    let home = Home::new();
    let host = home.command(&["ecosystem"]);
    let mut parallel = Command::new("parallel");
    parallel
        .args(["--will-cite", "--keep-order", "--quote"])
        .arg(host.get_program())
        .args(host.get_args());
    parallel.envs(
        host.get_envs()
            .filter_map(|(name, value)| Some((name, value?))),
    );
    parallel
        .env("PARALLEL_HOME", home.path(""))
        .current_dir(home.path(""));
    parallel.args(SWEEP.split_whitespace());
    parallel.args([
        "--format",
        "jsonl",
        "--threads",
        "1",
        "--shard",
        "{}/3",
        ":::",
        "1",
        "2",
        "3",
    ]);
    let output = parallel.output().unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    assert_eq!(
        json_lines(str::from_utf8(&output.stdout).unwrap()),
        home.turns(SWEEP)
    );
}

#[test]
fn a_combination_that_does_not_fit_is_named_and_the_others_run() {
    let outcome =
        Home::new().ecosystem("--turns 0 --seed 1 --format jsonl --vary population.tree=9999,1");
    outcome.assert_failed(1, "population.tree=9999: seed 1: ");
    assert_eq!(json_lines(&outcome.stdout)[0]["population"]["tree"], 1);
}

#[test]
fn a_plot_is_lines_with_bands_or_a_heat_map_of_the_means() {
    let home = Home::new();
    let svg = |how: &str| {
        home.printed(&format!("{how} --plot a.svg"));
        String::from_utf8(home.read("a.svg")).unwrap()
    };
    let lines = svg("--world foxes --turns 20 --seeds 1..2 --vary population.fox=10,30");
    assert!(lines.contains(">population.fox=10<") && lines.contains(">fox<"));
    assert_eq!(
        ["<polyline", "<polygon"].map(|it| lines.matches(it).count()),
        [3 * 2; 2]
    );

    let heat =
        svg("--turns 0 --seeds 1..2 --vary population.duck=111,333 --vary population.fish=7,9");
    assert_eq!(
        heat.matches(">111<").count(),
        2 + 1 + heat.matches(">population.duck<").count()
    );
    home.printed("--turns 5 --seed 1 --plot a.PNG");
    assert!(home.read("a.PNG").starts_with(b"\x89PNG") && home.read("a.PNG").len() > 20_000);
}

#[test]
fn a_plot_says_how_many_runs_reached_the_limit_and_has_no_mean_for_them() {
    let home = Home::new();
    home.write("pen.toml", "map = '.'\nkinds.rabbit.gestation = 1");
    let svg = |how: &str| {
        let study = "--world pen.toml --turns 5 --seeds 1..3 --limit 500 --plot a.svg";
        let outcome = home.ecosystem(&format!("{study} --vary population.rabbit=1,400 {how}"));
        assert_eq!(outcome.status, Some(1), "{}", outcome.stderr);
        String::from_utf8(home.read("a.svg")).unwrap()
    };
    let lines = svg("");
    assert!(lines.contains("ended early: 3 of 6 (at the limit of objects: 3)"));
    assert!(lines.contains(">runs still going<"));
    let by_key = svg("--last");
    assert!(by_key.contains("limit of objects: 3 of 6.") && by_key.contains(">×3<"));
    let heat = svg("--vary kinds.rabbit.litter=3,4");
    assert!(heat.contains("limit of objects: 6 of 12.") && heat.contains(">×3<"));
}

#[test]
fn a_plot_is_whole_even_if_nobody_reads_the_rows() {
    let home = Home::new();
    home.printed(&format!("{SWEEP} --plot heard.svg"));
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = home.command(&["ecosystem", "--plot", "unheard.svg"]);
    let status = command
        .args(SWEEP.split_whitespace())
        .stdout(writer)
        .status();
    assert!(status.unwrap().success() && home.read("heard.svg") == home.read("unheard.svg"));
}
