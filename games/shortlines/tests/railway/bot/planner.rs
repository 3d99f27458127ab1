//! Finds one train a way among the others.

use std::ops::Range;

use pathfinding::prelude::dijkstra;
use shortlines::rules::{Colour, Consist, Distance, Junction, Kind, Leg, Next, Post, Railway};

use super::claims::{Claims, Footprint};
use super::deadlock::Wait;
use super::layout::Layout;
use super::run::{Halt, Run};

/// Track that another train has claimed seems this many times as long, as it means a wait.
const WAITING: Distance = 4;
/// The same, for track that was laid for the other direction.
const WRONG_WAY: Distance = 12;
/// A train that runs by blocks is cleared to the first halt beyond this many legs.
const REACH: usize = 8;

#[derive(Clone, Copy)]
pub enum Goal {
    Station(Colour),
    AnyStation,
    Damage,
    /// Wherever the train can be brought to a stand.
    Refuge,
}

pub struct Planner<'a> {
    pub railway: &'a Railway,
    pub layout: Option<&'a Layout>,
    pub by_blocks: bool,
    pub claims: Claims,
    pub consist: Consist,
    /// The legs under the train, if it has left its shed.
    pub body: Vec<Leg>,
}

impl Planner<'_> {
    pub fn destination(&self) -> Goal {
        match self.consist.to {
            Some(colour) => Goal::Station(colour),
            None if self.railway.damage().is_empty() => Goal::AnyStation,
            None => Goal::Damage,
        }
    }

    /// The best way to the destination, cleared as far as the others allow.
    pub fn onward(&self, head: Leg) -> Option<Run> {
        let route = self.search(head, self.destination(), |leg| Some(self.cost(leg)))?;
        let free = route.iter().take_while(|&&leg| self.is_free(leg)).count();
        let halts = |legs: Range<usize>| {
            let halts = legs.filter_map(|last| Some((last + 1, self.halt_after(route[last])?)));
            halts.filter(|&(cleared, _)| self.may_wait(&route, cleared))
        };
        // A special train must not stop, so it takes all the track that it can get.
        let reach = match self.by_blocks && self.consist.kind != Kind::Special {
            true => REACH.min(free),
            false => free,
        };
        let halt = match halts(reach..free).next() {
            None if free == route.len() => return Some(Run::through(route)),
            None => halts(0..reach).next_back(),
            far_enough => far_enough,
        };
        Some(match halt {
            Some((cleared, halt)) => Run::as_far_as(halt, cleared, route),
            None => Run::wish(route),
        })
    }

    fn cost(&self, leg: Leg) -> Distance {
        let is_busy = !self.is_free(leg) || (self.by_blocks && self.claims.routes.has(leg.rail));
        let factor = match self.layout {
            Some(layout) if layout.is_wrong_way(leg) => WRONG_WAY,
            _ if is_busy => WAITING,
            _ => 1,
        };
        leg.length() * factor
    }

    /// Whether the train could stand after this many legs of a route, and cause no deadlock.
    fn may_wait(&self, route: &[Leg], cleared: usize) -> bool {
        let wait = || Wait::new(self.consist, &self.body, route, cleared);
        !self.by_blocks || !wait().closes_circle(&self.claims.waits, self.railway.track())
    }

    /// A way that is free from end to end.
    pub fn free_way(&self, head: Leg, goal: Goal) -> Option<Run> {
        if !self.is_free(head) {
            return None;
        }
        let route = self.search(head, goal, |leg| self.is_free(leg).then(|| leg.length()))?;
        Some(match self.halt_after(*route.last()?) {
            Some(halt) if matches!(goal, Goal::Refuge) => Run::as_far_as(halt, route.len(), route),
            _ => Run::through(route),
        })
    }

    /// Whether a train may keep to an earlier plan without meeting another.
    pub fn is_safe(&self, run: &Run) -> bool {
        let is_safe = |leg: &Leg| self.claims.is_safe(self.railway.track(), leg.rail);
        let ends_well = |&last| run.halt().is_none() || run.halt() == self.halt_after(last);
        run.cleared().iter().all(is_safe) && run.cleared().last().is_some_and(ends_well)
    }

    /// Whether nothing has come up that a new plan could better.
    pub fn is_settled(&self, run: &Run) -> bool {
        let is_open = |&leg: &Leg| self.is_free(leg) && self.is_passable(leg);
        run.is_through() && run.route().iter().all(is_open)
    }

    /// The cheapest way that never comes back to where the train is, or has just been.
    fn search(
        &self,
        head: Leg,
        goal: Goal,
        cost: impl Fn(Leg) -> Option<Distance>,
    ) -> Option<Vec<Leg>> {
        let mut barred = Vec::new();
        loop {
            let onward = |last: &Leg| {
                let ways = self.railway.track().ways(last.onward());
                let ways = ways.filter(|&leg| self.is_passable(leg) && !barred.contains(&leg));
                ways.filter_map(|leg| Some((leg, cost(leg)?)))
            };
            let (route, _) = dijkstra(&head, onward, |&leg| self.reaches(leg, goal))?;
            match self.meets_itself(&route) {
                Some(leg) => barred.push(leg),
                None => return Some(route),
            }
        }
    }

    fn meets_itself(&self, route: &[Leg]) -> Option<Leg> {
        let mut own = Footprint::default();
        own.add(self.body.iter().chain(route.first()));
        route.iter().skip(1).copied().find(|leg| {
            let meets = own.fouls(self.railway.track(), leg.rail);
            own.add([leg]);
            meets
        })
    }

    fn reaches(&self, leg: Leg, goal: Goal) -> bool {
        let next = || self.railway.next(leg.onward());
        match goal {
            Goal::Station(colour) => next() == Next::Station(colour),
            Goal::AnyStation => matches!(next(), Next::Station(_)),
            Goal::Damage => self.railway.damage().contains(&leg.rail),
            Goal::Refuge => self.halt_after(leg).is_some() || self.reaches(leg, Goal::AnyStation),
        }
    }

    fn is_passable(&self, leg: Leg) -> bool {
        self.consist.kind == Kind::Repair || !self.railway.damage().contains(&leg.rail)
    }

    fn is_free(&self, leg: Leg) -> bool {
        self.claims.is_free(self.railway.track(), leg.rail)
    }

    /// What could stop a train at the end of this leg.
    fn halt_after(&self, leg: Leg) -> Option<Halt> {
        let (gate, track) = (leg.onward(), self.railway.track());
        let mut posts = Post::facing(gate).into_iter();
        if let Some(post) = posts.find(|post| self.railway.signals().contains_key(post)) {
            return Some(Halt::Signal(post));
        }
        let branch = track.ways(gate).next()?.rail;
        let is_trailing =
            matches!(track.junction(gate.cell)?, Junction::Switch { toe, .. } if toe != gate.side);
        let is_under_train = self.body.iter().any(|leg| leg.rail == branch);
        (is_trailing && !is_under_train && self.claims.can_guard(branch))
            .then_some(Halt::Switch(branch))
    }
}
