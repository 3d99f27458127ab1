//! The files that a world starts again from, and the host's news of their being edited.

use igroteka_sdk::LevelSource;
use igroteka_sdk::addon::Addon;
use igroteka_sdk::prelude::*;

use super::run::Run;
use crate::world_file::Blueprint;

/// How far the question has got whether the files have changed since a run began.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Freshness {
    Unasked,
    /// The answer comes in this tick, if there is one.
    Asked,
    #[default]
    Settled,
}

/// A new run from `source`, with the changes that the player has made to one that began from
/// `original`. Where the file has changed the same thing, the file wins.
pub fn fresh_run(
    [original, source]: [&LevelSource; 2],
    old: &Run,
    seed: u64,
    addons: &[Addon],
) -> Result<Run, Words> {
    let book = &old.world.book;
    let addons = Vec::from_iter(addons.iter().copied().filter(|it| book.has_addon(&it.id)));
    let before = Blueprint::of_source(original, &addons)?;
    let mut blueprint = match original == source {
        true => before.clone(),
        false => Blueprint::of_source(source, &addons)?,
    };
    blueprint.keep_changes(&before.book, book);
    let stock = |of: &Blueprint, name: &str| of.book.find(name).map(|kind| of.stock(kind));
    let mut numbers = old.starting_numbers.clone();
    numbers.retain(|name, _| stock(&before, name) == stock(&blueprint, name));
    for (name, &count) in &numbers {
        if let Some(kind) = blueprint.book.find(name) {
            blueprint.start_with(kind, count);
        }
    }
    let mut run = Run::start(blueprint, seed, &addons)?.paced_like(old);
    run.starting_numbers = numbers;
    Ok(run)
}
