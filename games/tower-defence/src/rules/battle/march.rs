//! The creatures' part of a step: they come out, walk and arrive.

use super::Battle;
use crate::rules::{Breed, Event, Kind, Unit, UnitId, share};

/// No creature spawns or is summoned while there are this many. This bounds the cost of a step,
/// however many waves are called early.
pub(super) const MOST_ON_THE_ROAD: usize = 300;

impl Battle {
    /// What calling the next wave would pay now: a share of the prices of those still on the road.
    pub fn early_bonus(&self) -> u32 {
        let prices = self.units.iter().map(|unit| unit.breed.price.0);
        share(
            prices.fold(0, u32::saturating_add),
            self.map.figures.early.0,
        )
    }

    pub(super) fn call_wave(&mut self) {
        let bonus = self.early_bonus();
        self.column = self.next_wave().map_or(Vec::new(), |it| it.column());
        self.column.reverse();
        self.wave += 1;
        self.events.push(Event::WaveBegan);
        if self.units.is_empty() {
            self.gap = 0;
        } else {
            self.gold = self.gold.saturating_add(bonus);
            self.tally.bounties = self.tally.bounties.saturating_add(bonus);
            self.events.push(Event::CalledEarly(bonus));
        }
    }

    pub(super) fn spawn(&mut self) {
        self.gap = self.gap.saturating_sub(1);
        if self.gap == 0
            && self.units.len() < MOST_ON_THE_ROAD
            && let Some(kind) = self.column.pop()
        {
            let (wave, road) = (
                self.wave.saturating_sub(1),
                self.column.len() % self.map.roads.len(),
            );
            let breed = self.map.breed(kind, wave, self.difficulty);
            self.gap = breed.gap.0;
            self.events
                .extend(breed.boss.then_some(Event::BossCame(kind)));
            let unit = Unit::new(self.next_id(), kind, breed, wave, road);
            self.units.push_mut(unit).place(0.0, &self.map.roads);
        }
    }

    fn next_id(&mut self) -> UnitId {
        self.tally.spawned = self.tally.spawned.wrapping_add(1);
        UnitId(self.tally.spawned)
    }

    /// Adds a creature at the distance `behind` the one at index `parent`, unless the road is full.
    pub(super) fn spawn_behind(
        &mut self,
        (kind, breed): (Kind, Breed),
        parent: usize,
        behind: f32,
    ) -> Option<&mut Unit> {
        if self.units.len() >= MOST_ON_THE_ROAD {
            return None;
        }
        let Unit {
            wave, road, along, ..
        } = self.units[parent];
        let ability = breed.ability.without_spawning();
        let unit = Unit::new(self.next_id(), kind, Breed { ability, ..breed }, wave, road);
        let unit = self.units.push_mut(unit);
        unit.place(along - behind, &self.map.roads);
        Some(unit)
    }

    /// Like [`Self::spawn_behind`], with the figures that the kind has in its parent's wave.
    pub(super) fn summon(&mut self, kind: Kind, parent: usize, behind: f32) {
        let breed = (self.map).breed(kind, self.units[parent].wave, self.difficulty);
        self.spawn_behind((kind, breed), parent, behind);
    }

    pub(super) fn march(&mut self) {
        let (figures, roads) = (&self.map.figures, &self.map.roads);
        for unit in &mut self.units {
            unit.walk(roads, figures.minimum_speed.0, figures.immunity.0);
        }
    }

    /// Removes each creature that has reached the castle, for a life each, until no life is left.
    pub(super) fn remove_arrivals(&mut self) {
        while self.lives > 0
            && let Some(index) = self.units.iter().position(|unit| unit.to_go <= 0.0)
        {
            self.lives -= 1;
            let Unit { id, at, wave, .. } = self.units.remove(index);
            self.fatal_wave = (self.lives == 0).then_some(wave);
            self.events.push(Event::Arrived { id, at });
        }
    }
}
