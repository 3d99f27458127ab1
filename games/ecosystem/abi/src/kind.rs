//! The declaration of a kind of object. The built-in kinds use it too.

#![allow(
    non_local_definitions,
    unsafe_code,
    reason = "abi_stable's derive expands to both"
)]

use abi_stable::StableAbi;
use igroteka_sdk::Rgba;
use serde::{Deserialize, Serialize};

/// A kind of object. A world file may change any of it but the name and the class.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Kind {
    /// Its name in world files and logs.
    pub name: String,
    /// Animal, plant or thing.
    pub class: Class,
    /// Its letter on the console's map. If the letter is taken, the kind gets another.
    pub letter: char,
    /// Its colour on the chart, and as a dot.
    pub colour: Rgba,
    /// Where it can be put. An animal can also be wherever it can move.
    pub habitat: Habitat,
    /// Whether a walk or a swim ends on reaching its cell.
    pub obstacle: bool,
    /// Whether and how it is eaten.
    pub edible: Edible,
    /// Its health, speeds and other numbers.
    pub figures: Figures,
    /// How many a built-in world scatters for each thousand of the world's own objects.
    pub abundance: u32,
    /// Whether it has two frames for each way of moving, such as `KIND-walk-1` and `KIND-walk-2`.
    pub animated: bool,
    #[serde(skip)]
    pub(crate) traits: Traits,
}

/// The three classes of object.
#[repr(u8)]
#[derive(StableAbi, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Class {
    /// It has health and a sex, and moves, eats and breeds.
    Animal,
    /// It has health, and grows.
    Plant,
    /// It is not alive.
    Thing,
}

/// Where a kind can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Habitat {
    Land,
    Water,
    /// Land or water. A thing with this habitat is still scattered only on land.
    Anywhere,
}

/// What becomes of an object that is eaten.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Edible {
    /// Nothing eats it.
    No,
    /// It loses a [bite](Figures::bite) of its health.
    Partly,
    /// It loses all of its health.
    Wholly,
}

/// A kind's numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Figures {
    /// A new creature's health.
    pub health: u32,
    /// Cells a turn in water, or 0 if it cannot swim.
    pub swim: u32,
    /// Cells a turn on land, or 0 if it cannot walk.
    pub walk: u32,
    /// Cells a turn over both, or 0 if it cannot fly.
    pub fly: u32,
    /// The turns from mating to birth.
    pub gestation: u32,
    /// The most young in one birth.
    pub litter: u32,
    /// It loses 1 health once in this many turns, or never if 0.
    pub hunger: u32,
    /// The health that one bite takes from it.
    pub bite: u32,
    /// The percentage of attempts to eat it that succeed.
    pub catch: u32,
    /// Its weight in the random choice of the plant that sprouts on a free cell.
    pub sprout: u32,
}

/// The properties of a [`Kind`] that its own encoding leaves out. It crosses the boundary, so it
/// never changes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Traits {
    pub figures: Vec<(String, u32)>,
    pub eats: Option<Vec<String>>,
}

impl Kind {
    /// A land animal that nothing eats. It stands still until it is given a speed.
    pub fn animal(name: &str, letter: char, colour: Rgba) -> Self {
        Self::new(Class::Animal, name, letter, colour)
    }

    /// A land plant that is eaten whole.
    pub fn plant(name: &str, letter: char, colour: Rgba) -> Self {
        Self::new(Class::Plant, name, letter, colour)
    }

    /// Something that is not alive, and can lie anywhere.
    pub fn thing(name: &str, letter: char, colour: Rgba) -> Self {
        Self::new(Class::Thing, name, letter, colour)
    }

    /// A kind of this class with the default figures.
    pub fn new(class: Class, name: &str, letter: char, colour: Rgba) -> Self {
        let (habitat, edible) = match class {
            Class::Animal => (Habitat::Land, Edible::No),
            Class::Plant => (Habitat::Land, Edible::Wholly),
            Class::Thing => (Habitat::Anywhere, Edible::No),
        };
        let figures = Figures {
            health: 10,
            swim: 0,
            walk: 0,
            fly: 0,
            gestation: 10,
            litter: 2,
            hunger: 0,
            bite: 1,
            catch: 100,
            sprout: 0,
        };
        Self {
            name: name.to_owned(),
            class,
            letter,
            colour,
            habitat,
            obstacle: false,
            edible,
            figures,
            abundance: 0,
            animated: false,
            traits: Traits::default(),
        }
    }

    /// Sets the health of a new creature.
    #[must_use]
    pub fn health(mut self, health: u32) -> Self {
        self.figures.health = health;
        self
    }

    /// Lets it swim this many cells a turn. If it cannot walk, its habitat is water.
    #[must_use]
    pub fn swims(mut self, speed: u32) -> Self {
        self.figures.swim = speed;
        self
    }

    /// Lets it walk this many cells a turn.
    #[must_use]
    pub fn walks(mut self, speed: u32) -> Self {
        self.figures.walk = speed;
        self
    }

    /// Lets it fly this many cells a turn.
    #[must_use]
    pub fn flies(mut self, speed: u32) -> Self {
        self.figures.fly = speed;
        self
    }

    /// Has a female bear 1 to `litter` young, `gestation` turns after mating.
    #[must_use]
    pub fn breeds(mut self, gestation: u32, litter: u32) -> Self {
        (self.figures.gestation, self.figures.litter) = (gestation, litter);
        self
    }

    /// Sets any figure by the name that a world file has for it, such as `lifespan`.
    #[must_use]
    pub fn figure(mut self, name: &str, value: u32) -> Self {
        self.traits.figures.push((name.to_owned(), value));
        self
    }

    /// Lets it eat these kinds and no others, even those that nothing else eats.
    #[must_use]
    pub fn eats(mut self, kinds: &[&str]) -> Self {
        self.traits.eats = Some(kinds.iter().copied().map(str::to_owned).collect());
        self
    }

    /// Makes it partly edible, by this much health at a time.
    #[must_use]
    pub fn bitten(mut self, bite: u32) -> Self {
        self.figures.bite = bite;
        self.edible(Edible::Partly)
    }

    /// Says how it is eaten.
    #[must_use]
    pub fn edible(self, edible: Edible) -> Self {
        Self { edible, ..self }
    }

    /// Says where it can be.
    #[must_use]
    pub fn habitat(self, habitat: Habitat) -> Self {
        Self { habitat, ..self }
    }

    /// Makes it an obstacle.
    #[must_use]
    pub fn obstacle(self) -> Self {
        Self {
            obstacle: true,
            ..self
        }
    }

    /// Has the built-in worlds start with this many for each thousand of their own objects.
    #[must_use]
    pub fn abundance(self, abundance: u32) -> Self {
        Self { abundance, ..self }
    }

    /// Says that it has [frames](Self::animated) for its ways of moving.
    #[must_use]
    pub fn animated(self) -> Self {
        Self {
            animated: true,
            ..self
        }
    }
}
