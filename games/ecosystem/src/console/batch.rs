//! Does a study's runs on several threads, and prints their rows in the order of the runs.
//!
//! The rows of the lowest unfinished run are printed at once. Those of later runs wait in spools,
//! which move to disk as they grow, so that memory does not grow with the number of turns.

use std::collections::BTreeMap;
use std::io::{self, Seek, Write};
use std::num::NonZero;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use igroteka_sdk::console::Console;
use igroteka_sdk::{Words, about, tr};
use indicatif::{ProgressBar, ProgressStyle};
use tempfile::SpooledTempFile;

use super::faults::FaultPrinter;
use super::plot::{Results, TimeSeries};
use super::simulation::Stop;
use super::study::Study;
use super::summary::Summary;
use crate::rules::{Fault, Log};

/// A thread hands over its rows when it has this many bytes of them, or has had them this long.
const CHUNK_BYTES: usize = 32 << 10;
const CHUNK_AGE: Duration = Duration::from_millis(100);
const CHUNKS_IN_FLIGHT: usize = 16;
const SPOOL_MEMORY: usize = 256 << 10;
const BAR: &str = "{wide_bar} {percent:>3}%  {msg}  {prefix} {eta:>4}";

/// How a run ended.
struct Ending {
    /// The run's measures as far as it got, if there is a plot to draw.
    series: Option<TimeSeries>,
    /// Why it failed, if it did.
    problem: Option<Words>,
}

/// A part of one run's log, which a worker sends to the printing thread.
#[derive(Default)]
struct Chunk {
    run: u128,
    rows: Vec<u8>,
    /// How many turns the chunk covers, for the progress bar.
    turns: u64,
    faults: Vec<Fault>,
    /// Only in a run's last parcel.
    ending: Option<Ending>,
}

/// A run whose rows cannot be printed yet.
struct Waiting {
    spool: SpooledTempFile,
    ending: Option<Ending>,
}

pub struct Batch<'a> {
    pub study: &'a Study<'a>,
    pub fault_printer: FaultPrinter<'a>,
    /// What the finished runs have given, for the plot.
    pub results: Results,
}

impl Batch<'_> {
    /// A run that stops early does not stop the others, so a study gives the same rows however it
    /// is split. The first such run is the error.
    pub fn run(&mut self, console: &Console, out: &mut impl Write) -> Result<(), Stop> {
        let study = self.study;
        let summary = &Summary::begin(console, study, out)?;
        out.flush()?;
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let threads = study.options.threads.map_or(cores, |it| it.get().into());
        let count = u64::try_from(study.runs.end - study.runs.start).unwrap_or(u64::MAX);
        let bar = ProgressBar::new(count.saturating_mul(study.options.turns().saturating_add(1)));
        bar.set_style(ProgressStyle::with_template(BAR).expect("the template is sound"));
        bar.set_prefix(console.say(&tr("time-left")));

        let waiting = Mutex::new(study.runs.clone());
        let next_run = || waiting.lock().ok()?.next();
        let (sender, receiver) = mpsc::sync_channel(CHUNKS_IN_FLIGHT);
        let outcome = thread::scope(|scope| {
            for sender in vec![sender; threads] {
                let mut runs = std::iter::from_fn(next_run);
                scope.spawn(move || runs.try_for_each(|run| work(study, run, summary, &sender)));
            }
            self.collect(receiver, &bar, out)
        });
        bar.finish_and_clear();
        outcome
    }

    fn collect(
        &mut self,
        chunks: Receiver<Chunk>,
        bar: &ProgressBar,
        out: &mut impl Write,
    ) -> Result<(), Stop> {
        let runs = &self.study.runs;
        let (mut due, mut ahead) = (runs.start, BTreeMap::new());
        let (mut first_problem, mut stopped) = (None, 0_u64);
        for chunk in chunks {
            bar.set_message(format!("{}/{}", due - runs.start, runs.end - runs.start));
            bar.inc(chunk.turns);
            let waiting = ahead.entry(chunk.run).or_insert_with(|| Waiting {
                spool: SpooledTempFile::new(SPOOL_MEMORY),
                ending: None,
            });
            waiting.spool.write_all(&chunk.rows)?;
            waiting.ending = chunk.ending;
            bar.suspend(|| -> io::Result<()> {
                self.fault_printer.print(&chunk.faults);
                while let Some(Waiting { mut spool, ending }) = ahead.remove(&due) {
                    spool.rewind()?;
                    io::copy(&mut spool, out)?;
                    let Some(Ending { series, problem }) = ending else {
                        break;
                    };
                    if let Some(series) = series {
                        self.results.add(self.study.parts_of(due).0, series);
                    }
                    if let Some(problem) = problem {
                        stopped += 1;
                        first_problem.get_or_insert(problem);
                    }
                    due += 1;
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
}

/// Does one run and sends its rows. Fails only if the receiver is gone.
fn work(study: &Study, run: u128, summary: &Summary, sender: &SyncSender<Chunk>) -> io::Result<()> {
    let (place, seed) = study.parts_of(run);
    let combination = &study.combinations()[place];
    let fresh = || Chunk {
        run,
        ..Chunk::default()
    };
    let send = |chunk| (sender.send(chunk)).map_err(|_| io::Error::from(io::ErrorKind::BrokenPipe));
    let (mut chunk, mut begun) = (fresh(), Instant::now());
    let mut unsent = study.options.turns().saturating_add(1);
    let mut series = study.options.plot.as_ref().map(|_| TimeSeries::default());
    let world = combination.blueprint.build(seed, study.options.limit);
    let of_seed = |problem| about(tr("log-seed").with("seed", seed.to_string()), problem);
    let outcome = world
        .map_err(|it| Stop::World(of_seed(it)))
        .and_then(|world| {
            study.run(world, Log::Off, |world, report| {
                if study.shows(world) {
                    summary.write_row(world, &combination.values, &mut chunk.rows)?;
                }
                if let Some(series) = &mut series {
                    series.follow(world, study.is_over(world));
                }
                chunk.faults.extend_from_slice(&report.faults);
                chunk.turns += 1;
                if chunk.rows.len() >= CHUNK_BYTES || begun.elapsed() >= CHUNK_AGE {
                    unsent -= chunk.turns;
                    send(std::mem::replace(&mut chunk, fresh()))?;
                    begun = Instant::now();
                }
                Ok(())
            })
        });
    let problem = match outcome {
        Ok(()) => None,
        Err(Stop::World(problem)) if combination.values.is_empty() => Some(problem),
        Err(Stop::World(problem)) => Some(about(study.describe(combination), problem)),
        Err(Stop::Output(error)) => return Err(error),
    };
    send(Chunk {
        turns: unsent,
        ending: Some(Ending { series, problem }),
        ..chunk
    })
}
