//! `igroteka ecosystem`: runs a world with no window, and streams its log.

mod batch;
mod call;
mod csv;
mod field;
mod jsonl;
mod simulation;
mod summary;
mod text;

use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

use call::{Call, Format};
use clap::Parser;
use igroteka_sdk::addon::Addon;
use igroteka_sdk::console::{Console, Failure};
use igroteka_sdk::level::quoted;
use igroteka_sdk::{LevelFile, Setup, Words, about, tr};
use simulation::{Complaints, Simulation, Stop};
use summary::Summary;

use crate::rules::{Engine, Log, World};
use crate::world_file::Blueprint;

pub fn run(console: &Console) -> Result<(), Failure> {
    let call = match Call::try_parse_from(&console.arguments) {
        Ok(call) => call,
        Err(error) if error.use_stderr() => return Err(Failure::from_parser(&error, call::NAME)),
        Err(help) => return ended(help.print().map_err(Stop::from), None),
    };
    if call.map && call.format == Format::Csv {
        return Err(Failure::WrongCall(tr("call-map-in-csv")));
    }
    let addons = chosen_addons(&console.setup, &call.without)?;
    let file = world_file(console, &call.world)?;
    let blueprint = Blueprint::read(&file, &addons)?;
    let mut complaints = Complaints::new(console, &blueprint.book);
    complaints.tell(&blueprint.faults);

    let seed = call
        .seeds
        .as_ref()
        .map(|seeds| *seeds.start())
        .or(call.seed);
    let simulation = Simulation {
        engine: Engine::new(&blueprint.book, &addons),
        seed: seed.unwrap_or(console.setup.seed()),
        blueprint: &blueprint,
        call: &call,
        file: &file,
    };
    // A world is built before the log is opened, so that a bad one leaves an old log whole.
    let build = || blueprint.build(simulation.seed, call.limit);
    let open = || open_log(console, call.log.as_deref()).map(BufWriter::new);
    let outcome = if let Some(seeds) = call.seeds.clone() {
        // Where each seed has a map of its own, a failure is only that seed's.
        if !blueprint.varies() {
            build()?;
        }
        batch::run(console, &simulation, seeds, &mut complaints, &mut open()?)
    } else {
        let (world, mut out) = (build()?, open()?);
        if seed.is_none() && (call.format != Format::Text || call.log.is_some()) {
            let chosen = tr("seed-chosen").with("seed", simulation.seed.to_string());
            eprintln!("{}", console.say(&chosen));
        }
        write_run(console, &simulation, world, &mut complaints, &mut out)
    };
    ended(outcome, call.log.as_deref())
}

fn write_run(
    console: &Console,
    simulation: &Simulation,
    world: World,
    complaints: &mut Complaints,
    out: &mut impl Write,
) -> Result<(), Stop> {
    let call = simulation.call;
    let summary = match call.format {
        _ if call.summary => Some(Summary::begin(console, simulation, out)?),
        Format::Text => text::write_heading(console, simulation, out).map(|()| None)?,
        Format::Csv => csv::write_heading(&world.book, out).map(|()| None)?,
        Format::Jsonl => None,
    };
    let log = if call.summary { Log::Off } else { Log::On };
    simulation.run(world, log, |world, report| {
        complaints.tell(&report.faults);
        match (&summary, call.format) {
            (Some(summary), _) => summary.write_row(world, out),
            (None, Format::Text) => text::write_turn(console, world, &report.events, call.map, out),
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

/// The world of that name, or else the file at that path.
fn world_file(console: &Console, world: &str) -> Result<LevelFile, Failure> {
    let levels = console.setup.levels();
    if let Some(index) = console.setup.position(world) {
        return Ok(levels[index].clone());
    }
    let file = console.open(Path::new(world))?.ok_or_else(|| {
        let names = Vec::from_iter(levels.iter().map(LevelFile::name)).join(", ");
        about(world, tr("call-no-such-world").with("names", names))
    })?;
    let mut bytes = Vec::new();
    let read = file.take(LevelFile::SIZE_LIMIT + 1).read_to_end(&mut bytes);
    if read.map_err(failing(Path::new(world)))? as u64 > LevelFile::SIZE_LIMIT {
        let too_large = tr("file-too-large").with("limit", LevelFile::SIZE_LIMIT >> 20);
        return Err(about(world, too_large).into());
    }
    Ok(LevelFile::decode(world, &bytes).ok_or_else(|| about(world, tr("file-not-text")))?)
}

fn open_log(console: &Console, log: Option<&Path>) -> Result<Box<dyn Write>, Failure> {
    Ok(match log {
        Some(path) => Box::new(console.create_output(path)?),
        None => Box::new(io::stdout()),
    })
}

fn failing(path: &Path) -> impl Fn(io::Error) -> Words {
    move |error| about(path.display().to_string(), error.to_string())
}
