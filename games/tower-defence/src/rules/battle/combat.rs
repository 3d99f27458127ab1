//! The towers' part of a step: they fire, missiles land, and the dead are paid for.

use igroteka_sdk::Vec2;

use super::Battle;
use crate::rules::unit::Blow;
use crate::rules::{Delivery, Effect, Event, Kind, Missile, Shot, share};

/// No tower fires while this many missiles are in flight. This bounds the cost of a step.
const MOST_IN_THE_AIR: usize = 2000;

impl Battle {
    pub(super) fn fire_towers(&mut self) {
        let is_calm = !self.is_under_attack();
        for index in 0..self.towers.len() {
            let tower = &mut self.towers[index];
            // A whole-map tower does not load between waves. If it did, it would waste each wave's
            // first strike on the leading creature alone.
            if is_calm && tower.grade.range.is_none() {
                (tower.silenced, tower.hastened) = (0, 0);
                continue;
            }
            let is_loaded = tower.load();
            let is_watching = is_loaded || !tower.has_met_wave;
            if is_watching && self.units.iter().any(|unit| tower.reaches(unit)) {
                tower.has_met_wave = true;
                if is_loaded {
                    self.fire(index);
                }
            }
        }
    }

    fn fire(&mut self, index: usize) {
        let tower = &mut self.towers[index];
        let armament = &self.map.kinds.towers[&tower.model.kind];
        let fired = Event::Fired(tower.model, tower.cell);
        if armament.delivery == Delivery::Everywhere {
            let leader = self.units.iter().min_by(|a, b| a.to_go.total_cmp(&b.to_go));
            (tower.rested, tower.facing) = (0, leader.map(|it| it.at));
            let shot = tower.shot();
            self.events.push(fired);
            (0..self.units.len()).for_each(|unit| self.hit(unit, &shot));
            return self.remove_dead();
        }
        if self.missiles.len() >= MOST_IN_THE_AIR {
            return;
        }
        let targets = tower.targets(armament, &self.units);
        if let Some(first) = targets.first() {
            (tower.rested, tower.facing) = (0, Some(first.at));
            self.events.push(fired);
            (self.missiles).extend(targets.iter().map(|it| Missile::new(tower, armament, it)));
        }
    }

    pub(super) fn fly_missiles(&mut self) {
        let landed = self.missiles.extract_if(.., |it| it.fly(&self.units));
        for missile in Vec::from_iter(landed) {
            let (shot, victim) = (&missile.shot, missile.victim(&self.units));
            let mut victims = Vec::from_iter(victim);
            if shot.grade.splash.0 > 0 {
                let radius = shot.grade.splash.0 as f32;
                let caught = self.units_within(missile.at, radius).into_iter();
                victims.extend(caught.filter(|&it| Some(it) != victim));
                self.events
                    .push(Event::Splashed(shot.model, missile.at, radius));
            }
            if victims.is_empty() && !missile.is_homing() {
                self.events.push(Event::Missed(missile.at));
            }
            victims.into_iter().for_each(|unit| self.hit(unit, shot));
        }
    }

    /// The indices of the living creatures, above the ground, that are this near to a point.
    pub(super) fn units_within(&self, at: Vec2, radius: f32) -> Vec<usize> {
        let units = self.units.iter().enumerate();
        let near = units.filter(|(_, it)| it.at.distance(at) <= radius);
        let caught = near.filter(|(_, it)| it.health > 0 && !it.is_underground());
        caught.map(|(index, _)| index).collect()
    }

    /// Applies a shot to a creature. Effects come before damage, so that resistances already see
    /// the creature as frozen or held by this same hit.
    pub(super) fn hit(&mut self, index: usize, shot: &Shot) {
        let (grade, crowd) = (&shot.grade, self.units.len() as u32);
        let armament = &self.map.kinds.towers[&shot.model.kind];
        let unit = &mut self.units[index];
        unit.apply_effects(armament, shot);
        let damage = share(grade.damage.0, 100 + grade.per_creature.0 * crowd);
        let blow = Blow {
            damage: damage.saturating_add(share(unit.health, grade.rends.0)),
            source: Some((shot.model.kind, armament.harm)),
            pierces: grade.pierces.0,
        };
        let is_custom = armament.has(Effect::Custom);
        self.events.push(Event::Hit(shot.model, unit.at));
        self.deal_damage(index, blow, Some(shot.tower));
        if let Some(tower) = self.towers.iter_mut().find(|it| it.id == shot.tower) {
            tower.feats.hits = tower.feats.hits.saturating_add(1);
        }
        if is_custom {
            self.ask_about_hit(index, shot);
        }
    }

    /// Deals damage, and credits it to the tower with this id.
    pub(super) fn deal_damage(&mut self, index: usize, blow: Blow, tower: Option<u32>) {
        let unit = &mut self.units[index];
        let had_shield = unit.shield() > 0;
        let lost = unit.take_damage(blow);
        if had_shield && unit.shield() == 0 {
            self.events.push(Event::ShieldBroke(unit.at));
        }
        if let Some((kind, _)) = blow.source {
            let dealt = self.tally.damage.entry(kind).or_default();
            *dealt = dealt.saturating_add(lost.into());
        }
        if let Some(tower) = self.towers.iter_mut().find(|it| Some(it.id) == tower) {
            let (feats, is_kill) = (&mut tower.feats, lost > 0 && unit.is_slain());
            feats.damage = feats.damage.saturating_add(lost.into());
            feats.kills = feats.kills.saturating_add(is_kill.into());
        }
    }

    /// A blow with this kind of tower's kind of damage.
    pub(super) fn blow(&self, kind: Kind, damage: u32) -> Blow {
        Blow {
            damage,
            source: self.kinds().towers.get(&kind).map(|it| (kind, it.harm)),
            pierces: 0,
        }
    }

    /// Hurts each burning creature, once a second.
    pub(super) fn burn(&mut self) {
        for index in 0..self.units.len() {
            if let Some(burning) = self.units[index].tick_burning() {
                let (tower, kind) = burning.tower;
                self.deal_damage(index, self.blow(kind, burning.damage), Some(tower));
            }
        }
    }

    /// Removes the dead, or revives them. Only here is a kill paid for, so it pays once however
    /// many missiles landed.
    pub(super) fn remove_dead(&mut self) {
        while let Some(index) = self.units.iter().position(|unit| unit.health == 0) {
            if !self.units[index].is_slain() {
                self.revive(index);
                continue;
            }
            self.apply_death_effects(index);
            let unit = self.units.remove(index);
            let (id, at, price) = (unit.id, unit.at, unit.breed.price.0);
            self.gold = self.gold.saturating_add(price);
            self.tally.bounties = self.tally.bounties.saturating_add(price);
            self.tally.kills = self.tally.kills.saturating_add(1);
            self.events.push(Event::Killed { id, at, price });
        }
    }
}
