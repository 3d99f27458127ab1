//! Switches and signals, and where they let a train go.

use super::Railway;
use crate::rules::{Aspect, Cell, Colour, Event, Gate, Junction, Leg, Post, Rail, Refusal, Train};

/// What lies beyond a gate, as the switches stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Leg(Leg),
    Station(Colour),
    Blocked(Obstacle),
}

/// What makes a train stop by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Signal(Post),
    /// A switch that is set against the train.
    Switch(Cell),
    DeadEnd(Gate),
    /// Only a repair train stops for damage.
    Damage(Rail),
}

/// The way that a train would take as the switches stand, were every signal green.
#[derive(Clone, Debug, PartialEq)]
pub struct Course {
    pub legs: Vec<Leg>,
    /// What comes after the last leg: `Next::Leg` if the course is a ring.
    pub end: Next,
}

impl Railway {
    pub fn next(&self, gate: Gate) -> Next {
        match self.track.ways(gate).next() {
            Some(leg) if self.track.is_set_against(leg.rail) => {
                Next::Blocked(Obstacle::Switch(gate.cell))
            }
            Some(leg) => Next::Leg(leg),
            None => match self.station_behind(gate) {
                Some(colour) => Next::Station(colour),
                None => Next::Blocked(Obstacle::DeadEnd(gate)),
            },
        }
    }

    pub fn course(&self, gate: Gate) -> Course {
        let legs = self.track.way_from(gate);
        let end = self.next(legs.last().map_or(gate, |leg| leg.onward()));
        Course { legs, end }
    }

    /// Whether some setting of the switches leads from a gate to this station.
    pub fn has_route(&self, gate: Gate, to: Colour) -> bool {
        let shed = self.station(to).map(|station| self.site(station).shed);
        shed.is_some_and(|shed| gate.cell == shed || self.track.route(gate, shed).is_some())
    }

    pub fn course_ahead(&self, train: &Train) -> Course {
        self.course(train.head_leg().onward())
    }

    /// The legs between a train's head and the end of its section. From a switch or a crossing,
    /// that is the section which it is about to enter.
    pub(super) fn rest_of_section(&self, train: &Train) -> impl Iterator<Item = Leg> {
        let head = train.head_leg();
        let ahead = self.course_ahead(train).legs;
        let section =
            (self.plan.section(head.rail)).or_else(|| self.plan.section(ahead.first()?.rail));
        let is_inside = move |leg: &Leg| section.is_some_and(|section| section.has(leg.rail));
        ahead.into_iter().take_while(is_inside)
    }

    /// The gates at which track ends in the open.
    pub fn dead_ends(&self) -> impl Iterator<Item = Gate> {
        let ends = self.track.last_legs().map(Leg::onward);
        ends.filter(|&gate| self.station_behind(gate).is_none())
    }

    /// The signal that holds trains at this gate, if one does.
    pub fn red_signal(&self, gate: Gate) -> Option<Post> {
        let is_red = |post: &Post| self.signals.get(post) == Some(&Aspect::Red);
        Post::facing(gate).into_iter().find(is_red)
    }

    pub(super) fn check_throw(&self, cell: Cell) -> Result<(), Refusal> {
        let Some(Junction::Switch { set, .. }) = self.track.junction(cell) else {
            return Err(Refusal::NoSwitch);
        };
        if self.trains.iter().any(|train| train.is_on(cell.rail(set))) {
            return Err(Refusal::SwitchLocked);
        }
        Ok(())
    }

    pub(super) fn throw(&mut self, cell: Cell) {
        self.track.throw(cell);
        self.events.push(Event::SwitchThrown(cell));
    }

    pub(super) fn signal(&self, post: Post) -> Result<Aspect, Refusal> {
        self.signals.get(&post).copied().ok_or(Refusal::NoSignal)
    }

    pub(super) fn change_signal(&mut self, post: Post) -> Result<(), Refusal> {
        let other = match self.signal(post)? {
            Aspect::Red => Aspect::Green,
            Aspect::Green => Aspect::Red,
        };
        self.signals.insert(post, other);
        self.events.push(Event::SignalChanged(post));
        Ok(())
    }

    /// Adds a red signal at each of the plan's posts that lacks one, unless a train is over it.
    pub(super) fn raise_signals(&mut self) {
        if self.signals.len() == self.plan.posts.len() {
            return;
        }
        for &post in &self.plan.posts {
            if !self.trains.iter().any(|train| train.straddles(post.gate())) {
                self.signals.entry(post).or_insert(Aspect::Red);
            }
        }
    }
}
