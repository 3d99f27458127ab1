//! Runs a range of seeds on several threads, and prints their rows in the order of the seeds.
//!
//! The lowest unfinished seed streams straight out. The rows of those ahead of it wait in spools,
//! which move to disk as they grow, so that memory does not follow the turns.

use std::collections::BTreeMap;
use std::io::{self, Seek, Write};
use std::num::NonZero;

use std::ops::RangeInclusive;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use igroteka_sdk::console::Console;
use igroteka_sdk::{Words, about, tr};
use indicatif::{ProgressBar, ProgressStyle};
use tempfile::SpooledTempFile;

use super::simulation::{Complaints, Simulation, Stop};
use super::summary::Summary;
use crate::rules::{Fault, Log};

/// A thread hands over its rows when it has this many bytes of them, or has had them this long.
const PARCEL_BYTES: usize = 32 << 10;
const PARCEL_AGE: Duration = Duration::from_millis(100);
const PARCELS_IN_FLIGHT: usize = 16;
const SPOOL_MEMORY: usize = 256 << 10;
const BAR: &str = "{wide_bar} {percent:>3}% {eta:>4}";

/// Some of one seed's log.
#[derive(Default)]
struct Parcel {
    seed: u64,
    rows: Vec<u8>,
    /// The turns that it accounts for, for the progress bar.
    turns: u64,
    faults: Vec<Fault>,
    /// How the run ended, in its last parcel.
    end: Option<Result<(), Words>>,
}

/// A seed that stops early does not stop the others, so a range gives the same rows however it is
/// split. The first such seed is the error.
pub fn run(
    console: &Console,
    simulation: &Simulation,
    seeds: RangeInclusive<u64>,
    complaints: &mut Complaints,
    out: &mut impl Write,
) -> Result<(), Stop> {
    let summary = &Summary::begin(console, simulation, out)?;
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let threads = simulation.call.threads.map_or(cores, |it| it.get().into());
    let count = (seeds.end() - seeds.start()).saturating_add(1);
    let bar = ProgressBar::new(count.saturating_mul(simulation.call.turns.saturating_add(1)));
    bar.set_style(ProgressStyle::with_template(BAR).expect("the template is sound"));

    let (first, waiting) = (*seeds.start(), Mutex::new(seeds));
    let next_seed = || waiting.lock().ok()?.next();
    let (sender, receiver) = mpsc::sync_channel(PARCELS_IN_FLIGHT);
    let outcome = thread::scope(|scope| {
        for sender in vec![sender; threads] {
            let mut seeds = std::iter::from_fn(next_seed);
            scope
                .spawn(move || seeds.try_for_each(|seed| work(simulation, seed, summary, &sender)));
        }
        collect(receiver, first, &bar, complaints, out)
    });
    bar.finish_and_clear();
    outcome
}

/// Fails only if nobody is listening any more.
fn work(
    simulation: &Simulation,
    seed: u64,
    summary: &Summary,
    sender: &SyncSender<Parcel>,
) -> io::Result<()> {
    let fresh = || Parcel {
        seed,
        ..Parcel::default()
    };
    let send = |parcel| {
        sender
            .send(parcel)
            .map_err(|_| io::Error::from(io::ErrorKind::BrokenPipe))
    };
    let (mut parcel, mut begun) = (fresh(), Instant::now());
    let mut unsent = simulation.call.turns.saturating_add(1);
    let world = simulation.blueprint.build(seed, simulation.call.limit);
    let outcome = world
        .map_err(|problem| {
            Stop::World(about(
                tr("log-seed").with("seed", seed.to_string()),
                problem,
            ))
        })
        .and_then(|world| {
            simulation.run(world, Log::Off, |world, report| {
                summary.write_row(world, &mut parcel.rows)?;
                parcel.faults.extend_from_slice(&report.faults);
                parcel.turns += 1;
                if parcel.rows.len() >= PARCEL_BYTES || begun.elapsed() >= PARCEL_AGE {
                    unsent -= parcel.turns;
                    send(std::mem::replace(&mut parcel, fresh()))?;
                    begun = Instant::now();
                }
                Ok(())
            })
        });
    let end = match outcome {
        Ok(()) => Ok(()),
        Err(Stop::World(problem)) => Err(problem),
        Err(Stop::Output(error)) => return Err(error),
    };
    send(Parcel {
        turns: unsent,
        end: Some(end),
        ..parcel
    })
}

/// A seed whose rows cannot be printed yet.
struct Waiting {
    spool: SpooledTempFile,
    end: Option<Result<(), Words>>,
}

fn collect(
    parcels: Receiver<Parcel>,
    mut due: u64,
    bar: &ProgressBar,
    complaints: &mut Complaints,
    out: &mut impl Write,
) -> Result<(), Stop> {
    let mut ahead = BTreeMap::new();
    let (mut first_problem, mut stopped) = (None, 0_u64);
    for parcel in parcels {
        bar.inc(parcel.turns);
        let waiting = ahead.entry(parcel.seed).or_insert_with(|| Waiting {
            spool: SpooledTempFile::new(SPOOL_MEMORY),
            end: None,
        });
        waiting.spool.write_all(&parcel.rows)?;
        waiting.end = parcel.end;
        bar.suspend(|| -> io::Result<()> {
            complaints.tell(&parcel.faults);
            while let Some(Waiting { mut spool, end }) = ahead.remove(&due) {
                spool.rewind()?;
                io::copy(&mut spool, out)?;
                let Some(end) = end else { break };
                due = due.wrapping_add(1);
                if let Err(problem) = end {
                    stopped += 1;
                    first_problem.get_or_insert(problem);
                }
            }
            out.flush()
        })?;
    }
    match first_problem {
        None => Ok(()),
        Some(problem) if stopped == 1 => Err(Stop::World(problem)),
        Some(problem) => Err(Stop::World(
            tr("more-stopped")
                .with("first", problem)
                .with("count", stopped - 1),
        )),
    }
}
