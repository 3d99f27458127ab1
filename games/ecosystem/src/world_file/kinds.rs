//! A world file's `[kinds]` and `[rules]`: changed figures, new species, and settings.

use ecosystem_abi::boundary::Declaration;
use igroteka_sdk::level::{Error, Node, Result, Table};
use igroteka_sdk::{Rgba, tr};

use crate::rules::{
    Class, Edible, Figure, Habitat, Heredity, Kind, KindId, Objection, Owner, Rulebook,
};
use crate::wording;

pub const CLASSES: [(&str, Class); 3] = [
    ("animal", Class::Animal),
    ("plant", Class::Plant),
    ("thing", Class::Thing),
];
pub const HABITATS: [(&str, Habitat); 3] = [
    ("land", Habitat::Land),
    ("water", Habitat::Water),
    ("anywhere", Habitat::Anywhere),
];
pub const EDIBILITIES: [(&str, Edible); 3] = [
    ("no", Edible::No),
    ("partly", Edible::Partly),
    ("wholly", Edible::Wholly),
];

const TRAITS: [&str; 9] = [
    "class", "letter", "colour", "habitat", "obstacle", "edible", "eaten_by", "eats", "heredity",
];
/// New species that give no colour take these in turn.
const COLOURS: [u32; 6] = [0xd9534f, 0x4a6fd1, 0xe0b020, 0xd45fb0, 0x44444f, 0x20a8c8];

pub fn read(top: &Table, book: &mut Rulebook) -> Result<()> {
    let keys = Vec::from_iter(TRAITS.into_iter().chain(Figure::ALL.map(Figure::name)));
    // Every new species first, since `eats` and `eaten_by` may name one that comes later.
    let mut tables = Vec::new();
    for (name, node) in top.entries_of("kinds")? {
        let table = node.table()?.only(&keys)?;
        tables.push((find_or_declare(&name, node, &table, book)?, table));
    }
    // Then the diets, since those decide which figures apply.
    for (kind, table) in &tables {
        read_traits(*kind, table, book)?;
    }
    for (kind, table) in &tables {
        read_figures(*kind, table, book)?;
        read_heredity(*kind, table, book)?;
        let species = &mut book.kinds[usize::from(*kind)];
        if species.owner == Owner::WorldFile && table.get("habitat").is_none() {
            species.infer_habitat();
        }
    }
    read_letters(&tables, book)?;
    read_settings(top, book)
}

/// The kind that a file names at this node.
pub fn named(name: &str, node: Node, book: &Rulebook) -> Result<KindId> {
    find(name, node, book, "unknown-kind")
}

fn find(name: &str, node: Node, book: &Rulebook, message: &str) -> Result<KindId> {
    let name = name.to_lowercase();
    let names = || Vec::from_iter(book.kinds.iter().map(|species| species.name.as_str()));
    book.find(&name)
        .ok_or_else(|| node.unknown(tr(message), &name, &names()))
}

/// Finds a kind, or declares it. Only a `class` declares a new kind, so that a misspelt name is an
/// error.
fn find_or_declare(name: &str, node: Node, table: &Table, book: &mut Rulebook) -> Result<KindId> {
    if let Some(given) = table.get("class") {
        let class = given.one_of(&CLASSES)?;
        match book.find(name) {
            Some(known) if book.kind(known).class == class => {}
            Some(_) => return Err(given.error(tr("kind-keeps-class").with("name", name))),
            None => {
                let letter = name.chars().next().unwrap_or_default();
                let colour = Rgba::hex(COLOURS[book.kinds.len() % COLOURS.len()]);
                let kind = Kind::new(class, name, letter, colour);
                let declared = book.declare(&Owner::WorldFile, Declaration::Kind(kind));
                declared.map_err(|objection| node.error(wording::objection(book, &objection)))?;
            }
        }
    }
    find(name, node, book, "unknown-kind-or-new")
}

fn read_traits(id: KindId, table: &Table, book: &mut Rulebook) -> Result<()> {
    let mut species = book.kind(id).clone();
    for (key, node) in &table.entries {
        match key.as_str() {
            "colour" => species.kind.colour = read_colour(*node)?,
            "habitat" => species.kind.habitat = node.one_of(&HABITATS)?,
            "obstacle" => species.kind.obstacle = node.flag()?,
            "edible" => {
                species.kind.edible = node.one_of(&EDIBILITIES)?;
                if species.class == Class::Thing && species.edible != Edible::No {
                    return Err(node.error(wording::objection(book, &Objection::NotAlive(id))));
                }
            }
            "eaten_by" => {
                let eaters = node
                    .list()?
                    .into_iter()
                    .map(|eater| named(eater.text()?, eater, book));
                species.eaten_by = Some(eaters.collect::<Result<_>>()?);
            }
            "eats" if !species.is_animal() => return Err(does_not_apply(*node, id, book)),
            "eats" => {
                let meals = node
                    .list()?
                    .into_iter()
                    .map(|meal| read_meal(meal, id, book));
                species.eats = Some(meals.collect::<Result<_>>()?);
            }
            _ => {}
        }
    }
    book.kinds[usize::from(id)] = species;
    Ok(())
}

fn read_meal(node: Node, eater: KindId, book: &Rulebook) -> Result<String> {
    match named(node.text()?, node, book)? {
        meal if meal == eater => Err(node.error(tr("eats-own-kind"))),
        meal if !book.kind(meal).is_creature() => {
            Err(node.error(wording::objection(book, &Objection::NotAlive(meal))))
        }
        meal => Ok(book.kind(meal).name.clone()),
    }
}

pub fn does_not_apply(node: Node, kind: KindId, book: &Rulebook) -> Error {
    node.must(tr("must-apply").with("kind", wording::kind(book, kind)))
}

/// The entries of a table whose keys are figures of this kind.
pub fn figures_in<'a>(
    table: Option<Node<'a>>,
    kind: KindId,
    book: &Rulebook,
) -> Result<Vec<(Figure, Node<'a>)>> {
    let Some(table) = table else {
        return Ok(Vec::new());
    };
    let table = table.table()?.only(&Figure::ALL.map(Figure::name))?;
    let given = Figure::ALL
        .into_iter()
        .filter_map(|it| Some((it, table.get(it.name())?)));
    let checked = given.map(
        |(figure, node)| match figure.applies_to(book.kind(kind), true) {
            true => Ok((figure, node)),
            false => Err(does_not_apply(node, kind, book)),
        },
    );
    checked.collect()
}

fn read_heredity(id: KindId, table: &Table, book: &mut Rulebook) -> Result<()> {
    for (figure, node) in figures_in(table.get("heredity"), id, book)? {
        let given = node.table()?.only(&["spread", "mutation", "step"])?;
        let heredity = book.kinds[usize::from(id)].heredity.entry(figure);
        let Heredity {
            spread,
            mutation,
            step,
        } = heredity.or_default();
        let most = *figure.range().end();
        for (key, value, range) in [
            ("spread", spread, 0..=most),
            ("mutation", mutation, 0..=100),
            ("step", step, 1..=most),
        ] {
            *value = given.get(key).map_or(Ok(*value), |it| it.number(range))?;
        }
    }
    Ok(())
}

fn read_colour(node: Node) -> Result<Rgba> {
    let digits = node.text()?.strip_prefix('#');
    let digits =
        digits.filter(|it| it.len() == 6 && it.bytes().all(|digit| digit.is_ascii_hexdigit()));
    let rgb = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
    rgb.map(Rgba::hex)
        .ok_or_else(|| node.must(tr("must-be-colour")))
}

fn read_figures(id: KindId, table: &Table, book: &mut Rulebook) -> Result<()> {
    for figure in Figure::ALL {
        let Some(node) = table.get(figure.name()) else {
            continue;
        };
        let value = node.number(figure.range())?;
        if !book.has_figure(id, figure) {
            return Err(does_not_apply(node, id, book));
        }
        figure.set(&mut book.kinds[usize::from(id)], value);
    }
    Ok(())
}

/// Sets the letters that the file gives. Another kind that had such a letter, as an add-on's may,
/// gets a new one.
fn read_letters(tables: &[(KindId, Table)], book: &mut Rulebook) -> Result<()> {
    let given = tables
        .iter()
        .filter_map(|(id, table)| Some((*id, table.get("letter")?)));
    for (id, node) in given.clone() {
        let letter = node
            .text()?
            .parse()
            .ok()
            .filter(|it: &char| it.is_alphabetic());
        book.kinds[usize::from(id)].kind.letter =
            letter.ok_or_else(|| node.must(tr("must-be-letter")))?;
    }
    for (id, node) in given.clone() {
        let shares =
            |other: &KindId| *other != id && book.kind(*other).letter == book.kind(id).letter;
        match book.ids().find(shares) {
            Some(other) if given.clone().any(|(given, _)| given == other) => {
                return Err(node.error(tr("letter-taken").with("kind", wording::kind(book, other))));
            }
            Some(other) => {
                book.kinds[usize::from(other)].kind.letter = book.free_letter(book.kind(other))
            }
            None => {}
        }
    }
    Ok(())
}

fn read_settings(top: &Table, book: &mut Rulebook) -> Result<()> {
    let Some(rules) = top.get("rules") else {
        return Ok(());
    };
    let names = Vec::from_iter(book.settings.iter().map(|setting| setting.name.as_str()));
    let table = rules.table()?.only(&names)?;
    for setting in &mut book.settings {
        setting.it.value = match table.get(&setting.name) {
            Some(switch) if setting.most == 1 => switch.flag()?.into(),
            Some(number) => number.number(0..=setting.most)?,
            None => continue,
        };
    }
    Ok(())
}
