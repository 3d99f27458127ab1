//! Takes every measurement, with the contestants in turn so that a busy spell slows them alike.

use anyhow::Result;

use crate::batch::Batch;
use crate::igroteka::Igroteka;
use crate::rival;
use crate::run::Run;
use crate::trial::Trial;
use crate::world::{Addons, World};

const SMALL: u64 = 100_000;
const LARGE: u64 = 1_000_000;
const ROUNDS: u64 = 9;

pub struct Figures {
    pub small: Run,
    pub small_with_addons: Run,
    pub large: Run,
    pub large_peak_bytes: u64,
    /// krABMaga on the small world: a run for each round, each with a seed of its own.
    pub rival: Vec<Run>,
    pub batch: Batch,
}

impl Figures {
    pub fn measure(igroteka: &Igroteka) -> Result<Self> {
        let trial = |name, objects, addons| Trial::new(igroteka, name, World::new(objects, addons));
        let mut small = trial("small", SMALL, Addons::LeftOut)?;
        let mut small_with_addons = trial("addons", SMALL, Addons::Loaded)?;
        let mut large = trial("large", LARGE, Addons::LeftOut)?;

        // First, while this process is too small to pass its own peak on to the child.
        let large_peak_bytes = large.round()?;

        let objects = small.starting_objects()?;
        let mut rival = Vec::new();
        for round in 1..=ROUNDS {
            eprintln!("worlds, round {round} of {ROUNDS}");
            rival.push(rival::run(&small.world.map, &objects, round));
            small.round()?;
            small_with_addons.round()?;
            large.round()?;
        }
        Ok(Self {
            small: small.best()?,
            small_with_addons: small_with_addons.best()?,
            large: large.best()?,
            large_peak_bytes,
            rival,
            batch: Batch::measure(igroteka)?,
        })
    }
}
