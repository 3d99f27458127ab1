//! The creatures' part of a step: they come out, walk, heal and arrive.

use super::Battle;
use crate::rules::{Ability, Event, Unit, UnitId, Wave};

impl Battle {
    pub(super) fn call_wave(&mut self) {
        self.column = self.next_wave().map(Wave::column).unwrap_or_default();
        self.column.reverse();
        (self.wave, self.gap) = (self.wave + 1, 0);
        self.events.push(Event::WaveBegan);
    }

    pub(super) fn spawn(&mut self) {
        self.gap = self.gap.saturating_sub(1);
        if self.gap == 0
            && let Some(kind) = self.column.pop()
        {
            let breed = self
                .map
                .breed(kind, self.wave.saturating_sub(1), self.difficulty);
            self.gap = breed.gap.0;
            self.tally.spawned += 1;
            let id = UnitId(self.tally.spawned);
            self.units
                .push(Unit::new(id, kind, breed, self.map.road.point(0.0)));
        }
    }

    pub(super) fn march(&mut self) {
        let figures = &self.map.figures;
        for unit in &mut self.units {
            unit.walk(figures.minimum_speed.0, figures.immunity.0);
            unit.at = self.map.road.point(unit.along);
        }
    }

    /// Those that act by the clock. The others act on a hit, or through the creature's speed.
    pub(super) fn use_abilities(&mut self) {
        for index in 0..self.units.len() {
            let Unit {
                id, at, age, breed, ..
            } = self.units[index];
            let (every, heals, reach) = match breed.ability {
                Ability::Regeneration { every, heals } => (every, heals, None),
                Ability::Healing {
                    every,
                    heals,
                    reach,
                } => (every, heals, Some(reach.0 as f32)),
                _ => continue,
            };
            if !age.is_multiple_of(every.0) {
                continue;
            }
            let is_patient = |unit: &&mut Unit| match reach {
                None => unit.id == id,
                Some(reach) => unit.id != id && unit.at.distance(at) <= reach,
            };
            let patients = self
                .units
                .iter_mut()
                .filter(is_patient)
                .filter(|it| it.is_hurt());
            if patients.map(|unit| unit.heal(heals.0)).count() > 0 {
                self.units[index].acted = Some(age);
                self.events.extend(reach.map(|_| Event::Healed(at)));
            }
        }
    }

    /// The battle stops at the creature that takes the last life.
    pub(super) fn admit_arrivals(&mut self) {
        let end = self.map.road.length();
        while self.lives > 0
            && let Some(index) = self.units.iter().position(|unit| unit.along >= end)
        {
            self.lives -= 1;
            self.events.push(Event::Arrived(self.units.remove(index)));
        }
    }
}
