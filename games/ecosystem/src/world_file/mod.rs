//! World files: reading one into a [`Blueprint`], building worlds from that, and writing one.

mod export;
mod ground;
mod kinds;
mod node;
mod placement;
#[cfg(test)]
mod tests;

pub use export::export;
use ground::Ground;
use igroteka_sdk::addon::Addon;
use igroteka_sdk::{LevelFile, Words, tr};
use node::{Node, Table};
use placement::Placement;

use crate::rules::{Fault, Figure, KindId, Objection, Rulebook, Scatter, World};
use crate::wording::{self, about};

type Result<T, E = Words> = std::result::Result<T, E>;

const KEYS: [&str; 9] = [
    "base",
    "needs",
    "map",
    "terrain",
    "population",
    "scatter_addons",
    "object",
    "kinds",
    "rules",
];

/// The most objects in any world, unless the console's `--limit` allows more.
pub const USUAL_LIMIT: usize = 2_000_000;

/// A world file that has been read, and lacks only a seed.
pub struct Blueprint<'a> {
    pub book: Rulebook,
    /// The add-ons that were left out, and why.
    pub faults: Vec<Fault>,
    file: &'a LevelFile,
    ground: Ground,
    placements: Vec<Placement>,
    population: Population,
}

/// What a file says, over what its base says.
#[derive(Default)]
struct Draft {
    ground: Option<Ground>,
    placements: Vec<Placement>,
    population: Population,
}

/// What is scattered. Each part has the offset of the line to blame if it does not fit.
#[derive(Default)]
struct Population {
    counts: Vec<(KindId, usize, usize)>,
    /// The add-ons' kinds that have no count come at their own abundance.
    addons: Option<usize>,
    is_inherited: bool,
}

impl<'a> Blueprint<'a> {
    /// An error names the file, the line and the cause.
    pub fn read(file: &'a LevelFile, addons: &[Addon]) -> Result<Self> {
        let (book, faults) = Rulebook::with(addons);
        Ok(Self {
            faults,
            ..Self::read_over(book, file)?
        })
    }

    /// The same, from a rulebook that has its add-ons already.
    pub fn read_over(mut book: Rulebook, file: &'a LevelFile) -> Result<Self> {
        let draft = Draft::read(file, &mut book)?;
        Ok(Self {
            ground: draft
                .ground
                .ok_or_else(|| about(file.place(0), tr("world-no-map")))?,
            placements: draft.placements,
            population: draft.population,
            book,
            faults: Vec::new(),
            file,
        })
    }

    /// The map's width and height.
    pub fn size(&self) -> [u16; 2] {
        self.ground.size()
    }

    /// Whether the seed decides the map, and with it whether the objects fit.
    pub fn varies(&self) -> bool {
        matches!(self.ground, Ground::Lakes { .. })
    }

    /// The world at turn 0: first what the file places, then what it scatters.
    pub fn build(&self, seed: u64, limit: usize) -> Result<World> {
        let blame = |offset: usize| {
            move |objection: Objection| match objection {
                Objection::Full(limit) => {
                    let place = if self.file.is_built_in() {
                        self.file.name().to_owned()
                    } else {
                        self.file.place(offset)
                    };
                    about(place, tr("world-over-limit").with("limit", limit))
                }
                Objection::NoRoom(..) if self.population.is_inherited => {
                    let cause = tr("world-base-crowded")
                        .with("cause", wording::objection(&self.book, &objection));
                    about(self.file.place(offset), cause)
                }
                _ => about(
                    self.file.place(offset),
                    wording::objection(&self.book, &objection),
                ),
            }
        };
        let mut world = World::new(self.book.clone(), self.ground.terrain(seed), seed, limit);
        for placement in &self.placements {
            placement
                .put_into(&mut world)
                .map_err(blame(placement.offset))?;
        }
        let Population { counts, addons, .. } = &self.population;
        let mut scatter = Scatter::over(&mut world);
        for &(kind, count, offset) in counts {
            scatter.scatter(kind, count).map_err(blame(offset))?;
        }
        for kind in self.book.ids() {
            if let Some(offset) = *addons
                && self.book.kind(kind).owner.addon().is_some()
                && counts.iter().all(|&(counted, ..)| counted != kind)
            {
                let count =
                    scatter.abundance(kind, counts.iter().map(|&(_, count, _)| count).sum());
                scatter.scatter(kind, count).map_err(blame(offset))?;
            }
        }
        world.objects.settle();
        Ok(world)
    }
}

impl Draft {
    fn read(file: &LevelFile, book: &mut Rulebook) -> Result<Self> {
        let document = node::parse(file)?;
        let top = Node::root(file, &document).table()?.only(&KEYS)?;
        for need in top.list("needs")? {
            let id = need.text()?.to_lowercase();
            if !book.has_addon(&id) {
                return Err(need.error(tr("world-needs-addon").with("id", wording::quoted(&id))));
            }
        }
        let mut draft = match top.get("base") {
            Some(base) => Self::of_base(base, book)?,
            None => Self::default(),
        };
        kinds::read(&top, book)?;
        draft.ground = Ground::read(&top, draft.ground)?;
        for object in top.list("object")? {
            draft.placements.push(Placement::read(object, book)?);
        }
        draft.population.read(&top, book)?;
        Ok(draft)
    }

    /// A base is always the game's own file, even where the player has one of the same name.
    fn of_base(base: Node, book: &mut Rulebook) -> Result<Self> {
        let worlds = crate::ASSETS.levels();
        let named = Vec::from_iter(worlds.iter().map(|file| (file.name(), file)));
        let mut draft = Self::read(base.one_of(&named)?, book)?;
        draft.population.is_inherited = true;
        let Population { counts, addons, .. } = &mut draft.population;
        let offsets = counts.iter_mut().map(|(.., offset)| offset).chain(addons);
        offsets.for_each(|offset| *offset = base.offset);
        Ok(draft)
    }
}

impl Population {
    fn read(&mut self, top: &Table, book: &Rulebook) -> Result<()> {
        if let Some(population) = top.get("population") {
            *self = Self::default();
            for (name, count) in population.table()?.entries {
                let kind = kinds::named(&name, count, book)?;
                let number: u32 = count.number(0..=Figure::MOST)?;
                self.counts.push((kind, number as usize, count.offset));
            }
            // So that the order of the lines does not change the world.
            self.counts.sort_unstable();
        }
        if let Some(switch) = top.get("scatter_addons") {
            self.addons = switch.flag()?.then_some(switch.offset);
        }
        Ok(())
    }
}
