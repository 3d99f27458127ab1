//! One run of a world, turn by turn, until its turns are done, a kind has died out or it is full.

use std::io;

use igroteka_sdk::{Words, tr};

use super::study::Study;
use crate::rules::{Engine, Log, Report, World};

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

impl Study<'_> {
    /// Plays a world, and calls `see` for turn 0 and after each whole turn. Only the turns that may
    /// be [shown](Self::shows) keep their events.
    pub fn run(
        &self,
        mut world: World,
        log: Log,
        mut see: impl FnMut(&World, &Report) -> io::Result<()>,
    ) -> Result<(), Stop> {
        let mut engine = Engine::new(&world.book, &self.addons);
        see(&world, &Report::default())?;
        while !self.is_over(&world) {
            let may_be_shown = self.watched.is_some() || self.is_due(world.turn + 1);
            let report = engine.play(&mut world, if may_be_shown { log } else { Log::Off });
            if report.cut_short {
                let full = tr("limit-reached")
                    .with("limit", world.limit)
                    .with("turn", world.turn);
                return Err(Stop::World(full.with("seed", world.seed.to_string())));
            }
            see(&world, &report)?;
        }
        Ok(())
    }

    /// Whether the log has this turn.
    pub fn shows(&self, world: &World) -> bool {
        self.is_due(world.turn) || self.is_over(world)
    }

    pub fn is_over(&self, world: &World) -> bool {
        let is_extinct = |kind| world.objects.census()[usize::from(kind)] == 0;
        world.turn == self.options.turns() || self.watched.is_some_and(is_extinct)
    }

    fn is_due(&self, turn: u64) -> bool {
        let every = self.options.every.map_or(1, u64::from);
        turn == self.options.turns() || (!self.options.last && turn.is_multiple_of(every))
    }
}
