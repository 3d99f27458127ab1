//! One run of a world, turn by turn, until its turns are done or it is full.

use std::collections::BTreeSet;
use std::io;

use igroteka_sdk::console::Console;
use igroteka_sdk::{LevelFile, Words, tr};

use super::call::Call;
use crate::rules::{Engine, Fault, Log, Report, Rulebook, World};
use crate::wording;
use crate::world_file::Blueprint;

/// All that the runs of one call share.
pub struct Simulation<'a> {
    pub call: &'a Call,
    pub file: &'a LevelFile,
    pub blueprint: &'a Blueprint<'a>,
    /// Each run takes a copy.
    pub engine: Engine,
    /// The only seed, or the first of a batch.
    pub seed: u64,
}

/// Why a run ended early.
pub enum Stop {
    World(Words),
    Output(io::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl Simulation<'_> {
    /// Shows turn 0, and then each turn that is played whole.
    pub fn run(
        &self,
        mut world: World,
        log: Log,
        mut show: impl FnMut(&World, &Report) -> io::Result<()>,
    ) -> Result<(), Stop> {
        let mut engine = self.engine.clone();
        show(&world, &Report::default())?;
        while world.turn < self.call.turns {
            let report = engine.play(&mut world, log);
            if report.cut_short {
                let full = tr("limit-reached")
                    .with("limit", world.limit)
                    .with("turn", world.turn);
                return Err(Stop::World(full.with("seed", world.seed.to_string())));
            }
            show(&world, &report)?;
        }
        Ok(())
    }
}

/// Tells standard error of the add-ons' faults, once for each rule.
pub struct Complaints<'a> {
    console: &'a Console<'a>,
    book: &'a Rulebook,
    told: BTreeSet<(String, Option<String>)>,
}

impl<'a> Complaints<'a> {
    pub fn new(console: &'a Console, book: &'a Rulebook) -> Self {
        Self {
            console,
            book,
            told: BTreeSet::new(),
        }
    }

    pub fn tell(&mut self, faults: &[Fault]) {
        for fault in faults {
            if self.told.insert((fault.addon.clone(), fault.rule.clone())) {
                eprintln!(
                    "igroteka: {}",
                    self.console.say(&wording::fault(self.book, fault))
                );
            }
        }
    }
}
