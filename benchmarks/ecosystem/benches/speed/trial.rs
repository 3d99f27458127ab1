//! Times Igroteka on one world, round after round, and keeps the best.

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::igroteka::Igroteka;
use crate::run::{Census, Object, Run};
use crate::world::{ADDONS, Addons, SEED, TURNS, World};

/// Far above any population that is reached.
const LIMIT: &str = "50000000";

pub struct Trial<'a> {
    igroteka: &'a Igroteka,
    pub world: World,
    file: PathBuf,
    best_set_up: Duration,
    best_whole: Duration,
    censuses: Vec<Census>,
}

impl<'a> Trial<'a> {
    pub fn new(igroteka: &'a Igroteka, name: &str, world: World) -> Result<Self> {
        let file = igroteka.scratch().join(name).with_extension("toml");
        fs::write(&file, world.to_string())?;
        Ok(Self {
            igroteka,
            world,
            file,
            best_set_up: Duration::MAX,
            best_whole: Duration::MAX,
            censuses: Vec::new(),
        })
    }

    /// The objects that the seed scatters, for the rival to start from.
    pub fn starting_objects(&self) -> Result<Vec<Object>> {
        #[derive(Deserialize)]
        struct Turn {
            objects: Vec<Object>,
        }

        let turn: Option<Turn> = self.igroteka.run(&mut self.command(0))?.lines()?.pop();
        Ok(turn.context("the log has no turn 0")?.objects)
    }

    /// Times the set-up alone and then the whole run. Returns the latter's peak memory in bytes.
    pub fn round(&mut self) -> Result<u64> {
        let set_up = self.igroteka.run(self.command(0).arg("--summary"))?;
        let whole = self.igroteka.run(self.command(TURNS).arg("--summary"))?;
        self.best_set_up = self.best_set_up.min(set_up.time);
        self.best_whole = self.best_whole.min(whole.time);
        self.censuses = whole.lines()?;
        ensure!(
            self.censuses.len() == TURNS as usize + 1
                && self.censuses[0].total() == self.world.objects,
            "the summary is not that of {TURNS} turns from {} objects",
            self.world.objects
        );
        Ok(whole.peak_bytes)
    }

    pub fn best(self) -> Result<Run> {
        ensure!(
            self.best_whole > self.best_set_up,
            "the turns' time is lost in the noise of the set-up's"
        );
        Ok(Run {
            time: self.best_whole - self.best_set_up,
            censuses: self.censuses,
        })
    }

    fn command(&self, turns: u32) -> Command {
        let mut command = self.igroteka.ecosystem();
        command.arg("--world").arg(&self.file);
        command.args(["--seed", &SEED.to_string()]);
        command.args(["--turns", &turns.to_string()]);
        command.args(["--limit", LIMIT]);
        if self.world.addons == Addons::LeftOut {
            for (id, _) in ADDONS {
                command.args(["--without", id]);
            }
        }
        command
    }
}
