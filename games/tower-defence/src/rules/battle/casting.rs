//! Casting the spells, and their cooldowns.

use igroteka_sdk::Vec2;

use super::Battle;
use crate::rules::unit::Blow;
use crate::rules::{Event, Meteor, Refusal, Spell, Steps, Tower};

impl Battle {
    /// The steps until the spell can be cast again.
    pub fn cooldown(&self, spell: Spell) -> Steps {
        self.cooldowns[spell as usize]
    }

    /// The steps from one cast to the next, with the player's perks.
    pub fn full_cooldown(&self, spell: Spell) -> Steps {
        self.perks.shorten(self.map.spells.cooldown(spell))
    }

    /// The meteor's damage, which grows with each wave as the creatures' health does.
    pub fn meteor_damage(&self) -> u32 {
        let damage = self.map.spells.meteor.damage.0;
        self.map.grown(damage, 100, self.wave.saturating_sub(1))
    }

    /// Checks that the spell is ready, wherever it is to be cast.
    pub fn check_spell(&self, spell: Spell) -> Result<(), Refusal> {
        match self.cooldown(spell) {
            0 if self.is_under_attack() => Ok(()),
            0 => Err(Refusal::NoWave),
            left => Err(Refusal::Cooling(left)),
        }
    }

    pub(super) fn check_cast(&self, spell: Spell, at: Vec2) -> Result<(), Refusal> {
        self.check_spell(spell)?;
        if !self.map.land.contains(at) {
            return Err(Refusal::OffTheMap);
        }
        let radius = self.map.spells.radius(spell);
        match spell == Spell::Haste && !self.towers.iter().any(|it| is_near(it, at, radius)) {
            true => Err(Refusal::NoTowerNear),
            false => Ok(()),
        }
    }

    pub(super) fn cast(&mut self, spell: Spell, at: Vec2) {
        self.cooldowns[spell as usize] = self.full_cooldown(spell);
        self.events.push(Event::Cast(spell, at));
        let (radius, left) = (self.map.spells.radius(spell), Meteor::FALL);
        match spell {
            Spell::Meteor => self.meteors.push(Meteor { at, left }),
            Spell::Haste => {
                for tower in self.towers.iter_mut().filter(|it| is_near(it, at, radius)) {
                    tower.hastened = self.map.spells.haste.lasts.0;
                }
            }
        }
    }

    /// Cooldowns run only during a wave, so that waiting between waves gains nothing.
    pub(super) fn advance_spells(&mut self) {
        if self.is_under_attack() {
            self.cooldowns = self.cooldowns.map(|left| left.saturating_sub(1));
        }
        let has_fallen = |meteor: &mut Meteor| {
            meteor.left = meteor.left.saturating_sub(1);
            meteor.left == 0
        };
        for meteor in Vec::from_iter(self.meteors.extract_if(.., has_fallen)) {
            let blow = Blow {
                damage: self.meteor_damage(),
                source: None,
                pierces: 0,
            };
            self.events.push(Event::MeteorFell(meteor.at));
            for unit in self.units_within(meteor.at, self.map.spells.radius(Spell::Meteor)) {
                self.deal_damage(unit, blow, None);
            }
        }
    }
}

fn is_near(tower: &Tower, at: Vec2, radius: f32) -> bool {
    tower.cell.centre().distance(at) <= radius
}
