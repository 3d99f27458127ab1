//! A turn in progress: what every rule works with.

use std::collections::BTreeSet;

use igroteka_sdk::prelude::*;

use super::addon::Hooks;
use super::seed::derive_seed;
use super::{Body, Cause, Event, Fault, Figure, Objection, Species, World};

/// Whether a turn keeps its events.
#[derive(Clone, Copy, PartialEq)]
pub enum Log {
    On,
    Off,
}

/// The outcome of a turn.
#[derive(Debug, Default, PartialEq)]
pub struct Report {
    /// In the order in which they happened. Empty if the log was off.
    pub events: Vec<Event>,
    /// At most one for each rule.
    pub faults: Vec<Fault>,
    /// The world reached its limit, so something that was due was not born.
    pub cut_short: bool,
    /// The add-ons' rules and hooks that have changed something, by their places in the rulebook.
    pub acted: BTreeSet<u16>,
}

/// An object is named by its place among the world's objects.
pub struct Turn<'a> {
    pub world: &'a mut World,
    pub report: Report,
    pub log: Log,
    pub hooks: Hooks,
}

impl Turn<'_> {
    /// A rule's own random numbers in this turn.
    pub fn rng(&self, rule: &str) -> Rng {
        Rng::seed_from_u64(derive_seed(self.world.seed, self.world.turn, rule))
    }

    #[inline]
    pub fn body(&self, place: u32) -> &Body {
        self.world.objects.body(place)
    }

    #[inline]
    pub fn body_mut(&mut self, place: u32) -> &mut Body {
        self.world.objects.body_mut(place)
    }

    pub fn species(&self, place: u32) -> &Species {
        self.world.book.kind(self.body(place).kind)
    }

    #[inline]
    pub fn figure(&self, place: u32, figure: Figure) -> u32 {
        self.world.figure(self.body(place), figure)
    }

    #[inline]
    pub fn log_event(&mut self, event: impl FnOnce(&Self) -> Event) {
        if self.log == Log::On {
            let event = event(self);
            self.report.events.push(event);
        }
    }

    /// Changes a creature's health. A gain stops at its `max_health`, and at 0 or below it dies at
    /// once.
    #[inline]
    pub fn change_health(&mut self, place: u32, by: i32, cause: Cause) {
        let most = match self.figure(place, Figure::MaxHealth) {
            0 => i32::MAX,
            most => most as i32,
        };
        let body = self.body_mut(place);
        body.health = body.health.saturating_add(by).min(most.max(body.health));
        if body.health <= 0 {
            self.kill(place, cause);
        }
    }

    /// Removes an object, and logs a death if it is a creature.
    pub fn kill(&mut self, place: u32, cause: Cause) {
        if self.log == Log::On && self.species(place).is_creature() {
            self.log_event(|turn| Event::death(turn.body(place), cause));
        }
        self.world.objects.remove(place);
    }

    /// Notes the first fault of an add-on's rule in this turn.
    pub fn blame(&mut self, rule: u16, objection: Objection) {
        let card = &self.world.book.rules[usize::from(rule)];
        let fault = Fault {
            addon: card.owner.addon().unwrap_or_default().to_owned(),
            rule: Some(card.name.clone()),
            objection,
        };
        let mut known = self.report.faults.iter();
        if !known.any(|it| (&it.addon, &it.rule) == (&fault.addon, &fault.rule)) {
            self.report.faults.push(fault);
        }
    }

    /// Whether so many more objects fit the limit. If not, the turn counts as cut short.
    pub fn claim_room(&mut self, wanted: usize) -> bool {
        let fits = wanted == 0 || self.world.check_room(wanted).is_ok();
        self.report.cut_short |= !fits;
        fits
    }
}
