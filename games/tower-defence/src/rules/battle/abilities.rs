//! The creatures' active abilities, which trigger on a timer or at a death. Resistances and changes
//! of speed are in `unit`.
//!
//! A paralysed creature can only heal.

use igroteka_sdk::Within;

use super::Battle;
use crate::rules::ability::Curse;
use crate::rules::unit::TimedPercent;
use crate::rules::{ActiveAbility, Breed, Event, Tower, Unit, share};

/// The distance between creatures that appear together.
const SPACING: f32 = 20.0;
/// The percentage of its parent's price that each piece of a split creature pays.
const PRICE_OF_A_PIECE: u32 = 25;

impl Battle {
    pub(super) fn use_abilities(&mut self) {
        for index in 0..self.units.len() {
            // An add-on's deed may have killed this creature earlier in the step.
            if self.units[index].health == 0 {
                continue;
            }
            self.regenerate(index);
            self.heal_neighbours(index);
            if !self.units[index].is_held() {
                self.rally(index);
                self.howl(index);
                self.curse(index);
                self.call_escort(index);
                self.adapt(index);
                self.ask_about_turn(index);
            }
        }
    }

    fn report_use(&mut self, ability: ActiveAbility, index: usize) {
        self.events.push(Event::Used(ability, self.units[index].at));
    }

    /// The other creatures within reach of the one at this index.
    fn neighbours(&mut self, index: usize, reach: u32) -> impl Iterator<Item = &mut Unit> {
        let Unit { id, at, .. } = self.units[index];
        (self.units.iter_mut()).filter(move |it| it.id != id && it.at.distance(at) <= reach as f32)
    }

    fn regenerate(&mut self, index: usize) {
        let unit = &mut self.units[index];
        if let Some(it) = unit.breed.ability.regeneration
            && unit.is_due(it.every.0)
            && unit.heal(it.heals.0)
        {
            unit.acted = Some(unit.age);
        }
    }

    fn heal_neighbours(&mut self, index: usize) {
        let unit = &self.units[index];
        if let Some(it) = unit.breed.ability.healing
            && unit.is_due(it.every.0)
        {
            let patients = self.neighbours(index, it.reach.0);
            if patients.fold(false, |any, unit| any | unit.heal(it.heals.0)) {
                self.report_use(ActiveAbility::Healing, index);
            }
        }
    }

    fn rally(&mut self, index: usize) {
        let unit = &self.units[index];
        if let Some(it) = unit.breed.ability.rally
            && unit.is_due(it.every.0)
        {
            for unit in self.neighbours(index, it.reach.0) {
                TimedPercent::renew(&mut unit.rallied, it.speed.0, it.lasts.0);
            }
            self.report_use(ActiveAbility::Rally, index);
        }
    }

    /// The creature howls each time that it loses another equal share of its health.
    fn howl(&mut self, index: usize) {
        let unit = &mut self.units[index];
        let Some(it) = unit.breed.ability.howl else {
            return;
        };
        let lost = unit.breed.health.0.saturating_sub(unit.health);
        let due = (lost / unit.breed.health.0.div_ceil(it.times.0 + 1)).min(it.times.0);
        if unit.memory.howls < due {
            unit.memory.howls += 1;
            for unit in &mut self.units {
                TimedPercent::renew(&mut unit.rallied, it.speed.0, it.lasts.0);
            }
            self.report_use(ActiveAbility::Howl, index);
        }
    }

    /// A hex silences the nearest tower that is not silent yet, and a stomp every one in reach.
    fn curse(&mut self, index: usize) {
        let unit = &self.units[index];
        let due = |curse: Option<Curse>| curse.filter(|it| unit.is_due(it.every.0));
        let (hex, stomp, at) = (
            due(unit.breed.ability.hex),
            due(unit.breed.ability.stomp),
            unit.at,
        );
        let distance = |tower: &Tower| tower.cell.centre().distance(at);
        if let Some(hex) = hex {
            let towers = self.towers.iter_mut();
            let near = towers.filter(|it| it.silenced == 0 && distance(it) <= hex.reach.0 as f32);
            if let Some(tower) = near.min_by(|a, b| distance(a).total_cmp(&distance(b))) {
                tower.silence(hex.lasts.0);
                self.report_use(ActiveAbility::Hex, index);
            }
        }
        if let Some(stomp) = stomp {
            let near = self
                .towers
                .iter_mut()
                .filter(|it| distance(it) <= stomp.reach.0 as f32);
            near.for_each(|tower| tower.silence(stomp.lasts.0));
            self.report_use(ActiveAbility::Stomp, index);
        }
    }

    fn call_escort(&mut self, index: usize) {
        let unit = &mut self.units[index];
        if let Some(it) = unit.breed.ability.summon
            && unit.is_due(it.every.0)
            && unit.memory.summons < it.times.0
        {
            unit.memory.summons += 1;
            (1..=it.count.0).for_each(|place| self.summon(it.kind, index, place as f32 * SPACING));
            self.report_use(ActiveAbility::Summon, index);
        }
    }

    fn adapt(&mut self, index: usize) {
        let unit = &mut self.units[index];
        if (unit.breed.ability.adapt).is_some_and(|it| unit.is_due(it.every.0)) {
            let wounds = std::mem::take(&mut unit.memory.wounds).into_iter();
            if let Some((kind, _)) = wounds.max_by_key(|&(_, damage)| damage) {
                unit.memory.adapted_to = Some(kind);
                self.report_use(ActiveAbility::Adapt, index);
            }
        }
    }

    /// Restores some health by rebirth. Poison, frost and other effects remain.
    pub(super) fn revive(&mut self, index: usize) {
        let unit = &mut self.units[index];
        let percent = unit.breed.ability.rebirth.map_or(0, |it| it.health.0);
        unit.health = share(unit.breed.health.0, percent).max(1);
        unit.memory.rebirths += 1;
        self.report_use(ActiveAbility::Rebirth, index);
    }

    /// Applies all that follows from the death of the creature at this index.
    pub(super) fn apply_death_effects(&mut self, index: usize) {
        self.ask_about_death(index);
        self.split(index);
        let at = self.units[index].at;
        for eater in 0..self.units.len() {
            let unit = &mut self.units[eater];
            if let Some(it) = unit.breed.ability.feast
                && unit.at.distance(at) <= it.reach.0 as f32
                && unit.heal(it.heals.0)
            {
                self.report_use(ActiveAbility::Feast, eater);
            }
        }
    }

    fn split(&mut self, index: usize) {
        let Unit { kind, breed, .. } = self.units[index];
        let Some(split) = breed.ability.split else {
            return;
        };
        let least_price = breed.price.0.min(1);
        let piece = Breed {
            health: Within::nearest(share(breed.health.0, split.health.0)),
            price: Within::nearest(share(breed.price.0, PRICE_OF_A_PIECE).max(least_price)),
            ..breed
        };
        for place in 0..split.into.0 {
            if let Some(unit) = self.spawn_behind((kind, piece), index, place as f32 * SPACING) {
                unit.memory.is_young = true;
            }
        }
        self.report_use(ActiveAbility::Split, index);
    }
}
