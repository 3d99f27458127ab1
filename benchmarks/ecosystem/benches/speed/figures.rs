//! Takes every measurement, with the contestants in turn so that a busy spell slows them alike.

use anyhow::Result;

use crate::batch::Batch;
use crate::igroteka::Igroteka;
use crate::run::Run;
use crate::trial::Trial;
use crate::world::{Addons, World};
use crate::{pairs, reading, rival};

const SMALL: u64 = 100_000;
const LARGE: u64 = 1_000_000;
const ROUNDS: u64 = 31;

pub struct Figures {
    pub small: Run,
    pub small_with_addons: Run,
    pub small_with_nest: Run,
    /// Release 1.0 on the small world, if there is a build of it.
    pub release: Option<Run>,
    pub reading_memory: f64,
    pub text_cost: f64,
    pub crowd_cost: f64,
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

        let (nested, old) = (igroteka.with_addon("nest")?, Igroteka::of_release()?);
        let small_in = |host| Trial::new(host, "small", World::new(SMALL, Addons::LeftOut));
        let mut small_with_nest = small_in(&nested)?;
        let mut release = old.as_ref().map(small_in).transpose()?;

        // First, while this process is too small to pass its own peak on to the child.
        let reading_memory = reading::measure(igroteka)?;
        let large_peak_bytes = large.round()?;

        let objects = small.starting_objects()?;
        let mut rival = Vec::new();
        for round in 1..=ROUNDS {
            eprintln!("worlds, round {round} of {ROUNDS}");
            rival.push(rival::run(&small.world.map, &objects, round));
            small.round()?;
            release.as_mut().map(Trial::round).transpose()?;
            small_with_addons.round()?;
            small_with_nest.round()?;
            large.round()?;
        }
        Ok(Self {
            small: small.best()?,
            small_with_addons: small_with_addons.best()?,
            small_with_nest: small_with_nest.best()?,
            release: release.map(Trial::best).transpose()?,
            reading_memory,
            text_cost: pairs::text_against_json_lines(igroteka)?,
            crowd_cost: pairs::large_crowd_against_small(igroteka)?,
            large: large.best()?,
            large_peak_bytes,
            rival,
            batch: Batch::measure(igroteka)?,
        })
    }
}
