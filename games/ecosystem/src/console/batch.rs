//! Does a study's runs on several threads, and prints their rows in the order of the runs.
//!
//! The lowest unfinished run streams straight out. The rows of those ahead of it wait in spools,
//! which move to disk as they grow, so that memory does not follow the turns.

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

use super::plot::{Course, Results};
use super::simulation::{Complaints, Stop};
use super::study::Study;
use super::summary::Summary;
use crate::rules::{Fault, Log};

/// A thread hands over its rows when it has this many bytes of them, or has had them this long.
const PARCEL_BYTES: usize = 32 << 10;
const PARCEL_AGE: Duration = Duration::from_millis(100);
const PARCELS_IN_FLIGHT: usize = 16;
const SPOOL_MEMORY: usize = 256 << 10;
const BAR: &str = "{wide_bar} {percent:>3}%  {msg}  {prefix} {eta:>4}";

/// How a run ended.
struct Ending {
    /// As far as it got, if there is a plot to draw.
    course: Option<Course>,
    /// Why it failed, if it did.
    problem: Option<Words>,
}

/// Some of one run's log.
#[derive(Default)]
struct Parcel {
    run: u128,
    rows: Vec<u8>,
    /// The turns that it accounts for, for the progress bar.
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
    pub complaints: Complaints<'a>,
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
        let threads = study.call.threads.map_or(cores, |it| it.get().into());
        let count = u64::try_from(study.runs.end - study.runs.start).unwrap_or(u64::MAX);
        let bar = ProgressBar::new(count.saturating_mul(study.call.turns().saturating_add(1)));
        bar.set_style(ProgressStyle::with_template(BAR).expect("the template is sound"));
        bar.set_prefix(console.say(&tr("time-left")));

        let waiting = Mutex::new(study.runs.clone());
        let next_run = || waiting.lock().ok()?.next();
        let (sender, receiver) = mpsc::sync_channel(PARCELS_IN_FLIGHT);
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
        parcels: Receiver<Parcel>,
        bar: &ProgressBar,
        out: &mut impl Write,
    ) -> Result<(), Stop> {
        let runs = &self.study.runs;
        let (mut due, mut ahead) = (runs.start, BTreeMap::new());
        let (mut first_problem, mut stopped) = (None, 0_u64);
        for parcel in parcels {
            bar.set_message(format!("{}/{}", due - runs.start, runs.end - runs.start));
            bar.inc(parcel.turns);
            let waiting = ahead.entry(parcel.run).or_insert_with(|| Waiting {
                spool: SpooledTempFile::new(SPOOL_MEMORY),
                ending: None,
            });
            waiting.spool.write_all(&parcel.rows)?;
            waiting.ending = parcel.ending;
            bar.suspend(|| -> io::Result<()> {
                self.complaints.tell(&parcel.faults);
                while let Some(Waiting { mut spool, ending }) = ahead.remove(&due) {
                    spool.rewind()?;
                    io::copy(&mut spool, out)?;
                    let Some(Ending { course, problem }) = ending else {
                        break;
                    };
                    if let Some(course) = course {
                        self.results.add(self.study.parts_of(due).0, course);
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

/// Fails only if nobody is listening any more.
fn work(
    study: &Study,
    run: u128,
    summary: &Summary,
    sender: &SyncSender<Parcel>,
) -> io::Result<()> {
    let (place, seed) = study.parts_of(run);
    let combination = &study.combinations()[place];
    let fresh = || Parcel {
        run,
        ..Parcel::default()
    };
    let send =
        |parcel| (sender.send(parcel)).map_err(|_| io::Error::from(io::ErrorKind::BrokenPipe));
    let (mut parcel, mut begun) = (fresh(), Instant::now());
    let mut unsent = study.call.turns().saturating_add(1);
    let mut course = study.call.plot.as_ref().map(|_| Course::default());
    let world = combination.blueprint.build(seed, study.call.limit);
    let of_seed = |problem| about(tr("log-seed").with("seed", seed.to_string()), problem);
    let outcome = world
        .map_err(|it| Stop::World(of_seed(it)))
        .and_then(|world| {
            study.run(world, Log::Off, |world, report| {
                if study.shows(world) {
                    summary.write_row(world, &combination.values, &mut parcel.rows)?;
                }
                if let Some(course) = &mut course {
                    course.follow(world, study.is_over(world));
                }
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
    let problem = match outcome {
        Ok(()) => None,
        Err(Stop::World(problem)) if combination.values.is_empty() => Some(problem),
        Err(Stop::World(problem)) => Some(about(study.describe(combination), problem)),
        Err(Stop::Output(error)) => return Err(error),
    };
    send(Parcel {
        turns: unsent,
        ending: Some(Ending { course, problem }),
        ..parcel
    })
}
