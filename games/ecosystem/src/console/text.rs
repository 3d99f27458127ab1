//! The log for people: each turn's events as sentences, then every object.

use std::io::{self, Write};
use std::mem::{Discriminant, discriminant};

use igroteka_sdk::console::Console;
use igroteka_sdk::{Words, tr};

use super::study::Study;
use super::templates::{TemplateCache, mark};
use super::text_map;
use crate::rules::{Body, Cause, Event, KindId, Mode, Rulebook, What, World};
use crate::wording::{self, Blank, Fact, Filling};

const IDS_A_LINE: usize = 10;
/// Stands for the ids in the sentence about a whole kind.
const IDS: &str = "\u{fdef}";

pub struct TextLog<'a> {
    console: &'a Console<'a>,
    events: TemplateCache<'a, Shape>,
    places: TemplateCache<'a, KindId>,
    facts: TemplateCache<'a, Fact>,
}

/// All of an event that decides the words of its sentence.
#[derive(PartialEq, Eq, Hash)]
struct Shape {
    what: Discriminant<What>,
    detail: Detail,
    kinds: (KindId, Option<KindId>),
    amount: Option<i32>,
}

#[derive(PartialEq, Eq, Hash)]
enum Detail {
    Move { mode: Mode, is_stopped: bool },
    Young(u32),
    Rule(u16),
    Cause(Option<Cause>),
}

/// The world, its size and the seeds.
pub fn heading(study: &Study) -> Words {
    let [width, height] = study.first().size();
    let (first, last) = (study.seeds.start(), study.seeds.end());
    let seeds = match study.options.seeds {
        Some(_) => {
            (tr("log-seeds").with("first", first.to_string())).with("last", last.to_string())
        }
        None => tr("log-seed").with("seed", first.to_string()),
    };
    let heading = tr("log-heading").with("world", study.title.clone());
    (heading.with("seeds", seeds).with("width", width)).with("height", height)
}

pub fn write_heading(console: &Console, study: &Study, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}", console.say(&heading(study)))?;
    if study.options.map {
        let book = &study.first().book;
        let letters = each_kind(console, book, book.ids(), |kind, name| {
            format!("{} {name}", book.kind(kind).letter)
        });
        let legend = tr("log-legend").with("letters", letters);
        writeln!(out, "{}", console.say(&legend))?;
    }
    Ok(())
}

impl<'a> TextLog<'a> {
    pub fn new(console: &'a Console<'a>) -> Self {
        Self {
            console,
            events: TemplateCache::new(console),
            places: TemplateCache::new(console),
            facts: TemplateCache::new(console),
        }
    }

    pub fn write_turn(
        &mut self,
        world: &World,
        events: &[Event],
        map: bool,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let (console, book, census) = (self.console, &world.book, world.objects.census());
        let turn = tr("log-turn").with("turn", world.turn);
        writeln!(out, "\n{}", console.say(&turn))?;
        // Every plant grows and whole species go hungry, so those events are grouped by kind.
        let routine = |a: &Event, b: &Event| {
            matches!(a.what, What::Grow | What::Hunger)
                && (a.what, a.who.kind) == (b.what, b.who.kind)
        };
        for run in events.chunk_by(routine) {
            match run {
                [event] => self.write_event(book, event, out)?,
                _ => self.write_routine(book, run, out)?,
            }
        }

        let present = book.ids().filter(|&kind| census[usize::from(kind)] > 0);
        let counts = each_kind(console, book, present, |kind, name| {
            format!("{name} {}", census[usize::from(kind)])
        });
        let heading = tr("log-objects").with("count", world.objects.count());
        writeln!(out, "{}", console.say(&heading.with("kinds", counts)))?;
        for body in world.objects.listed() {
            self.write_object(world, body, out)?;
        }
        if map {
            writeln!(out, "\n{}", text_map::rows(world).join("\n"))?;
        }
        Ok(())
    }

    fn write_event(
        &mut self,
        book: &Rulebook,
        event: &Event,
        out: &mut impl Write,
    ) -> io::Result<()> {
        out.write_all(b"  ")?;
        let words = || wording::event_with(book, event, |blank| mark(blank as usize));
        (self.events).write(
            Shape::of(event),
            words,
            |it| Blank::ALL[it].in_event(event),
            out,
        )?;
        out.write_all(b"\n")
    }

    fn write_routine(
        &self,
        book: &Rulebook,
        run: &[Event],
        out: &mut impl Write,
    ) -> io::Result<()> {
        let line = tr(format!("log-all-{}", run[0].what.name(book)));
        let line = line.with("kind", wording::kind(book, run[0].who.kind));
        let line = self.console.say(&line.with("ids", IDS));
        let (before, after) = line.split_once(IDS).unwrap_or((&line, ""));
        let mut ids = Vec::from_iter(run.iter().map(|event| event.who.id));
        ids.sort_unstable();
        let spans = Vec::from_iter(ids.chunk_by(|a, b| a + 1 == *b));
        for spans in spans.chunks(IDS_A_LINE) {
            write!(out, "  {before}")?;
            for (index, span) in spans.iter().enumerate() {
                let comma = if index == 0 { "" } else { ", " };
                match span {
                    [first, .., last] => write!(out, "{comma}{first}–{last}")?,
                    _ => write!(out, "{comma}{}", span[0])?,
                }
            }
            writeln!(out, "{after}")?;
        }
        Ok(())
    }

    fn write_object(&mut self, world: &World, body: &Body, out: &mut impl Write) -> io::Result<()> {
        let words = || {
            let who = wording::named(&world.book, body.kind, mark(0));
            tr("log-object").with("who", who).with("at", mark(1))
        };
        let fill = |blank: usize| [Filling::Id(body.id), Filling::Cell(body.at)][blank];
        out.write_all(b"  ")?;
        self.places.write(body.kind, words, fill, out)?;
        for (index, (fact, value)) in wording::facts(world, body).enumerate() {
            out.write_all(if index == 0 { b": " } else { b", " })?;
            let words = || wording::fact(&world.book, fact, mark(0));
            (self.facts).write(fact, words, |_| Filling::Number(value), out)?;
        }
        out.write_all(b"\n")
    }
}

impl Shape {
    fn of(event: &Event) -> Self {
        Self {
            what: discriminant(&event.what),
            detail: match event.what {
                What::Move { mode, from } => Detail::Move {
                    mode,
                    is_stopped: from == event.who.at,
                },
                What::Birth { count, .. } => Detail::Young(count),
                What::Deed(rule) => Detail::Rule(rule),
                _ => Detail::Cause(event.cause),
            },
            kinds: (event.who.kind, event.other.who().map(|other| other.kind)),
            amount: event.amount,
        }
    }
}

/// A list with an entry for each of these kinds, from its name in the user's language.
fn each_kind(
    console: &Console,
    book: &Rulebook,
    kinds: impl Iterator<Item = KindId>,
    entry: impl Fn(KindId, String) -> String,
) -> String {
    let named = |kind| entry(kind, console.say(&wording::kind(book, kind)));
    Vec::from_iter(kinds.map(named)).join(", ")
}
