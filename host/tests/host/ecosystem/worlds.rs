//! What the built-in worlds `foxes` and `evolution` are for.

use crate::support::Home;

const TURNS: usize = 5000;
const WINDOW: usize = 500;

fn mean(counts: &[f64]) -> f64 {
    counts.iter().sum::<f64>() / counts.len() as f64
}

/// Whether every 500 turns on end have a count under 3/4 of the mean, and one over 5/4.
fn swings(counts: &[f64]) -> bool {
    let mean = mean(counts);
    let often = |is_far: &dyn Fn(&f64) -> bool| counts.split(is_far).all(|gap| gap.len() < WINDOW);
    often(&|&it| it < 0.75 * mean) && often(&|&it| it > 1.25 * mean)
}

/// The turns by which the foxes' count must be moved back to match the rabbits' best.
fn lag([rabbits, foxes]: &[Vec<f64>; 2]) -> i64 {
    let (reach, means) = (60, [mean(rabbits), mean(foxes)]);
    let likeness = |lag: &i64| {
        let turns = reach..TURNS as i64 - reach;
        let pairs = turns
            .map(|it| (rabbits[it as usize] - means[0]) * (foxes[(it + lag) as usize] - means[1]));
        pairs.sum::<f64>() as i64
    };
    (-reach..=reach).max_by_key(likeness).unwrap()
}

fn cycles(counts: &[Vec<f64>; 2]) -> bool {
    counts.iter().all(|it| it[TURNS - 1] > 0.0 && swings(it)) && lag(counts) > 0
}

#[test]
fn foxes_and_rabbits_cycle_with_the_foxes_behind_on_45_seeds_of_50() {
    let log = Home::new().printed(&format!(
        "--world foxes --seeds 1..50 --turns {TURNS} --format csv"
    ));
    let rows = Vec::from_iter(log.lines().map(|row| Vec::from_iter(row.split(','))));
    let columns = ["rabbit", "fox"].map(|kind| rows[0].iter().position(|it| *it == kind).unwrap());
    let runs = rows[1..].chunks(TURNS + 1);
    let counts = runs.map(|run| {
        columns.map(|it| Vec::from_iter(run.iter().map(|row| row[it].parse().unwrap())))
    });
    let good = counts.filter(cycles).count();
    assert!(good >= 45, "{good}");
}

#[test]
fn rabbits_get_faster_where_foxes_hunt_them_and_not_where_there_are_none() {
    let speeds = |control: &str| {
        let rows = Home::new().turns(&format!(
            "--world evolution --seeds 1..5 --turns 1000 --every 1000 {control}"
        ));
        let speed = |row: &serde_json::Value| row["means"]["rabbit.walk"].as_f64().unwrap();
        Vec::from_iter(rows.chunks(2).map(|run| speed(&run[1]) - speed(&run[0])))
    };
    let (hunted, control) = (speeds(""), speeds("--set population.fox=0"));
    assert!(
        hunted.len() == 5 && hunted.iter().all(|&gain| gain > 1.5),
        "{hunted:?}"
    );
    assert!(
        control.len() == 5 && control.iter().all(|&gain| gain < 0.0),
        "{control:?}"
    );
}
