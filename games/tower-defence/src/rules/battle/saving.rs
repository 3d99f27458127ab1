//! What a saved battle depends on, and whether a loaded one makes sense.

use igroteka_sdk::addon::Addon;

use super::march::MOST_ON_THE_ROAD;
use super::{Battle, Mode};
use crate::rules::wave::CREATURES;
use crate::rules::{Breed, Kind, Meteor, Missile, Model, Tower, Unit, Wave};

/// Far more than any defence survives. Computing a wave's health takes time in proportion to its
/// number, so a save must not claim more.
const MOST_ENDLESS_WAVES: usize = 100_000;

impl Battle {
    /// The ids of the add-ons that a save needs: those that have been called, or whose kinds are in
    /// play or in a coming wave.
    pub fn needs(&self) -> Vec<String> {
        let next_wave = self.next_wave();
        let sent = self
            .map
            .waves
            .iter()
            .chain(&next_wave)
            .flat_map(Wave::kinds);
        let present = (sent.chain(self.column.iter().copied()))
            .chain(self.units.iter().map(|it| it.kind))
            .chain(self.towers.iter().map(|it| it.model.kind))
            .chain(self.missiles.iter().map(|it| it.shot.model.kind))
            .chain(self.tally.damage.keys().copied());
        let owners = Vec::from_iter(present.filter_map(|kind| self.kinds().owner(kind)));
        self.roster.needs(|id| owners.contains(&id))
    }

    /// After a load, reconnects to the add-ons and drops the kinds of those that have been
    /// uninstalled. Returns whether the battle is valid.
    pub fn resume(&mut self, installed: &[Addon]) -> bool {
        self.roster.resume(installed);
        self.map.kinds.keep_addons(|id| self.roster.has(id));
        self.is_valid()
    }

    pub(super) fn is_valid(&self) -> bool {
        let last_wave = match self.mode {
            Mode::Siege => self.map.waves.len(),
            Mode::Endless => MOST_ENDLESS_WAVES,
        };
        self.map.is_valid()
            && self.wave <= last_wave
            && self.lives <= self.map.figures.lives.0
            && self.are_creatures_valid()
            && self.are_defences_valid()
    }

    fn are_creatures_valid(&self) -> bool {
        let is_creature = |kind: &Kind| self.kinds().units.contains_key(kind);
        let is_unit = |unit: &Unit| {
            let summoned = unit.breed.ability.summon.map(|it| it.kind);
            is_creature(&unit.kind)
                && summoned.iter().all(is_creature)
                && unit.road < self.map.roads.len()
                && unit.wave < self.wave
                && unit.health <= unit.breed.health.0
                && self.map.land.contains(unit.at)
        };
        self.gap <= Breed::LONGEST_GAP
            && self.column.len() <= *CREATURES.end() as usize
            && self.column.iter().all(is_creature)
            && self.units.len() <= MOST_ON_THE_ROAD
            && self.units.iter().all(is_unit)
    }

    fn are_defences_valid(&self) -> bool {
        let is_model = |model: Model| self.grade(model).is_some();
        let is_on_map = |point| self.map.land.contains(point);
        let is_tower = |it: &Tower| is_model(it.model) && is_on_map(it.cell.centre());
        let is_missile = |it: &Missile| {
            is_model(it.shot.model) && [it.from, it.at, it.goal].into_iter().all(is_on_map)
        };
        let is_meteor = |it: &Meteor| it.left <= Meteor::FALL && is_on_map(it.at);
        self.towers.iter().all(is_tower)
            && self.missiles.iter().all(is_missile)
            && self.meteors.iter().all(is_meteor)
    }
}
