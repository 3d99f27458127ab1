//! Puts add-ons to work for `igroteka check`, in worlds that are made for their rules to act in.

use std::collections::BTreeSet;
use std::fmt::Write;

use igroteka_sdk::addon::Addon;
use igroteka_sdk::{LevelFile, LevelSource, Words, tr};

use crate::rules::{Engine, Log, Owner, Rulebook};
use crate::wording;
use crate::world_file::Blueprint;

const TURNS: u64 = 400;
const LIMIT: usize = 4000;
/// The add-ons' kinds share this many starting objects equally.
const STOCK: usize = 96;
const MOST_OF_A_KIND: usize = 24;

/// Every built-in animal is prey to a hunter here, so that a rule about meals has some to act on.
const HUNTED: &str = "\
[kinds.trial-hunter]
class = 'animal'
letter = 'H'
walk = 2
swim = 2
gestation = 1000
eats = ['fish', 'duck', 'sparrow', 'turtle', 'rabbit', 'tree', 'cabbage', 'algae']
";

/// Runs the add-ons in several worlds, and returns the first world for the window to play. Fails at
/// an add-on's first fault, or if one of its rules or hooks has acted in none of the worlds.
pub fn run(addons: &[Addon]) -> Result<LevelSource, Words> {
    let (book, faults) = Rulebook::with(addons);
    if let Some(fault) = faults.first() {
        return Err(wording::fault(&book, fault));
    }
    let mut idle = BTreeSet::from_iter(0..book.rules.len() as u16);
    let settings = [None, Some(u32::MAX), Some(1), Some(0)];
    let worlds = settings.map(|it| ["balanced", "classic"].map(|base| world(&book, base, it)));
    for (seed, source) in (1..).zip(worlds.as_flattened()) {
        let mut world = Blueprint::of_source(source, addons)?.build(seed, LIMIT)?;
        let mut engine = Engine::new(&world.book, addons);
        while world.turn < TURNS && !idle.is_empty() {
            let report = engine.play(&mut world, Log::Off);
            if let Some(fault) = report.faults.first() {
                return Err(wording::fault(&world.book, fault));
            }
            idle.retain(|rule| !report.acted.contains(rule));
        }
    }
    match idle.first().map(|&rule| &book.rules[usize::from(rule)]) {
        Some(rule) => Err(tr("trial-never-acted")
            .with("rule", rule.name.as_str())
            .with("turns", TURNS * worlds.as_flattened().len() as u64)),
        None => Ok(worlds[0][0].clone()),
    }
}

/// A trial's world file. If `settings` is given, every add-on's setting gets that value, or its
/// highest if that is lower.
fn world(book: &Rulebook, base: &str, settings: Option<u32>) -> LevelSource {
    let is_from_addon = |owner: &Owner| owner.addon().is_some();
    let mut text =
        format!("base = '{base}'\nterrain = {{ width = 32, height = 24, water = 0.35 }}\n{HUNTED}");
    text += "[population]\ntrial-hunter = 6\n";
    let addon_kinds = book
        .kinds
        .iter()
        .filter(|it| is_from_addon(&it.owner))
        .count();
    for species in &book.kinds {
        let count = match is_from_addon(&species.owner) {
            true => (STOCK / addon_kinds).clamp(1, MOST_OF_A_KIND),
            false => MOST_OF_A_KIND,
        };
        _ = writeln!(text, "'{}' = {count}", species.name);
    }
    text += "[rules]\n";
    for setting in book.settings.iter().filter(|it| is_from_addon(&it.owner)) {
        let value = settings.map_or(setting.value, |value| value.min(setting.most));
        _ = match setting.most {
            1 => writeln!(text, "'{}' = {}", setting.name, value > 0),
            _ => writeln!(text, "'{}' = {value}", setting.name),
        };
    }
    LevelFile::new("trial", text).into()
}
