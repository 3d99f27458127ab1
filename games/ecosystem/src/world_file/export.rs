//! Writes a world as a file from which the same objects start on the same map, by the same figures.
//!
//! Names need no escaping, since the rulebook admits only letters, digits, `-` and `_`.

use std::fmt::{self, Formatter};

use igroteka_sdk::Rgba;

use super::kinds::{CLASSES, EDIBILITIES, HABITATS};
use crate::rules::{Body, Figure, Heredity, KindId, Owner, Rulebook, Standing, World};

/// The text of a world file for this world. `declared` is what the installed add-ons declare. An
/// add-on that has had no part in the world, and whose figures and settings are unchanged, is left
/// out.
pub fn export(world: &World, declared: &Rulebook) -> String {
    let book = &world.book;
    let is_needed =
        |id: &&String| world.addons_in_use().any(|it| it == *id) || is_tuned(id, book, declared);
    let needs = Vec::from_iter(book.addons.iter().filter(is_needed).map(String::as_str));
    let is_kept = |owner: &Owner| owner.addon().is_none_or(|id| needs.contains(&id));
    let kinds = Vec::from_iter(book.ids().filter(|&kind| is_kept(&book.kind(kind).owner)));
    let text = fmt::from_fn(|out| {
        writeln!(
            out,
            "# The world at turn {} of seed {}. A run from this file takes a course of its own.",
            world.turn, world.seed
        )?;
        writeln!(out, "needs = {}", list(needs.iter().copied()))?;
        writeln!(out, "map = \"\"\"")?;
        for y in 0..world.terrain.height() {
            let row = world.terrain.row(y).map(|cell| world.terrain.symbol(cell));
            writeln!(out, "{}", String::from_iter(row))?;
        }
        writeln!(out, "\"\"\"\n\n[rules]")?;
        for setting in book.settings.iter().filter(|it| is_kept(&it.owner)) {
            match setting.most {
                1 => writeln!(out, "{} = {}", key(&setting.name), setting.value > 0)?,
                _ => writeln!(out, "{} = {}", key(&setting.name), setting.value)?,
            }
        }
        for &kind in &kinds {
            write_kind(book, kind, &kinds, out)?;
        }
        let mut bodies = world.objects.listed().into_iter();
        bodies.try_for_each(|body| write_object(world, body, out))
    });
    text.to_string()
}

fn is_tuned(addon: &str, book: &Rulebook, declared: &Rulebook) -> bool {
    let is_own = |owner: &Owner| owner.addon() == Some(addon) && book.is_installed(owner);
    let mut settings = book.settings.iter().filter(|it| is_own(&it.owner));
    let mut kinds = book.kinds.iter().filter(|it| is_own(&it.owner));
    settings.any(|it| it.value != declared.setting(&it.name))
        || kinds.any(|species| {
            let Some(mut original) = declared
                .find(&species.name)
                .map(|it| declared.kind(it).clone())
            else {
                return false;
            };
            // A letter depends on which other kinds there are.
            original.kind.letter = species.letter;
            original != *species
        })
}

/// `kinds` are those that the file will have.
fn write_kind(book: &Rulebook, kind: KindId, kinds: &[KindId], out: &mut Formatter) -> fmt::Result {
    let species = book.kind(kind);
    let those = |is_one: &dyn Fn(&KindId) -> bool| {
        list(
            kinds
                .iter()
                .filter(|it| is_one(it))
                .map(|&it| book.kind(it).name.as_str()),
        )
    };
    let Rgba([red, green, blue, _]) = species.colour;
    writeln!(out, "\n[kinds.{}]", key(&species.name))?;
    writeln!(out, "class = \"{}\"", word(&CLASSES, species.class))?;
    writeln!(out, "letter = \"{}\"", species.letter)?;
    writeln!(out, "colour = \"#{red:02x}{green:02x}{blue:02x}\"")?;
    writeln!(out, "habitat = \"{}\"", word(&HABITATS, species.habitat))?;
    writeln!(out, "obstacle = {}", species.obstacle)?;
    writeln!(out, "edible = \"{}\"", word(&EDIBILITIES, species.edible))?;
    if let Some(eaters) = &species.eaten_by {
        writeln!(out, "eaten_by = {}", those(&|eater| eaters.contains(eater)))?;
    }
    if species.eats.is_some() && species.is_animal() {
        writeln!(out, "eats = {}", those(&|&meal| book.may_eat(kind, meal)))?;
    }
    let animals = kinds.iter().filter(|&&it| book.kind(it).is_animal());
    let is_food = book.is_food_among(animals.copied(), kind);
    for figure in Figure::ALL
        .into_iter()
        .filter(|it| it.applies_to(species, is_food))
    {
        writeln!(out, "{} = {}", figure.name(), figure.of(species))?;
    }
    for (figure, heredity) in &species.heredity {
        let Heredity {
            spread,
            mutation,
            step,
        } = heredity;
        let keys = format!("spread = {spread}, mutation = {mutation}, step = {step}");
        writeln!(out, "heredity.{} = {{ {keys} }}", figure.name())?;
    }
    Ok(())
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
    if world.check_place(body.kind, body.at).is_err() {
        writeln!(out, "anywhere = true")?;
    }
    let particulars = &world.objects.particulars;
    if let Some(age) = particulars.ages.get(&body.id) {
        writeln!(out, "age = {age}")?;
    }
    for (figure, value) in particulars.figures_of(body.id) {
        writeln!(out, "figures.{} = {value}", figure.name())?;
    }
    let mut attributes = particulars.attributes_of(body.id);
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
