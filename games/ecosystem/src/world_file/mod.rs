//! World files: reading one into a [`Blueprint`], building worlds from that, and writing one.

mod export;
mod ground;
mod kinds;
mod map;
mod placement;
mod population;
mod reading;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use export::export;
use ground::Ground;
use igroteka_sdk::addon::Addon;
use igroteka_sdk::{LevelFile, LevelSource, Words, about, tr};
use placement::Placement;
use population::Population;
use reading::Draft;
pub use reading::{Files, Override};

use crate::rules::{Fault, Figure, KindId, Objection, Rulebook, World};
use crate::wording;

/// The most objects in any world, unless the console's `--limit` allows more.
pub const USUAL_LIMIT: usize = 2_000_000;

/// A world file that has been read, and needs only a seed to become a world. Clones share the map
/// and the placed objects.
#[derive(Clone)]
pub struct Blueprint {
    pub book: Rulebook,
    /// The add-ons that were left out, and why.
    pub faults: Vec<Fault>,
    ground: Ground,
    placements: Vec<Placements>,
    population: Population,
}

/// One file's `[[object]]`s.
#[derive(Clone)]
struct Placements {
    file: Arc<LevelFile>,
    list: Arc<Vec<Placement>>,
}

/// What to blame for a part of a world that turns out not to fit.
#[derive(Clone)]
enum Origin {
    /// A file, and an offset in its text.
    Line(Arc<LevelFile>, usize),
    /// An override, as it was typed.
    Override(Arc<str>),
}

impl Blueprint {
    /// An error names the file, the line and the cause.
    pub fn read(file: &LevelFile, files: Files, addons: &[Addon]) -> Result<Self, Words> {
        let (book, faults) = Rulebook::with(addons);
        let draft = Draft::of(book, file, files)?;
        let blueprint = draft.finish(faults);
        Ok(blueprint.ok_or_else(|| file.error_at(0, tr("world-no-map")))?)
    }

    /// Like [`read`](Self::read), with the attachments that the host has supplied.
    pub fn of_source(source: &LevelSource, addons: &[Addon]) -> Result<Self, Words> {
        let files = |name: &str| Ok(source.attachment(name).map(<[u8]>::to_vec));
        Self::read(&source.file, &files, addons)
    }

    /// The same world with one key of its file set.
    pub fn with(&self, change: &Override, files: Files) -> Result<Self, Words> {
        let draft = Draft::from(self.clone()).with(change, files)?;
        let blueprint = draft.finish(self.faults.clone());
        Ok(blueprint.expect("no key takes the map away"))
    }

    /// The map's width and height.
    pub fn size(&self) -> [u16; 2] {
        self.ground.size()
    }

    /// Whether the seed decides the map, and with it whether the objects fit.
    pub fn varies(&self) -> bool {
        matches!(self.ground, Ground::Lakes { .. })
    }

    /// How many of a kind `[population]` asks for, if it names the kind.
    pub fn stock(&self, kind: KindId) -> Option<usize> {
        self.population.stock(kind)
    }

    /// Makes the world start with `count` of a kind, by scattering as many as the placed ones fall
    /// short of that.
    pub fn start_with(&mut self, kind: KindId, count: usize) {
        let listed = self.placements.iter().flat_map(|it| it.list.iter());
        let kinds = listed
            .map(|it| it.kind)
            .chain(self.ground.fixtures().map(|it| it.0));
        let placed = kinds.filter(|&it| it == kind).count();
        let origin = Origin::Override(self.book.kind(kind).name.as_str().into());
        (self.population).set(kind, count.saturating_sub(placed), origin);
    }

    /// Copies the player's changes, which are the differences from `original` to `changed`. Where
    /// this file differs from `original` too, the file wins.
    pub fn keep_changes(&mut self, original: &Rulebook, changed: &Rulebook) {
        for species in &mut self.book.kinds {
            let [before, after] = [original, changed].map(|it| it.find(&species.name));
            let Some((before, after)) = before.zip(after) else {
                continue;
            };
            let (before, after) = (original.kind(before), changed.kind(after));
            for figure in Figure::ALL {
                if figure.of(species) == figure.of(before) {
                    figure.set(species, figure.of(after));
                }
            }
            if species.eats == before.eats {
                species.eats.clone_from(&after.eats);
            }
        }
        for setting in &mut self.book.settings {
            let now = changed.settings.iter().find(|it| it.name == setting.name);
            if let Some(now) = now.filter(|_| setting.value == original.setting(&setting.name)) {
                setting.it.value = now.value.min(setting.most);
            }
        }
    }

    /// The world at turn 0: first what the file places, then what its map holds, and then what it
    /// scatters.
    pub fn build(&self, seed: u64, limit: usize) -> Result<World, Words> {
        let mut world = World::new(self.book.clone(), self.ground.terrain(seed), seed, limit);
        (self.fill(&mut world)).map_err(|(origin, why)| self.blame(&origin, &why))?;
        world.objects.settle();
        world.note_addons_in_use(&Default::default());
        Ok(world)
    }

    fn fill(&self, world: &mut World) -> Result<(), (Origin, Objection)> {
        for Placements { file, list } in &self.placements {
            for placement in list.iter() {
                let origin = || Origin::Line(Arc::clone(file), placement.offset);
                placement.put_into(world).map_err(|why| (origin(), why))?;
            }
        }
        self.ground.place_fixtures(world)?;
        self.population.scatter(world)
    }

    fn blame(&self, origin: &Origin, objection: &Objection) -> Words {
        let cause = wording::objection(&self.book, objection);
        let cause = match (objection, origin) {
            (&Objection::Full(limit), _) => tr("world-over-limit").with("limit", limit),
            (Objection::NoRoom(..), Origin::Line(..)) if self.population.is_inherited => {
                tr("world-base-crowded").with("cause", cause)
            }
            _ => cause,
        };
        match origin {
            Origin::Line(file, _) if file.is_built_in() => about(file.name(), cause),
            Origin::Line(file, offset) => file.error_at(*offset, cause).into(),
            Origin::Override(typed) => about(&**typed, cause),
        }
    }
}
