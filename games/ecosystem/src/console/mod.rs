//! `igroteka ecosystem`: runs a world with no window, and streams its log.

mod batch;
mod call;
mod csv;
mod field;
mod jsonl;
mod output;
mod parameter;
mod phrasebook;
mod plot;
mod simulation;
mod study;
mod summary;
mod text;
mod worlds;

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::Path;

use batch::Batch;
use call::{Call, Format};
use clap::Parser;
use igroteka_sdk::addon::Addon;
use igroteka_sdk::console::{Console, Failure};
use igroteka_sdk::level::quoted;
use igroteka_sdk::{Setup, Words, about, tr};
use output::{Unheard, WholeLines};
use plot::Results;
use simulation::{Complaints, Stop};
use study::Study;
use summary::Summary;
use text::TextLog;

use crate::rules::{Log, World};

pub fn run(console: &Console) -> Result<(), Failure> {
    let call = match Call::try_parse_from(&console.arguments) {
        Ok(call) => call,
        Err(error) if error.use_stderr() => return Err(Failure::from_parser(&error, call::NAME)),
        Err(help) => return ended(help.print().map_err(Stop::from), None),
    };
    check(&call).map_err(Failure::WrongCall)?;
    let addons = chosen_addons(&console.setup, &call.without)?;
    let world = worlds::read(console, &call.world, &addons)?;
    let seed = call.seed.unwrap_or(console.setup.seed());
    let seeds = call.seeds.clone().unwrap_or(seed..=seed);
    let files = |name: &str| worlds::content(console, name.as_ref());
    let study = Study::plan(&call, world, addons, seeds, &files)?;
    let mut complaints = Complaints::new(console, &study.first().book);
    complaints.tell(&study.first().faults);

    // A world is built before the log is opened, so that a bad one leaves an old log whole. Where
    // each run has a map or figures of its own, a failure is only that run's.
    let is_typical = !call.is_batch() || (!study.first().varies() && call.vary.is_empty());
    let world = is_typical.then(|| study.first().build(*study.seeds.start(), call.limit));
    let world = world.transpose()?.filter(|_| !call.is_batch());
    let picture = call.plot.as_deref().map(|it| console.create_output(it));
    let picture = picture.transpose()?;
    let mut out = WholeLines::new(open_log(console, &call)?);
    let is_in_sight = call.format() == Format::Text && call.log.is_none();
    if call.seed.is_none() && call.seeds.is_none() && !is_in_sight {
        let chosen = tr("seed-chosen").with("seed", seed.to_string());
        eprintln!("{}", console.say(&chosen));
    }
    if let Some(world) = world {
        let outcome = write_run(console, &study, world, &mut complaints, &mut out);
        return ended(outcome, call.log.as_deref());
    }
    let mut batch = Batch {
        results: Results::new(&study),
        study: &study,
        complaints,
    };
    let outcome = batch.run(console, &mut out);
    if let Some((mut file, path)) = picture.zip(call.plot.as_deref())
        && !matches!(outcome, Err(Stop::Output(_)))
    {
        let bytes = plot::render(console, &study, &batch.results, &call::ending(path))?;
        file.write_all(&bytes).map_err(failing(path))?;
    }
    ended(outcome, call.log.as_deref())
}

/// Refuses the options that do not go together.
fn check(call: &Call) -> Result<(), Words> {
    let mut keys = BTreeSet::new();
    if let Some(repeated) = call.vary.iter().find(|it| !keys.insert(&it.key)) {
        return Err(tr("call-varied-twice").with("key", repeated.key.as_str()));
    }
    Err(if call.map && call.format() == Format::Csv {
        tr("call-map-in-csv")
    } else if call.shard.is_some() && call.seed.is_none() && call.seeds.is_none() {
        tr("call-shard-needs-seeds")
    } else if call.plot.is_some() && call.vary.len() > 2 {
        tr("call-plot-keys")
    } else if call.plot.is_some() && call.plot == call.log {
        tr("call-plot-is-log")
    } else {
        return Ok(());
    })
}

fn write_run(
    console: &Console,
    study: &Study,
    world: World,
    complaints: &mut Complaints,
    out: &mut impl Write,
) -> Result<(), Stop> {
    let (call, format, mut text) = (study.call, study.call.format(), TextLog::new(console));
    let summary = match format {
        _ if call.summary => Some(Summary::begin(console, study, out)?),
        Format::Text => text::write_heading(console, study, out).map(|()| None)?,
        Format::Csv => csv::write_heading(&world.book, out).map(|()| None)?,
        Format::Jsonl => None,
    };
    out.flush()?;
    let log = if call.summary { Log::Off } else { Log::On };
    study.run(world, log, |world, report| {
        complaints.tell(&report.faults);
        match (&summary, format) {
            _ if !study.shows(world) => return Ok(()),
            (Some(summary), _) => summary.write_row(world, &[], out),
            (None, Format::Text) => text.write_turn(world, &report.events, call.map, out),
            (None, Format::Jsonl) => jsonl::write_turn(world, &report.events, call.map, out),
            (None, Format::Csv) => csv::write_turn(world, &report.events, out),
        }?;
        out.flush()
    })
}

fn ended(outcome: Result<(), Stop>, log: Option<&Path>) -> Result<(), Failure> {
    match outcome {
        Ok(()) => Ok(()),
        // The reader has seen enough, as `head` does.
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

fn open_log(console: &Console, call: &Call) -> Result<Box<dyn Write>, Failure> {
    let log: Box<dyn Write> = match &call.log {
        Some(path) => Box::new(console.create_output(path)?),
        None => Box::new(io::stdout()),
    };
    Ok(match call.plot {
        Some(_) => Box::new(Unheard(log)),
        None => log,
    })
}

fn failing(path: &Path) -> impl Fn(io::Error) -> Words {
    move |error| about(path.display().to_string(), error.to_string())
}
