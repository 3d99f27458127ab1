//! The worlds that are measured, and their world files.

use std::fmt::{self, Display};

use crate::kind::{Edible, Kind};
use crate::map::Map;

pub const SEED: u64 = 1;
/// Few, because classic numbers only explode, and a world should stay near the size it is named for.
pub const TURNS: u32 = 20;

const OBJECTS_A_CELL: f64 = 0.26;
/// Each add-on's id, which is also its kind's name, and how many of a thousand objects are of it.
pub const ADDONS: [(&str, u64); 2] = [("thorn", 10), ("trap", 5)];

#[derive(Clone, Copy, Eq, PartialEq)]
pub enum Addons {
    Loaded,
    LeftOut,
}

pub struct World {
    pub objects: u64,
    pub addons: Addons,
    pub map: Map,
}

impl World {
    pub fn new(objects: u64, addons: Addons) -> Self {
        let side = (objects as f64 / OBJECTS_A_CELL).sqrt().round() as usize;
        Self {
            objects,
            addons,
            map: Map::with_lakes(side, SEED),
        }
    }

    fn population(&self) -> Vec<(String, u64)> {
        let mut population = Vec::new();
        let mut objects = self.objects;
        if self.addons == Addons::Loaded {
            for (name, per_thousand) in ADDONS {
                let count = self.objects * per_thousand / 1000;
                population.push((name.to_owned(), count));
                objects -= count;
            }
        }
        // Sharing out what is left, kind by kind, loses nothing to rounding.
        let mut weights: u64 = Kind::ALL.map(Kind::weight).iter().sum();
        for kind in Kind::ALL {
            let count = objects * kind.weight() / weights;
            population.push((kind.name(), count));
            objects -= count;
            weights -= kind.weight();
        }
        population
    }
}

/// The world file. It states every figure, so that retuning `classic` cannot part the contestants.
impl Display for World {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "base = \"classic\"")?;
        writeln!(f, "map = \"\"\"\n{}\"\"\"", self.map)?;
        writeln!(f, "\n[population]")?;
        for (name, count) in self.population() {
            writeln!(f, "{name} = {count}")?;
        }
        Kind::ALL
            .into_iter()
            .try_for_each(|kind| write_figures(f, kind))
    }
}

fn write_figures(f: &mut fmt::Formatter, kind: Kind) -> fmt::Result {
    let Some(health) = kind.health() else {
        return Ok(());
    };
    writeln!(f, "\n[kinds.{}]", kind.name())?;
    writeln!(f, "health = {health}")?;
    if let Some(species) = kind.species() {
        writeln!(f, "swim = {}", species.swim)?;
        writeln!(f, "walk = {}", species.walk)?;
        writeln!(f, "fly = {}", species.fly)?;
        writeln!(f, "gestation = {}", species.gestation)?;
        writeln!(f, "litter = {}", species.litter)?;
    }
    if let Some(Edible::Partly { bite }) = kind.edible() {
        writeln!(f, "bite = {bite}")?;
    }
    Ok(())
}
