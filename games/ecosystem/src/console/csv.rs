//! The log as one table: in each turn a row for every event, then one for every object.
//!
//! No field of it needs quoting, since each is a number or a name that the rulebook has admitted.

use std::fmt::{self, Display};
use std::io::{self, Write};

use crate::rules::{Event, Other, Rulebook, Sex, Standing, What, Who, World};

const SHARED: &str = "seed,turn,record,id,kind,x,y";
const OF_EVENTS: [&str; 7] = [
    "mode", "from_x", "from_y", "source", "target", "amount", "young",
];
const OF_OBJECTS: [&str; 4] = ["health", "sex", "pregnancy", "held"];
/// The columns that follow the attributes' columns.
const LAST: &str = "cause,target_kind";

pub fn write_heading(book: &Rulebook, out: &mut impl Write) -> io::Result<()> {
    let own = OF_EVENTS.into_iter().chain(OF_OBJECTS).map(str::to_owned);
    let attributes = book
        .attributes
        .iter()
        .map(|name| format!("attributes.{}", name.it));
    writeln!(
        out,
        "{SHARED},{},{LAST}",
        Vec::from_iter(own.chain(attributes)).join(",")
    )
}

pub fn write_turn(world: &World, events: &[Event], out: &mut impl Write) -> io::Result<()> {
    let book = &world.book;
    let after_event = ",".repeat(OF_OBJECTS.len() + book.attributes.len());
    for event in events {
        let (mode, from) = match event.what {
            What::Move { mode, from } => (Some(mode.name()), Some(from)),
            _ => (None, None),
        };
        let (source, target) = match event.other {
            Other::Source(source) => (Some(source.id), None),
            Other::Target(target) => (None, Some(target.id)),
            Other::Nobody => (None, None),
        };
        let young = Vec::from_iter(event.what.young().map(|id| id.to_string())).join(" ");
        write_shared(world, event.what.name(book), event.who, out)?;
        write!(
            out,
            "{}{}{}",
            field(mode),
            field(from.map(|it| it.x)),
            field(from.map(|it| it.y))
        )?;
        write!(
            out,
            "{}{}{},{young}{after_event}",
            field(source),
            field(target),
            field(event.amount)
        )?;
        let cause = event.cause.map(|cause| cause.name(book));
        let meal = event.meal().map(|kind| &book.kind(kind).name);
        writeln!(out, "{}{}", field(cause), field(meal))?;
    }

    let before_object = ",".repeat(OF_EVENTS.len());
    for body in world.objects.listed() {
        let health = book.kind(body.kind).is_creature().then_some(body.health);
        let pregnancy = (body.sex == Sex::Female).then_some(body.pregnancy);
        let held = (body.standing == Standing::Held).then_some(true);
        write_shared(world, "object", body.into(), out)?;
        write!(
            out,
            "{before_object}{}{}",
            field(health),
            field(body.sex.name())
        )?;
        write!(out, "{}{}", field(pregnancy), field(held))?;
        for attribute in &book.attributes {
            write!(
                out,
                "{}",
                field(world.objects.particulars.attribute(body.id, attribute))
            )?;
        }
        writeln!(out, ",,")?;
    }
    Ok(())
}

fn write_shared(
    world: &World,
    record: &str,
    Who { id, kind, at }: Who,
    out: &mut impl Write,
) -> io::Result<()> {
    let (World { seed, turn, .. }, kind) = (world, &world.book.kind(kind).name);
    write!(out, "{seed},{turn},{record},{id},{kind},{},{}", at.x, at.y)
}

/// Text that the user typed, as one field that no spreadsheet takes for a formula.
pub fn text_field(text: &str) -> String {
    let is_formula =
        text.trim_start().starts_with(['=', '+', '-', '@']) && text.parse::<f64>().is_err();
    let text = if is_formula {
        format!("'{text}")
    } else {
        text.to_owned()
    };
    match text.contains([',', '"', '\n']) {
        true => format!("\"{}\"", text.replace('"', "\"\"")),
        false => text,
    }
}

/// A comma, and then the value if there is one.
fn field(value: Option<impl Display>) -> impl Display {
    fmt::from_fn(move |out| match &value {
        Some(value) => write!(out, ",{value}"),
        None => out.write_str(","),
    })
}
