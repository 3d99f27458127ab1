//! A creature on the road: its state, and its speed.

mod wounds;

use std::collections::BTreeMap;

use igroteka_sdk::Vec2;
use serde::{Deserialize, Serialize};
pub(super) use wounds::Blow;

use super::{Breed, Kind, Road, SECOND, Steps, share, wear_off};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct UnitId(pub u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Unit {
    pub id: UnitId,
    pub kind: Kind,
    /// Its kind's figures, with the health scaled for its wave and the difficulty.
    pub breed: Breed,
    /// The index of its wave. `road` is an index too.
    pub wave: usize,
    #[serde(default)]
    pub road: usize,
    pub health: u32,
    /// The distance along the road from the spawn.
    pub along: f32,
    /// The distance along the road to the castle.
    #[serde(default)]
    pub to_go: f32,
    pub at: Vec2,
    pub age: Steps,
    /// Its age when its ability last blunted a hit or healed it.
    pub acted: Option<Steps>,
    /// The hits that its shield has taken.
    pub absorbed: u32,
    pub poison: Option<Poison>,
    pub paralysis: Option<Paralysis>,
    pub frozen: bool,
    /// While this lasts, it takes this percentage of extra damage.
    #[serde(default)]
    pub exposed: Option<TimedPercent>,
    #[serde(default)]
    pub burning: Option<Burning>,
    /// While this lasts, another creature has raised its speed to this percentage.
    #[serde(default)]
    pub rallied: Option<TimedPercent>,
    #[serde(default)]
    pub memory: Memory,
}

/// The counters and other state of a creature's abilities.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Memory {
    /// The creature is a piece of one that split.
    pub is_young: bool,
    /// The steps since it was last slowed or held.
    pub run: Steps,
    pub summons: u32,
    pub howls: u32,
    pub rebirths: u32,
    /// The damage taken from each kind of tower since it last adapted.
    pub wounds: BTreeMap<Kind, u32>,
    pub adapted_to: Option<Kind>,
    /// How far add-ons have moved it back.
    pub driven_back: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Poison {
    /// The percentage of its speed that the creature loses.
    pub slows: u32,
    pub left: Steps,
    /// The creature cannot be healed while the poison lasts.
    #[serde(default)]
    pub festers: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Paralysis {
    Held { left: Steps },
    Immune { left: Steps },
}

/// A percentage that applies for a limited time.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TimedPercent {
    pub percent: u32,
    pub left: Steps,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Burning {
    /// The damage in each second.
    pub damage: u32,
    pub left: Steps,
    /// The id and the kind of the tower that lit it.
    pub tower: (u32, Kind),
}

impl TimedPercent {
    /// Starts the effect, or keeps the higher percentage and the longer time. Effects do not stack.
    pub(super) fn renew(state: &mut Option<Self>, percent: u32, lasts: Steps) {
        *state = Some(Self {
            percent: state.map_or(0, |it| it.percent).max(percent),
            left: state.map_or(0, |it| it.left).max(lasts),
        });
    }
}

impl Unit {
    /// A new creature, which has no position until it is [placed](Self::place).
    pub(super) fn new(id: UnitId, kind: Kind, breed: Breed, wave: usize, road: usize) -> Self {
        Self {
            id,
            kind,
            breed,
            wave,
            road,
            health: breed.health.0,
            along: 0.0,
            to_go: 0.0,
            at: Vec2::ZERO,
            age: 0,
            acted: None,
            absorbed: 0,
            poison: None,
            paralysis: None,
            frozen: false,
            exposed: None,
            burning: None,
            rallied: None,
            memory: Memory::default(),
        }
    }

    pub(super) fn place(&mut self, along: f32, roads: &[Road]) {
        let road = &roads[self.road];
        self.along = along.max(0.0);
        (self.at, self.to_go) = (road.point(self.along), road.length() - self.along);
    }

    pub fn is_held(&self) -> bool {
        matches!(self.paralysis, Some(Paralysis::Held { .. }))
    }

    /// Whether it is held or frozen, so that nothing can hurry it.
    pub fn is_stuck(&self) -> bool {
        self.frozen || self.is_held()
    }

    pub fn is_hurt(&self) -> bool {
        self.health < self.breed.health.0
    }

    /// Whether it has no health left, and no rebirth.
    pub(super) fn is_slain(&self) -> bool {
        let rebirths = self.breed.ability.rebirth.map_or(0, |it| it.times.0);
        self.health == 0 && self.memory.rebirths >= rebirths
    }

    /// Whether it is burrowing, so that no tower can aim at it.
    pub fn is_underground(&self) -> bool {
        let burrow = self.breed.ability.burrow;
        burrow.is_some_and(|it| !self.is_stuck() && self.is_in_phase(it.every.0, it.lasts.0))
    }

    /// Whether its age is in the last `lasts` steps of a period of `every` steps.
    fn is_in_phase(&self, every: Steps, lasts: Steps) -> bool {
        self.age % every + lasts >= every
    }

    /// Whether an ability that acts once in `every` steps is due in this step.
    pub(super) fn is_due(&self, every: Steps) -> bool {
        self.age.is_multiple_of(every)
    }

    /// The speed, in percent of its own, that abilities give it now. They do not add up.
    pub fn boost(&self) -> Option<u32> {
        if self.is_stuck() {
            return None;
        }
        let abilities = &self.breed.ability;
        let dash = (abilities.dash).filter(|it| self.is_in_phase(it.every.0, it.lasts.0));
        let is_below = |percent| self.health < share(self.breed.health.0, percent);
        let frenzy = abilities.frenzy.filter(|it| is_below(it.below.0));
        let charge = abilities.charge.map(|it| {
            let gained = (it.speed.0 - 100) * self.memory.run.min(it.over.0) / it.over.0;
            100 + gained
        });
        let (dash, frenzy) = (dash.map(|it| it.speed.0), frenzy.map(|it| it.speed.0));
        let rally = self.rallied.map(|it| it.percent);
        dash.max(frenzy).max(charge).max(rally)
    }

    /// The current speed in pixels a second. Only paralysis takes it below `minimum`.
    pub fn speed(&self, minimum: u32) -> f32 {
        if self.is_held() {
            return 0.0;
        }
        if self.frozen {
            return minimum as f32;
        }
        let unslowed = 100 - self.poison.map_or(0, |poison| poison.slows.min(100));
        let percents = self.boost().unwrap_or(100) as f32 * unslowed as f32;
        (self.breed.speed.0 as f32 * percents / 10_000.0).max(minimum as f32)
    }

    /// Counts the burning down by one step. Returns the fire once a second, when it does damage.
    pub(super) fn tick_burning(&mut self) -> Option<Burning> {
        let burning = self.burning?;
        self.burning = wear_off(burning, |it| &mut it.left);
        (burning.left > 0 && self.is_due(SECOND)).then_some(burning)
    }

    /// Walks for one step, and counts down the effects on the creature.
    pub(super) fn walk(&mut self, roads: &[Road], minimum_speed: u32, immunity: Steps) {
        self.place(
            self.along + self.speed(minimum_speed) / SECOND as f32,
            roads,
        );
        self.age = self.age.saturating_add(1);
        self.memory.run = match self.poison.is_some() || self.is_stuck() {
            true => 0,
            false => self.memory.run.saturating_add(1),
        };
        self.poison = self.poison.and_then(|it| wear_off(it, |it| &mut it.left));
        self.exposed = self.exposed.and_then(|it| wear_off(it, |it| &mut it.left));
        self.rallied = self.rallied.and_then(|it| wear_off(it, |it| &mut it.left));
        self.paralysis = match self.paralysis {
            Some(Paralysis::Held { left: left @ 2.. }) => Some(Paralysis::Held { left: left - 1 }),
            Some(Paralysis::Held { .. }) => Some(Paralysis::Immune { left: immunity }),
            Some(Paralysis::Immune { left: left @ 2.. }) => {
                Some(Paralysis::Immune { left: left - 1 })
            }
            Some(Paralysis::Immune { .. }) | None => None,
        };
    }
}
