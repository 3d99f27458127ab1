//! The log for people: each turn's events as sentences, then every object.

use std::io::{self, Write};

use igroteka_sdk::console::Console;
use igroteka_sdk::{Words, tr};

use super::field;
use super::simulation::Simulation;
use crate::rules::{Event, KindId, What, World};
use crate::wording;

pub fn write_heading(
    console: &Console,
    simulation: &Simulation,
    world: &World,
    out: &mut impl Write,
) -> io::Result<()> {
    let seeds = match &simulation.call.seeds {
        Some(seeds) => tr("log-seeds")
            .with("first", seeds.start().to_string())
            .with("last", seeds.end().to_string()),
        None => tr("log-seed").with("seed", world.seed.to_string()),
    };
    let heading = tr("log-heading")
        .with("world", wording::world_name(simulation.file))
        .with("seeds", seeds);
    let heading = heading
        .with("width", world.terrain.width())
        .with("height", world.terrain.height());
    writeln!(out, "{}", console.say(&heading))?;
    if simulation.call.map {
        let letters = each_kind(console, world, |kind, name| {
            Some(format!("{} {name}", world.book.kind(kind).letter))
        });
        writeln!(
            out,
            "{}",
            console.say(&tr("log-legend").with("letters", letters))
        )?;
    }
    Ok(())
}

pub fn write_turn(
    console: &Console,
    world: &World,
    events: &[Event],
    map: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    writeln!(
        out,
        "\n{}",
        console.say(&tr("log-turn").with("turn", world.turn))
    )?;
    // Every plant grows, and whole species hunger, so each kind of them gets a single line.
    let routine = |a: &Event, b: &Event| {
        matches!(a.what, What::Grow | What::Hunger) && (a.what, a.who.kind) == (b.what, b.who.kind)
    };
    for run in events.chunk_by(routine) {
        writeln!(out, "  {}", console.say(&sentence(world, run)))?;
    }

    let counts = each_kind(console, world, |kind, name| {
        match world.objects.census()[usize::from(kind)] {
            0 => None,
            count => Some(format!("{name} {count}")),
        }
    });
    let heading = tr("log-objects")
        .with("count", world.objects.count())
        .with("kinds", counts);
    writeln!(out, "{}", console.say(&heading))?;
    for body in world.objects.listed() {
        let who = wording::who(&world.book, body.into());
        let place = tr("log-object")
            .with("who", who)
            .with("at", wording::cell(body.at));
        write!(out, "  {}", console.say(&place))?;
        for (index, fact) in wording::facts(world, body).enumerate() {
            write!(
                out,
                "{} {}",
                if index == 0 { ':' } else { ',' },
                console.say(&fact)
            )?;
        }
        writeln!(out)?;
    }
    if map {
        writeln!(out, "\n{}", field::rows(world).join("\n"))?;
    }
    Ok(())
}

fn sentence(world: &World, run: &[Event]) -> Words {
    let [first, _, ..] = run else {
        return wording::event(&world.book, &run[0]);
    };
    let mut ids = Vec::from_iter(run.iter().map(|event| event.who.id));
    ids.sort_unstable();
    let ids = Vec::from_iter(ids.iter().map(u64::to_string)).join(", ");
    let line = tr(format!("log-all-{}", first.what.name(&world.book)));
    line.with("kind", wording::kind(&world.book, first.who.kind))
        .with("ids", ids)
}

/// A list with an entry for each kind that gives one, from its name in the user's language.
fn each_kind(
    console: &Console,
    world: &World,
    entry: impl Fn(KindId, String) -> Option<String>,
) -> String {
    let named = |kind| entry(kind, console.say(&wording::kind(&world.book, kind)));
    Vec::from_iter(world.book.ids().filter_map(named)).join(", ")
}
