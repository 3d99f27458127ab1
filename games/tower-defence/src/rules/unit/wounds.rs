//! What a hit does to a creature, what its abilities resist, and how it heals.

use super::{Burning, Paralysis, Poison, TimedPercent, Unit};
use crate::rules::{Armament, Effect, Harm, Kind, Shot, share};

/// Damage on its way to a creature.
#[derive(Clone, Copy)]
pub struct Blow {
    pub damage: u32,
    /// The kind of tower and of its damage. A spell has neither.
    pub source: Option<(Kind, Harm)>,
    /// The percentage of any resistance that the blow ignores.
    pub pierces: u32,
}

impl Unit {
    /// The hits that its shield can still take.
    pub fn shield(&self) -> u32 {
        let shield = self.breed.ability.shield;
        shield.map_or(0, |it| it.hits.0.saturating_sub(self.absorbed))
    }

    /// The kind of damage that its shifting shell blunts now.
    pub fn shifted_against(&self) -> Option<Harm> {
        let turn = self.age / self.breed.ability.shift?.every.0;
        Some([Harm::Arrow, Harm::Magic][turn as usize % 2])
    }

    /// Restores this percentage of its full health, if it is alive and hurt and does not fester.
    /// Returns whether it did.
    pub(in crate::rules) fn heal(&mut self, percent: u32) -> bool {
        let can_heal =
            self.health > 0 && self.is_hurt() && !self.poison.is_some_and(|it| it.festers);
        if can_heal {
            let full = self.breed.health.0;
            self.health = full.min(self.health.saturating_add(share(full, percent).max(1)));
        }
        can_heal
    }

    /// Applies a hit's effects, such as poison. No ability stops them.
    pub(in crate::rules) fn apply_effects(&mut self, armament: &Armament, shot: &Shot) {
        let (grade, lasts) = (&shot.grade, shot.grade.lasts.0);
        if armament.has(Effect::Slow) || armament.has(Effect::Fester) {
            let old = self.poison;
            self.poison = Some(Poison {
                slows: old.map_or(0, |it| it.slows).max(grade.slows.0),
                left: old.map_or(0, |it| it.left).max(lasts),
                festers: old.is_some_and(|it| it.festers) || armament.has(Effect::Fester),
            });
        }
        if armament.has(Effect::Hold) {
            (self.paralysis).get_or_insert(Paralysis::Held { left: lasts });
        }
        self.frozen |= armament.has(Effect::Freeze);
        if grade.exposes.0 > 0 {
            TimedPercent::renew(&mut self.exposed, grade.exposes.0, lasts);
        }
        if grade.burns.0 > 0 && self.burning.is_none_or(|it| it.damage <= grade.burns.0) {
            self.burning = Some(Burning {
                damage: grade.burns.0,
                left: lasts,
                tower: (shot.tower, shot.model.kind),
            });
        }
    }

    /// Applies a blow through any shield and resistance. Returns the health lost.
    pub(in crate::rules) fn take_damage(&mut self, blow: Blow) -> u32 {
        if blow.damage == 0 {
            return 0;
        }
        if self.shield() > 0 {
            self.absorbed += 1;
            self.acted = Some(self.age);
            return 0;
        }
        let exposed = 100 + self.exposed.map_or(0, |it| it.percent.min(500));
        let blunts = share(self.blunting(blow.source), 100 - blow.pierces);
        if blunts > 0 {
            self.acted = Some(self.age);
        }
        let damage = share(share(blow.damage, exposed), 100 - blunts).max(1);
        let lost = damage.min(self.health);
        self.health -= lost;
        if let (Some(_), Some((kind, _))) = (self.breed.ability.adapt, blow.source) {
            let wounds = self.memory.wounds.entry(kind).or_default();
            *wounds = wounds.saturating_add(lost);
        }
        lost
    }

    /// The percentage of damage that its best active resistance stops. Resistances do not add up.
    fn blunting(&self, source: Option<(Kind, Harm)>) -> u32 {
        let (abilities, (kind, harm)) = (&self.breed.ability, source.unzip());
        let is_adapted = kind.is_some() && kind == self.memory.adapted_to;
        let is_shifted = harm.is_some() && harm == self.shifted_against();
        let each = [
            (
                abilities.armour.map(|it| it.blunts),
                harm == Some(Harm::Arrow),
            ),
            (
                abilities.ward.map(|it| it.blunts),
                harm == Some(Harm::Magic),
            ),
            (abilities.roll.map(|it| it.blunts), !self.is_held()),
            (abilities.molten.map(|it| it.blunts), !self.frozen),
            (abilities.shift.map(|it| it.blunts), is_shifted),
            (abilities.adapt.map(|it| it.blunts), is_adapted),
        ];
        let active = each.into_iter().filter(|&(_, is_on)| is_on);
        active
            .filter_map(|(blunts, _)| Some(blunts?.0))
            .fold(0, u32::max)
    }
}
