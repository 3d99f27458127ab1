//! The track that one train must leave to the others.

use std::collections::BTreeSet;

use shortlines::rules::{Leg, Rail, Track, Train};

use super::deadlock::Wait;
use super::grid::Grid;
use super::run::{Halt, Run};

/// A set of rails, as a bit for each piece of each cell.
#[derive(Default)]
pub struct Footprint(Grid<u8>);

#[derive(Default)]
pub struct Claims {
    /// Rails under other trains, or cleared for them. Entering one risks a wreck.
    taken: Footprint,
    /// The branches of switches that must stay set against other trains.
    guards: BTreeSet<Rail>,
    /// The rest of the routes of trains that go first. Standing on one risks a deadlock.
    wanted: Footprint,
    /// The routes of all the other trains.
    pub routes: Footprint,
    /// The other trains that are not cleared to the end of their journey.
    pub waits: Vec<Wait>,
}

impl Footprint {
    pub fn add<'a>(&mut self, legs: impl IntoIterator<Item = &'a Leg>) {
        legs.into_iter().for_each(|leg| self.insert(leg.rail));
    }

    pub fn insert(&mut self, rail: Rail) {
        self.0[rail.cell] |= 1 << rail.piece as u8;
    }

    pub fn has(&self, rail: Rail) -> bool {
        self.0[rail.cell] & 1 << rail.piece as u8 != 0
    }

    /// A switch or a crossing serves one train at a time, and opposite arcs serve two.
    pub fn fouls(&self, track: &Track, rail: Rail) -> bool {
        self.has(rail) || (self.0[rail.cell] != 0 && track.junction(rail.cell).is_some())
    }
}

impl Claims {
    pub fn add(&mut self, train: &Train, run: Option<&Run>, goes_first: bool) {
        self.taken.add(train.path());
        if !run.is_some_and(Run::is_through) {
            let body = Vec::from_iter(train.path().iter().copied());
            let (route, cleared) = run.map_or((&[][..], 0), |it| (it.route(), it.cleared().len()));
            (self.waits).push(Wait::new(train.consist, &body, route, cleared));
        }
        let Some(run) = run else { return };
        self.routes.add(run.route());
        self.taken.add(run.cleared());
        if let Some(Halt::Switch(branch)) = run.halt() {
            self.guards.insert(branch);
        }
        if goes_first {
            self.wanted.add(run.route());
        }
    }

    /// Ignores other trains' precedence, and keeps only to what is safe.
    pub fn jump_the_queue(&mut self) {
        self.wanted = Footprint::default();
    }

    /// Whether a switch can be set against this branch, and stay so.
    pub fn can_guard(&self, branch: Rail) -> bool {
        !self.taken.has(branch) && !self.guards.iter().any(|it| it.cell == branch.cell)
    }

    /// Whether a train on these legs holds up one that goes first.
    pub fn is_in_the_way(&self, track: &Track, body: &[Leg]) -> bool {
        body.iter().any(|leg| self.wanted.fouls(track, leg.rail))
    }

    pub fn is_safe(&self, track: &Track, rail: Rail) -> bool {
        !self.guards.contains(&rail) && !self.taken.fouls(track, rail)
    }

    pub fn is_free(&self, track: &Track, rail: Rail) -> bool {
        self.is_safe(track, rail) && !self.wanted.fouls(track, rail)
    }
}
