//! `igroteka ecosystem`: runs a world with no window, and streams its log.

mod batch;
mod csv;
mod faults;
mod jsonl;
mod options;
mod output;
mod parameter;
mod plot;
mod simulation;
mod study;
mod summary;
mod templates;
mod text;
mod text_map;
mod worlds;

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::Path;

use batch::Batch;
use clap::Parser;
use faults::FaultPrinter;
use igroteka_sdk::addon::Addon;
use igroteka_sdk::console::{Console, Failure};
use igroteka_sdk::level::quoted;
use igroteka_sdk::{Setup, Words, about, tr};
use options::{Format, Options};
use output::{IgnoreBrokenPipe, WholeLines};
use plot::Results;
use simulation::Stop;
use study::Study;
use summary::Summary;
use text::TextLog;

use crate::rules::{Log, World};

pub fn run(console: &Console) -> Result<(), Failure> {
    let options = match Options::try_parse_from(&console.arguments) {
        Ok(options) => options,
        Err(error) if error.use_stderr() => {
            return Err(Failure::from_parser(&error, options::NAME));
        }
        Err(help) => return ended(help.print().map_err(Stop::from), None),
    };
    check(&options).map_err(Failure::WrongCall)?;
    let addons = chosen_addons(&console.setup, &options.without)?;
    let world = worlds::read(console, &options.world, &addons)?;
    let seed = options.seed.unwrap_or(console.setup.seed());
    let seeds = options.seeds.clone().unwrap_or(seed..=seed);
    let files = |name: &str| worlds::content(console, name.as_ref());
    let study = Study::plan(&options, world, addons, seeds, &files)?;
    let mut fault_printer = FaultPrinter::new(console, &study.first().book);
    fault_printer.print(&study.first().faults);

    // A world is built before the log is opened, so that a bad one leaves an old log whole. Where
    // each run has a map or figures of its own, a failure is only that run's.
    let is_typical = !options.is_batch() || (!study.first().varies() && options.vary.is_empty());
    let world = is_typical.then(|| study.first().build(*study.seeds.start(), options.limit));
    let world = world.transpose()?.filter(|_| !options.is_batch());
    let picture = options.plot.as_deref().map(|it| console.create_output(it));
    let picture = picture.transpose()?;
    let mut out = WholeLines::new(open_log(console, &options)?);
    let is_in_sight = options.format() == Format::Text && options.log.is_none();
    if options.seed.is_none() && options.seeds.is_none() && !is_in_sight {
        let chosen = tr("seed-chosen").with("seed", seed.to_string());
        eprintln!("{}", console.say(&chosen));
    }
    if let Some(world) = world {
        let outcome = write_run(console, &study, world, &mut fault_printer, &mut out);
        return ended(outcome, options.log.as_deref());
    }
    let mut batch = Batch {
        results: Results::new(&study),
        study: &study,
        fault_printer,
    };
    let outcome = batch.run(console, &mut out);
    if let Some((mut file, path)) = picture.zip(options.plot.as_deref())
        && !matches!(outcome, Err(Stop::Output(_)))
    {
        let bytes = plot::render(console, &study, &batch.results, &options::ending(path))?;
        file.write_all(&bytes).map_err(failing(path))?;
    }
    ended(outcome, options.log.as_deref())
}

/// Refuses the options that do not go together.
fn check(options: &Options) -> Result<(), Words> {
    let mut keys = BTreeSet::new();
    if let Some(repeated) = options.vary.iter().find(|it| !keys.insert(&it.key)) {
        return Err(tr("call-varied-twice").with("key", repeated.key.as_str()));
    }
    Err(if options.map && options.format() == Format::Csv {
        tr("call-map-in-csv")
    } else if options.shard.is_some() && options.seed.is_none() && options.seeds.is_none() {
        tr("call-shard-needs-seeds")
    } else if options.plot.is_some() && options.vary.len() > 2 {
        tr("call-plot-keys")
    } else if options.plot.is_some() && options.plot == options.log {
        tr("call-plot-is-log")
    } else {
        return Ok(());
    })
}

fn write_run(
    console: &Console,
    study: &Study,
    world: World,
    fault_printer: &mut FaultPrinter,
    out: &mut impl Write,
) -> Result<(), Stop> {
    let (options, format, mut text) =
        (study.options, study.options.format(), TextLog::new(console));
    let summary = match format {
        _ if options.summary => Some(Summary::begin(console, study, out)?),
        Format::Text => text::write_heading(console, study, out).map(|()| None)?,
        Format::Csv => csv::write_heading(&world.book, out).map(|()| None)?,
        Format::Jsonl => None,
    };
    out.flush()?;
    let log = if options.summary { Log::Off } else { Log::On };
    study.run(world, log, |world, report| {
        fault_printer.print(&report.faults);
        match (&summary, format) {
            _ if !study.shows(world) => return Ok(()),
            (Some(summary), _) => summary.write_row(world, &[], out),
            (None, Format::Text) => text.write_turn(world, &report.events, options.map, out),
            (None, Format::Jsonl) => jsonl::write_turn(world, &report.events, options.map, out),
            (None, Format::Csv) => csv::write_turn(world, &report.events, out),
        }?;
        out.flush()
    })
}

fn ended(outcome: Result<(), Stop>, log: Option<&Path>) -> Result<(), Failure> {
    match outcome {
        Ok(()) => Ok(()),
        // The reader closed the pipe, as `head` does. That is no error.
        Err(Stop::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        Err(Stop::Output(error)) => Err(failing(log.unwrap_or(Path::new("stdout")))(error).into()),
        Err(Stop::World(problem)) => Err(problem.into()),
    }
}

fn chosen_addons(setup: &Setup, without: &[String]) -> Result<Vec<Addon>, Failure> {
    let mut addons = setup.addons().to_vec();
    let ids = Vec::from_iter(addons.iter().map(|addon| addon.id.as_str()));
    for id in without.iter().map(|id| id.to_lowercase()) {
        if !ids.contains(&id.as_str()) {
            let unknown = tr("call-no-such-addon").with("id", quoted(&id));
            return Err(Failure::WrongCall(unknown.with("ids", ids.join(", "))));
        }
        addons.retain(|addon| addon.id.as_str() != id);
    }
    Ok(addons)
}

fn open_log(console: &Console, options: &Options) -> Result<Box<dyn Write>, Failure> {
    let log: Box<dyn Write> = match &options.log {
        Some(path) => Box::new(console.create_output(path)?),
        None => Box::new(io::stdout()),
    };
    Ok(match options.plot {
        Some(_) => Box::new(IgnoreBrokenPipe(log)),
        None => log,
    })
}

fn failing(path: &Path) -> impl Fn(io::Error) -> Words {
    move |error| about(path.display().to_string(), error.to_string())
}
