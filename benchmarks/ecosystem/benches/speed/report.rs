//! Prints the figures, and holds their ratios against the targets.

use std::fmt::{self, Display};

use crate::figures::Figures;
use crate::kind::Kind;
use crate::run::Run;
use crate::world::TURNS;

const LABEL_WIDTH: usize = 48;
const MILLION: f64 = 1e6;

#[derive(Clone, Copy)]
enum Target {
    AtLeast(f64),
    AtMost(f64),
    Under(f64),
}

impl Target {
    fn is_met_by(self, figure: f64) -> bool {
        match self {
            Self::AtLeast(bound) => figure >= bound,
            Self::AtMost(bound) => figure <= bound,
            Self::Under(bound) => figure < bound,
        }
    }
}

impl Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&match self {
            Self::AtLeast(bound) => format!("≥ {bound}"),
            Self::AtMost(bound) => format!("≤ {bound}"),
            Self::Under(bound) => format!("< {bound}"),
        })
    }
}

/// Returns whether every target is met.
pub fn print(figures: &Figures) -> bool {
    print_figures(figures);
    print_counts(figures);
    print_targets(figures)
}

fn print_figures(figures: &Figures) {
    let row = |label, figure: f64, unit| println!("{label:LABEL_WIDTH$}{figure:>9.2}  {unit}");
    let speed = |label, speed: f64| row(label, speed / MILLION, "million object-turns a second");
    let ours = |label, run: &Run| speed(label, run.object_turns_a_second());
    let (one, two) = (figures.batch.one_thread, figures.batch.two_threads);
    let peak = figures.large_peak_bytes as f64 / MILLION;
    let largest = figures.large.largest_population() as f64 / MILLION;

    println!();
    speed("krABMaga, 100,000 objects", rival_speed(figures));
    ours("Igroteka, 100,000 objects", &figures.small);
    ours("  with thorn and trap", &figures.small_with_addons);
    ours("Igroteka, 1,000,000 objects", &figures.large);
    row("  largest population", largest, "million");
    row("  peak resident memory", peak, "MB");
    row("Batch of seeds, one thread", one.as_secs_f64(), "s");
    row("Batch of seeds, two threads", two.as_secs_f64(), "s");
}

fn print_counts(figures: &Figures) {
    let title = format!("After {TURNS} turns");
    println!("\n{title:LABEL_WIDTH$} Igroteka  krABMaga      Gap");
    for kind in Kind::ALL {
        println!(
            "{:LABEL_WIDTH$}{:>9}{:>10.0}{:>+8.1}%",
            kind.name(),
            figures.small.final_count(kind),
            rival_count(figures, kind),
            gap_percent(figures, kind),
        );
    }
}

fn print_targets(figures: &Figures) -> bool {
    let speed = figures.small.object_turns_a_second();
    let gaps = Kind::ALL.map(|kind| gap_percent(figures, kind).abs());
    let batch = &figures.batch;
    let rows = [
        (
            "Speed against krABMaga, times",
            speed / rival_speed(figures),
            Target::AtLeast(5.0),
        ),
        (
            "Widest gap from krABMaga's counts, percent",
            gaps.into_iter().fold(0.0, f64::max),
            Target::AtMost(5.0),
        ),
        (
            "Cost at 1,000,000 against 100,000, times",
            speed / figures.large.object_turns_a_second(),
            Target::AtMost(1.5),
        ),
        (
            "Memory at 1,000,000, bytes an object",
            figures.large_peak_bytes as f64 / figures.large.largest_population() as f64,
            Target::Under(150.0),
        ),
        (
            "Cost with thorn and trap against without, times",
            speed / figures.small_with_addons.object_turns_a_second(),
            Target::AtMost(1.15),
        ),
        (
            "Speed on two threads against one, times",
            batch.one_thread.div_duration_f64(batch.two_threads),
            Target::AtLeast(1.7),
        ),
        (
            "A turn with the nest against without, times",
            (figures.small_with_nest.time).div_duration_f64(figures.small.time),
            Target::AtMost(1.15),
        ),
        (
            "The text log against JSON Lines, times",
            figures.text_cost,
            Target::AtMost(2.0),
        ),
        (
            "Cost in a crowd of 80,000 against 20,000, times",
            figures.crowd_cost,
            Target::AtMost(1.5),
        ),
        (
            "Memory for reading a world, times its file",
            figures.reading_memory,
            Target::AtMost(15.0),
        ),
    ];
    let against_release = figures.release.as_ref().map(|release| {
        let ratio = speed / release.object_turns_a_second();
        (
            "Speed against release 1.0, times",
            ratio,
            Target::AtLeast(0.95),
        )
    });

    println!("\n{:LABEL_WIDTH$} Measured  Target", "");
    let mut all_met = true;
    for (label, figure, target) in rows.into_iter().chain(against_release) {
        let met = target.is_met_by(figure);
        let verdict = if met { "met" } else { "MISSED" };
        println!("{label:LABEL_WIDTH$}{figure:>9.2}  {target:8}{verdict}");
        all_met &= met;
    }
    all_met
}

fn rival_speed(figures: &Figures) -> f64 {
    let speeds = figures.rival.iter().map(Run::object_turns_a_second);
    speeds.fold(0.0, f64::max)
}

/// The mean of the rival's seeds, which leaves mostly the chance of Igroteka's one run in a gap.
fn rival_count(figures: &Figures, kind: Kind) -> f64 {
    let counts = figures.rival.iter().map(|run| run.final_count(kind));
    counts.sum::<u64>() as f64 / figures.rival.len() as f64
}

fn gap_percent(figures: &Figures, kind: Kind) -> f64 {
    (figures.small.final_count(kind) as f64 / rival_count(figures, kind) - 1.0) * 100.0
}
