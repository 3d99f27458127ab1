//! The log for people: each turn's events as sentences, then every object.

use std::io::{self, Write};

use igroteka_sdk::console::Console;
use igroteka_sdk::{Words, tr};

use super::field;
use super::simulation::Simulation;
use crate::rules::{Event, KindId, Rulebook, What, World};
use crate::wording;

pub fn write_heading(
    console: &Console,
    simulation: &Simulation,
    out: &mut impl Write,
) -> io::Result<()> {
    let (book, [width, height]) = (&simulation.blueprint.book, simulation.blueprint.size());
    let seeds = match &simulation.call.seeds {
        Some(seeds) => tr("log-seeds")
            .with("first", seeds.start().to_string())
            .with("last", seeds.end().to_string()),
        None => tr("log-seed").with("seed", simulation.seed.to_string()),
    };
    let heading = tr("log-heading")
        .with("world", wording::world_name(simulation.file))
        .with("seeds", seeds);
    let heading = heading.with("width", width).with("height", height);
    writeln!(out, "{}", console.say(&heading))?;
    if simulation.call.map {
        let letters = each_kind(console, book, |kind, name| {
            Some(format!("{} {name}", book.kind(kind).letter))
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
    // Every plant grows, and whole species hunger, so those are told kind by kind.
    let routine = |a: &Event, b: &Event| {
        matches!(a.what, What::Grow | What::Hunger) && (a.what, a.who.kind) == (b.what, b.who.kind)
    };
    for sentence in events
        .chunk_by(routine)
        .flat_map(|run| sentences(&world.book, run))
    {
        writeln!(out, "  {}", console.say(&sentence))?;
    }

    let counts = each_kind(console, &world.book, |kind, name| {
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

fn sentences(book: &Rulebook, run: &[Event]) -> Vec<Words> {
    const IDS_A_LINE: usize = 10;
    let [first, _, ..] = run else {
        return vec![wording::event(book, &run[0])];
    };
    let mut ids = Vec::from_iter(run.iter().map(|event| event.who.id));
    ids.sort_unstable();
    let spans = Vec::from_iter(ids.chunk_by(|a, b| a + 1 == *b).map(|span| match span {
        [first, .., last] => format!("{first}–{last}"),
        _ => span[0].to_string(),
    }));
    let line = tr(format!("log-all-{}", first.what.name(book)))
        .with("kind", wording::kind(book, first.who.kind));
    spans
        .chunks(IDS_A_LINE)
        .map(|spans| line.clone().with("ids", spans.join(", ")))
        .collect()
}

/// A list with an entry for each kind that gives one, from its name in the user's language.
fn each_kind(
    console: &Console,
    book: &Rulebook,
    entry: impl Fn(KindId, String) -> Option<String>,
) -> String {
    let named = |kind| entry(kind, console.say(&wording::kind(book, kind)));
    Vec::from_iter(book.ids().filter_map(named)).join(", ")
}
