//! Restarts a world from its files, and picks up edits to those files.

use igroteka_sdk::LevelSource;
use igroteka_sdk::addon::Addon;
use igroteka_sdk::prelude::*;

use super::run::Run;
use super::{Map, Panel, Play};
use crate::world_file::Blueprint;

/// The most turns that pass before the host can say that a new run's files have changed.
const FIRST_TURNS: u64 = 2;

/// The progress of asking the host whether the files have changed since the run began.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Freshness {
    Unasked,
    /// The answer comes in this tick, if there is one.
    Asked,
    #[default]
    Settled,
}

impl Play {
    pub(super) fn latest(&self) -> &LevelSource {
        self.edited.as_ref().unwrap_or(&self.source)
    }

    pub(super) fn fresh_run(&self, seed: u64, addons: &[Addon]) -> Result<Run, Words> {
        fresh_run([&self.source, self.latest()], &self.run, seed, addons)
    }

    /// Restarts with this seed, and returns whether that worked. If not, the present run goes on,
    /// and the player is told why.
    pub(super) fn start_again(
        &mut self,
        seed: u64,
        addons: &[Addon],
        effects: &mut Effects,
    ) -> bool {
        let Ok(run) = self
            .fresh_run(seed, addons)
            .map_err(|it| effects.notice(it))
        else {
            return false;
        };
        if run.world.book.kinds.len() != self.run.world.book.kinds.len() {
            self.panel = Panel::new(&run.world.book);
        }
        (self.map, self.run) = (Map::over(&run.world), run);
        if let Some(edited) = self.edited.take() {
            self.source = edited;
            effects.notice(tr("world-reread"));
        }
        true
    }

    pub(super) fn ask_about_files(&mut self, effects: &mut Effects) {
        effects.reread_level(self.latest());
        self.freshness = Freshness::Asked;
    }

    /// Takes note of edited files. The host answers a tick after it is asked, so a run that has
    /// just begun from outdated files is started again.
    pub(super) fn follow_files(&mut self, addons: &[Addon], input: &Input, effects: &mut Effects) {
        let edited = input.edited_level();
        let edited = edited.filter(|it| it.file.path == self.source.file.path);
        self.edited = edited.cloned().or(self.edited.take());
        match std::mem::take(&mut self.freshness) {
            Freshness::Unasked => self.ask_about_files(effects),
            Freshness::Asked if edited.is_some() => {
                let old = self.run.world.turn;
                if self.start_again(self.run.world.seed, addons, effects) && old > FIRST_TURNS {
                    effects.new_run();
                }
            }
            Freshness::Asked | Freshness::Settled => {}
        }
    }
}

/// A new run from `source`, with the changes that the player has made to one that began from
/// `original`. Where the file has changed the same thing, the file wins.
fn fresh_run(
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
