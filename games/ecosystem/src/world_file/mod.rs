//! World files: reading one into a [`Blueprint`], building worlds from that, and writing one.

mod export;
mod ground;
mod kinds;
mod placement;
mod population;
#[cfg(test)]
mod tests;

pub use export::export;
use ground::Ground;
use igroteka_sdk::addon::Addon;
use igroteka_sdk::level::{Document, Node, Result, quoted};
use igroteka_sdk::{LevelFile, Words, about, tr};
use placement::Placement;
use population::Population;

use crate::rules::{Fault, Objection, Rulebook, World};
use crate::wording;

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

impl<'a> Blueprint<'a> {
    /// An error names the file, the line and the cause.
    pub fn read(file: &'a LevelFile, addons: &[Addon]) -> Result<Self, Words> {
        let (book, faults) = Rulebook::with(addons);
        Ok(Self {
            faults,
            ..Self::read_over(book, file)?
        })
    }

    /// The same, from a rulebook that has its add-ons already.
    pub fn read_over(mut book: Rulebook, file: &'a LevelFile) -> Result<Self, Words> {
        let draft = Draft::read(file, &mut book)?;
        Ok(Self {
            ground: draft
                .ground
                .ok_or_else(|| file.error_at(0, tr("world-no-map")))?,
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
    pub fn build(&self, seed: u64, limit: usize) -> Result<World, Words> {
        let mut world = World::new(self.book.clone(), self.ground.terrain(seed), seed, limit);
        let placed = self
            .placements
            .iter()
            .try_for_each(|it| it.put_into(&mut world).map_err(|why| (it.offset, why)));
        let filled = placed.and_then(|()| self.population.scatter(&mut world));
        filled.map_err(|(offset, objection)| self.blame(offset, &objection))?;
        world.objects.settle();
        Ok(world)
    }

    fn blame(&self, offset: usize, objection: &Objection) -> Words {
        let cause = wording::objection(&self.book, objection);
        let cause = match *objection {
            Objection::Full(limit) => tr("world-over-limit").with("limit", limit),
            Objection::NoRoom(..) if self.population.is_inherited => {
                tr("world-base-crowded").with("cause", cause)
            }
            _ => cause,
        };
        if self.file.is_built_in() {
            about(self.file.name(), cause)
        } else {
            self.file.error_at(offset, cause).into()
        }
    }
}

impl Draft {
    fn read(file: &LevelFile, book: &mut Rulebook) -> Result<Self> {
        let document = Document::parse(file)?;
        let top = document.top(&KEYS)?;
        for need in top.list("needs")? {
            let id = need.text()?.to_lowercase();
            if !book.has_addon(&id) {
                return Err(need.error(tr("world-needs-addon").with("id", quoted(&id))));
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
        draft.population.inherit_at(base.offset());
        Ok(draft)
    }
}
