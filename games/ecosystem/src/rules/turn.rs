//! A turn in progress: what every rule works with.

use std::collections::BTreeSet;

use igroteka_sdk::prelude::*;
use igroteka_sdk::rand::Rng as _;

use super::addon::Hooks;
use super::{Body, Cause, Event, Fault, Figure, Log, Objection, Species, World};

/// What a turn has to tell.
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
        Rng::seed_from_u64(stream(self.world.seed, self.world.turn, rule))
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
    pub fn tell(&mut self, event: impl FnOnce(&Self) -> Event) {
        if self.log == Log::On {
            let event = event(self);
            self.report.events.push(event);
        }
    }

    /// A gain stops at the creature's most. At 0 or below it dies, and that is told at once.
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

    /// A thing is only removed.
    pub fn kill(&mut self, place: u32, cause: Cause) {
        if self.log == Log::On && self.species(place).is_creature() {
            self.tell(|turn| Event::death(turn.body(place), cause));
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

/// A seed for one purpose at one moment. No generator lives from turn to turn, so a rule that is
/// added or left out does not disturb the numbers that the others draw.
pub fn stream(seed: u64, moment: u64, purpose: &str) -> u64 {
    let stir = |state: u64, part: u64| Rng::seed_from_u64(state ^ part).next_u64();
    let named = purpose.bytes().map(u64::from).fold(stir(seed, 0), stir);
    stir(named, moment)
}
