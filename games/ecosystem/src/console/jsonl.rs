//! The log as JSON Lines: a line for each turn.

use std::io::{self, Write};

use igroteka_sdk::prelude::Json;
use igroteka_sdk::serde_json;
use serde::Serialize;

use super::text_map;
use crate::rules::{Body, Cell, Event, Measure, Other, Sex, Standing, What, World};

pub fn write_turn(
    world: &World,
    events: &[Event],
    map: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    let mut line = begin_line(world, out)?;
    line.list("objects", world.objects.listed(), |body, out| {
        write_object(world, body, out)
    })?;
    line.list("events", events, |event, out| {
        write_event(world, event, out)
    })?;
    end_line(line, world, map)
}

pub fn write_summary(
    world: &World,
    parameters: &[(&str, &Json)],
    map: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    let (book, mut line) = (&world.book, begin_line(world, out)?);
    line.pairs("parameters", parameters.iter().copied())?;
    let names = book.kinds.iter().map(|species| &species.name);
    line.pairs("population", names.zip(world.objects.census()))?;
    let count = |tally: Measure| (tally.name(book), tally.of(world).map(|it| it as u64));
    line.pairs("attributes", Measure::tallies(book).map(count))?;
    let means = Measure::means(book).map(|mean| (mean.name(book), mean.of(world)));
    line.pairs("means", means)?;
    end_line(line, world, map)
}

fn begin_line<'a, W: Write>(world: &World, out: &'a mut W) -> io::Result<Object<'a, W>> {
    let mut line = Object::begin(out, "seed", world.seed)?;
    line.add("turn", world.turn)?;
    Ok(line)
}

fn end_line(mut line: Object<impl Write>, world: &World, map: bool) -> io::Result<()> {
    if map {
        line.add("map", text_map::rows(world))?;
    }
    line.end()?;
    writeln!(line.0)
}

fn write_object(world: &World, body: &Body, out: &mut impl Write) -> io::Result<()> {
    let (species, mut object) = (
        world.book.kind(body.kind),
        Object::begin(out, "id", body.id)?,
    );
    object.add("kind", &species.name)?;
    object.add("x", body.at.x)?;
    object.add("y", body.at.y)?;
    if species.is_creature() {
        object.add("health", body.health)?;
    }
    if let Some(sex) = body.sex.name() {
        object.add("sex", sex)?;
    }
    if body.sex == Sex::Female {
        object.add("pregnancy", body.pregnancy)?;
    }
    if body.standing == Standing::Held {
        object.add("held", true)?;
    }
    let particulars = &world.objects.particulars;
    if let Some(age) = particulars.ages.get(&body.id) {
        object.add("age", age)?;
    }
    let figures = particulars.figures_of(body.id);
    object.pairs("figures", figures.map(|(it, value)| (it.name(), value)))?;
    object.pairs("attributes", particulars.attributes_of(body.id))?;
    object.end()
}

fn write_event(world: &World, event: &Event, out: &mut impl Write) -> io::Result<()> {
    let book = &world.book;
    let mut object = Object::begin(out, "event", event.what.name(book))?;
    let pair = |cell: Cell| [cell.x, cell.y];
    object.add("id", event.who.id)?;
    match event.what {
        What::Move { mode, from } => {
            object.add("mode", mode.name())?;
            object.add("from", pair(from))?;
            object.add("to", pair(event.who.at))?;
        }
        What::Birth { .. } => object.add("young", Vec::from_iter(event.what.young()))?,
        What::Sprout => {
            object.add("kind", &book.kind(event.who.kind).name)?;
            object.add("at", pair(event.who.at))?;
        }
        _ => {}
    }
    match event.other {
        Other::Source(source) => object.add("source", source.id)?,
        Other::Target(target) => object.add("target", target.id)?,
        Other::Nobody => {}
    }
    if let Some(kind) = event.meal() {
        object.add("target_kind", &book.kind(kind).name)?;
    }
    if let Some(cause) = event.cause {
        object.add("cause", cause.name(book))?;
    }
    if let Some(amount) = event.amount {
        object.add("amount", amount)?;
    }
    object.end()
}

/// A JSON object that is being written. Its keys are the format's own and go out as they are, since
/// searching them for what to escape would be a third of the log's cost.
struct Object<'a, W>(&'a mut W);

impl<'a, W: Write> Object<'a, W> {
    #[inline(always)]
    fn begin(out: &'a mut W, key: &'static str, value: impl Serialize) -> io::Result<Self> {
        let mut object = Self(out);
        object.key(b"{\"", key)?;
        object.value(value).map(|()| object)
    }

    #[inline(always)]
    fn add(&mut self, key: &'static str, value: impl Serialize) -> io::Result<()> {
        self.key(b",\"", key)?;
        self.value(value)
    }

    /// An object with any keys, in their own order. It is left out if it would be empty.
    fn pairs<K: Serialize, V: Serialize>(
        &mut self,
        key: &'static str,
        pairs: impl Iterator<Item = (K, V)>,
    ) -> io::Result<()> {
        let mut pairs = pairs.peekable();
        if pairs.peek().is_some() {
            self.key(b",\"", key)?;
            serde::Serializer::collect_map(&mut serde_json::Serializer::new(&mut self.0), pairs)?;
        }
        Ok(())
    }

    fn list<T>(
        &mut self,
        key: &'static str,
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(T, &mut W) -> io::Result<()>,
    ) -> io::Result<()> {
        self.key(b",\"", key)?;
        self.0.write_all(b"[")?;
        for (number, item) in items.into_iter().enumerate() {
            if number > 0 {
                self.0.write_all(b",")?;
            }
            write(item, self.0)?;
        }
        self.0.write_all(b"]")
    }

    fn end(&mut self) -> io::Result<()> {
        self.0.write_all(b"}")
    }

    #[inline(always)]
    fn key(&mut self, opening: &[u8; 2], key: &'static str) -> io::Result<()> {
        self.0.write_all(opening)?;
        self.0.write_all(key.as_bytes())?;
        self.0.write_all(b"\":")
    }

    fn value(&mut self, value: impl Serialize) -> io::Result<()> {
        Ok(serde_json::to_writer(&mut *self.0, &value)?)
    }
}
