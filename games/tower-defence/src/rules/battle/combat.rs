//! The towers' part of a step: they fire, missiles land, and the dead are paid for.

use super::Battle;
use crate::rules::{Event, Grade, Missile, SECOND, TowerKind};

impl Battle {
    pub(super) fn fire_towers(&mut self) {
        let is_calm = !self.is_under_attack();
        for index in 0..self.towers.len() {
            let grade = self.grade(&self.towers[index]);
            let tower = &mut self.towers[index];
            // Or it would spend every wave's first discharge on the one creature that leads.
            if is_calm && tower.kind == TowerKind::Lightning {
                continue;
            }
            tower.rested = tower.rested.saturating_add(1);
            let is_loaded = tower.rested >= grade.reload.0;
            let Some(target) = is_loaded
                .then(|| tower.target(grade, &self.units))
                .flatten()
            else {
                continue;
            };
            (tower.rested, tower.facing) = (0, Some(target.at));
            self.events.push(Event::Fired(tower.kind, tower.cell));
            if tower.kind == TowerKind::Lightning {
                (0..self.units.len()).for_each(|unit| self.hit(unit, TowerKind::Lightning, grade));
                self.bury();
            } else {
                self.missiles.push(Missile::new(tower, grade, target));
            }
        }
    }

    pub(super) fn fly_missiles(&mut self) {
        let has_landed = |missile: &mut Missile| {
            let speed = self.map.missile_speed(missile.kind);
            missile.fly(speed as f32 / SECOND as f32, &self.units)
        };
        for missile in Vec::from_iter(self.missiles.extract_if(.., has_landed)) {
            match missile.victim(&self.units) {
                Some(unit) => self.hit(unit, missile.kind, missile.grade),
                None if missile.kind == TowerKind::Archer => {
                    self.events.push(Event::Missed(missile.at))
                }
                None => {}
            }
        }
        self.bury();
    }

    fn hit(&mut self, unit: usize, from: TowerKind, grade: Grade) {
        let unit = &mut self.units[unit];
        let had_shield = unit.shield() > 0;
        *self.tally.damage.entry(from).or_default() += u64::from(unit.suffer(from, grade));
        self.events.push(Event::Hit(from, unit.at));
        if had_shield && unit.shield() == 0 {
            self.events.push(Event::ShieldBroke(unit.at));
        }
    }

    /// A kill is paid for here and nowhere else, so it pays once however many missiles landed.
    fn bury(&mut self) {
        for unit in self.units.extract_if(.., |unit| unit.health == 0) {
            self.gold += unit.breed.price.0;
            self.tally.bounties += unit.breed.price.0;
            self.tally.kills += 1;
            self.events.push(Event::Killed(unit));
        }
    }
}
