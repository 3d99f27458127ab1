//! One train's route, how much of it is cleared, and the clicks that set it up.

use shortlines::rules::{Aspect, Command, Leg, Post, Rail, Railway};

use super::order;

#[derive(Clone, Debug)]
pub struct Run {
    /// From the leg under the head.
    route: Vec<Leg>,
    /// How many of its legs are this train's alone.
    cleared: usize,
    /// What stops the train after the last cleared leg, unless that is the end of its journey.
    halt: Option<Halt>,
}

/// A way to stop a train, since Stop works only near damage.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Halt {
    Signal(Post),
    /// The switch is set against this branch.
    Switch(Rail),
}

impl Run {
    pub fn through(route: Vec<Leg>) -> Self {
        Self {
            cleared: route.len(),
            route,
            halt: None,
        }
    }

    pub fn as_far_as(halt: Halt, cleared: usize, route: Vec<Leg>) -> Self {
        Self {
            route,
            cleared,
            halt: Some(halt),
        }
    }

    /// Nothing is cleared, but later trains keep off the route.
    pub fn wish(route: Vec<Leg>) -> Self {
        Self {
            route,
            cleared: 0,
            halt: None,
        }
    }

    pub fn route(&self) -> &[Leg] {
        &self.route
    }

    pub fn cleared(&self) -> &[Leg] {
        &self.route[..self.cleared]
    }

    pub fn halt(&self) -> Option<Halt> {
        self.halt
    }

    pub fn is_through(&self) -> bool {
        self.halt.is_none() && self.cleared > 0
    }

    /// Whether this run would take a standing train anywhere.
    pub fn leads_on(&self) -> bool {
        self.is_through() || self.cleared > 1
    }

    /// The rest of the run from `head`, unless the train has left the route.
    pub fn rest_from(mut self, head: Leg) -> Option<Self> {
        let passed = self.route.iter().position(|&leg| leg == head)?;
        self.route.drain(..passed);
        self.cleared = self.cleared.saturating_sub(passed);
        Some(self)
    }

    /// Sets the switches and signals that are within this many legs.
    pub fn set(&self, railway: &mut Railway, sight: usize) {
        for leg in self.cleared().iter().take(sight).skip(1) {
            if railway.track().is_set_against(leg.rail) {
                order(railway, Command::Throw(leg.cell()));
            }
            if let Some(post) = railway.red_signal(leg.entry()) {
                order(railway, Command::ChangeSignal(post));
            }
        }
        match self.halt.filter(|_| self.cleared <= sight) {
            Some(Halt::Signal(post)) if railway.signals()[&post] == Aspect::Green => {
                order(railway, Command::ChangeSignal(post));
            }
            Some(Halt::Switch(branch)) if !railway.track().is_set_against(branch) => {
                order(railway, Command::Throw(branch.cell));
            }
            _ => {}
        }
    }
}
