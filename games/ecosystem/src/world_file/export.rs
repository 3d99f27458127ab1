//! Writes a world as a file from which the same objects start on the same map, by the same figures.
//!
//! Names need no escaping, since the rulebook admits only letters, digits, `-` and `_`.

use std::fmt::{self, Formatter};

use igroteka_sdk::Rgba;

use super::kinds::{CLASSES, EDIBILITIES, HABITATS};

use crate::rules::{Body, Figure, Rulebook, Species, Standing, World};

pub fn export(world: &World) -> String {
    let text = fmt::from_fn(|out| {
        writeln!(
            out,
            "# The world at turn {} of seed {}. A run from this file takes a course of its own.",
            world.turn, world.seed
        )?;
        writeln!(
            out,
            "needs = {}",
            list(world.book.addons.iter().map(String::as_str))
        )?;
        writeln!(out, "map = \"\"\"")?;
        for y in 0..world.terrain.height() {
            let row = world.terrain.row(y).map(|cell| world.terrain.symbol(cell));
            writeln!(out, "{}", String::from_iter(row))?;
        }
        writeln!(out, "\"\"\"\n\n[rules]")?;
        for setting in &world.book.settings {
            match setting.most {
                1 => writeln!(out, "{} = {}", key(&setting.name), setting.value > 0)?,
                _ => writeln!(out, "{} = {}", key(&setting.name), setting.value)?,
            }
        }
        for species in &world.book.kinds {
            write_kind(&world.book, species, out)?;
        }
        let mut bodies = world.objects.listed().into_iter();
        bodies.try_for_each(|body| write_object(world, body, out))
    });
    text.to_string()
}

fn write_kind(book: &Rulebook, species: &Species, out: &mut Formatter) -> fmt::Result {
    let Rgba([red, green, blue, _]) = species.colour;
    writeln!(out, "\n[kinds.{}]", key(&species.name))?;
    writeln!(out, "class = \"{}\"", word(&CLASSES, species.class))?;
    writeln!(out, "letter = \"{}\"", species.letter)?;
    writeln!(out, "colour = \"#{red:02x}{green:02x}{blue:02x}\"")?;
    writeln!(out, "habitat = \"{}\"", word(&HABITATS, species.habitat))?;
    writeln!(out, "obstacle = {}", species.obstacle)?;
    writeln!(out, "edible = \"{}\"", word(&EDIBILITIES, species.edible))?;
    if let Some(eaters) = &species.eaten_by {
        let names = eaters.iter().map(|&eater| book.kind(eater).name.as_str());
        writeln!(out, "eaten_by = {}", list(names))?;
    }
    Figure::all_of(species).try_for_each(|it| writeln!(out, "{} = {}", it.name(), it.of(species)))
}

fn write_object(world: &World, body: &Body, out: &mut Formatter) -> fmt::Result {
    let species = world.book.kind(body.kind);
    writeln!(out, "\n[[object]]\nkind = \"{}\"", species.name)?;
    writeln!(out, "at = [{}, {}]", body.at.x, body.at.y)?;
    if species.is_creature() {
        writeln!(out, "health = {}", body.health)?;
    }
    if let Some(sex) = body.sex.name() {
        writeln!(out, "sex = \"{sex}\"")?;
    }
    if body.pregnancy > 0 {
        writeln!(out, "pregnancy = {}", body.pregnancy)?;
    }
    if body.standing == Standing::Held {
        writeln!(out, "held = true")?;
    }
    let mut attributes = world.objects.attributes_of(body.id);
    attributes.try_for_each(|(name, value)| writeln!(out, "attributes.{} = {value}", key(name)))
}

/// TOML's bare keys are ASCII.
fn key(name: &str) -> String {
    if name.is_ascii() {
        name.to_owned()
    } else {
        format!("\"{name}\"")
    }
}

fn list<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    let quoted = names.into_iter().map(|name| format!("\"{name}\""));
    format!("[{}]", Vec::from_iter(quoted).join(", "))
}

fn word<T: PartialEq>(words: &[(&'static str, T)], value: T) -> &'static str {
    let found = words.iter().find(|(_, it)| *it == value);
    found.map_or("", |(word, _)| word)
}
