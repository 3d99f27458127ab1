//! The log as JSON Lines: a line for each turn.

use std::io::{self, Write};

use igroteka_sdk::prelude::Json;
use igroteka_sdk::serde_json;
use serde::ser::{Serialize, SerializeMap, Serializer};

use super::field;
use crate::rules::{Body, Cell, Event, Measure, Other, Sex, Standing, What, World};

pub fn write_turn(
    world: &World,
    events: &[Event],
    map: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    write_line(
        &Line {
            world,
            events: Some(events),
            parameters: &[],
            map,
        },
        out,
    )
}

pub fn write_summary(
    world: &World,
    parameters: &[(&str, &Json)],
    map: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    write_line(
        &Line {
            world,
            events: None,
            parameters,
            map,
        },
        out,
    )
}

fn write_line(line: &Line, out: &mut impl Write) -> io::Result<()> {
    serde_json::to_writer(&mut *out, line)?;
    writeln!(out)
}

struct Line<'a> {
    world: &'a World,
    /// `None` in a summary.
    events: Option<&'a [Event]>,
    parameters: &'a [(&'a str, &'a Json)],
    map: bool,
}

/// A value with the world that gives it its names.
struct In<'a, T>(&'a World, T);

struct Population;

/// Pairs as an object, in their own order.
struct Pairs<'a, K, V>(&'a [(K, V)]);

impl<K: Serialize, V: Serialize> Serialize for Pairs<'_, K, V> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

/// An entry that is left out if it would be empty.
fn add_pairs<M: SerializeMap, K: Serialize, V: Serialize>(
    map: &mut M,
    key: &str,
    pairs: impl Iterator<Item = (K, V)>,
) -> Result<(), M::Error> {
    match &Vec::from_iter(pairs)[..] {
        [] => Ok(()),
        pairs => map.serialize_entry(key, &Pairs(pairs)),
    }
}

impl Serialize for Line<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let (world, mut line) = (self.world, out.serialize_map(None)?);
        line.serialize_entry("seed", &world.seed)?;
        line.serialize_entry("turn", &world.turn)?;
        add_pairs(&mut line, "parameters", self.parameters.iter().copied())?;
        if let Some(events) = self.events {
            let objects = world
                .objects
                .listed()
                .into_iter()
                .map(|body| In(world, body));
            line.serialize_entry("objects", &Vec::from_iter(objects))?;
            line.serialize_entry(
                "events",
                &Vec::from_iter(events.iter().map(|event| In(world, event))),
            )?;
        } else {
            line.serialize_entry("population", &In(world, Population))?;
            let book = &world.book;
            let count = |tally: Measure| (tally.name(book), tally.of(world).map(|it| it as u64));
            add_pairs(&mut line, "attributes", Measure::tallies(book).map(count))?;
            let means = Measure::means(book).map(|mean| (mean.name(book), mean.of(world)));
            add_pairs(&mut line, "means", means)?;
        }
        if self.map {
            line.serialize_entry("map", &field::rows(world))?;
        }
        line.end()
    }
}

impl Serialize for In<'_, Population> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let names = self.0.book.kinds.iter().map(|species| &species.name);
        out.collect_map(names.zip(self.0.objects.census()))
    }
}

impl Serialize for In<'_, &Body> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let (In(world, body), mut object) = (self, out.serialize_map(None)?);
        let species = world.book.kind(body.kind);
        object.serialize_entry("id", &body.id)?;
        object.serialize_entry("kind", &species.name)?;
        object.serialize_entry("x", &body.at.x)?;
        object.serialize_entry("y", &body.at.y)?;
        if species.is_creature() {
            object.serialize_entry("health", &body.health)?;
        }
        if let Some(sex) = body.sex.name() {
            object.serialize_entry("sex", sex)?;
        }
        if body.sex == Sex::Female {
            object.serialize_entry("pregnancy", &body.pregnancy)?;
        }
        if body.standing == Standing::Held {
            object.serialize_entry("held", &true)?;
        }
        let particulars = &world.objects.particulars;
        if let Some(age) = particulars.ages.get(&body.id) {
            object.serialize_entry("age", age)?;
        }
        let figures = particulars.figures_of(body.id);
        add_pairs(
            &mut object,
            "figures",
            figures.map(|(it, value)| (it.name(), value)),
        )?;
        add_pairs(
            &mut object,
            "attributes",
            particulars.attributes_of(body.id),
        )?;
        object.end()
    }
}

impl Serialize for In<'_, &Event> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let (In(world, event), mut object) = (self, out.serialize_map(None)?);
        let pair = |cell: Cell| [cell.x, cell.y];
        object.serialize_entry("event", event.what.name(&world.book))?;
        object.serialize_entry("id", &event.who.id)?;
        match event.what {
            What::Move { mode, from } => {
                object.serialize_entry("mode", mode.name())?;
                object.serialize_entry("from", &pair(from))?;
                object.serialize_entry("to", &pair(event.who.at))?;
            }
            What::Birth { .. } => {
                object.serialize_entry("young", &Vec::from_iter(event.what.young()))?
            }
            What::Sprout => {
                object.serialize_entry("kind", &world.book.kind(event.who.kind).name)?;
                object.serialize_entry("at", &pair(event.who.at))?;
            }
            _ => {}
        }
        match event.other {
            Other::Source(source) => object.serialize_entry("source", &source.id)?,
            Other::Target(target) => object.serialize_entry("target", &target.id)?,
            Other::Nobody => {}
        }
        if let Some(kind) = event.meal() {
            object.serialize_entry("target_kind", &world.book.kind(kind).name)?;
        }
        if let Some(cause) = event.cause {
            object.serialize_entry("cause", cause.name(&world.book))?;
        }
        if let Some(amount) = event.amount {
            object.serialize_entry("amount", &amount)?;
        }
        object.end()
    }
}
