//! One map in play: its state, the order of a step, and how it ends.

mod building;
mod combat;
mod march;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    Command, Difficulty, Event, Map, Missile, Refusal, Steps, Tower, TowerKind, Unit, UnitKind,
    Wave,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Battle {
    map: Map,
    difficulty: Difficulty,
    gold: u32,
    lives: u32,
    /// The waves that have begun.
    wave: usize,
    /// What is still in the cave, the last to come first.
    column: Vec<UnitKind>,
    /// Until the next of them comes out.
    gap: Steps,
    units: Vec<Unit>,
    towers: Vec<Tower>,
    missiles: Vec<Missile>,
    tally: Tally,
    /// Empty but in the midst of a command or a step.
    #[serde(skip)]
    events: Vec<Event>,
}

/// The run's figures.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub spawned: u32,
    pub kills: u32,
    pub bounties: u32,
    pub built: u32,
    /// The steps during which a wave was under way.
    pub fought: Steps,
    pub damage: BTreeMap<TowerKind, u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won { stars: u8 },
    Lost,
}

impl Battle {
    pub fn new(map: Map, difficulty: Difficulty) -> Self {
        Self {
            gold: map.figures.gold.0,
            lives: map.figures.lives.0,
            map,
            difficulty,
            wave: 0,
            column: Vec::new(),
            gap: 0,
            units: Vec::new(),
            towers: Vec::new(),
            missiles: Vec::new(),
            tally: Tally::default(),
            events: Vec::new(),
        }
    }

    /// Whether a loaded battle makes sense.
    pub fn is_valid(&self) -> bool {
        self.map.check_figures().is_ok()
            && self.wave <= self.map.waves.len()
            && self.lives <= self.map.figures.lives.0
            && self.towers.iter().all(|tower| tower.level < Tower::LEVELS)
    }

    /// Says why a command would be refused.
    pub fn check(&self, command: Command) -> Result<(), Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::BattleOver);
        }
        match command {
            Command::Build(kind, cell) => self
                .check_site(cell)
                .and(self.check_price(kind, 0))
                .map(drop),
            Command::Upgrade(cell) => self.check_upgrade(cell).map(drop),
            Command::Sell(cell) => self.tower_index(cell).map(drop),
            Command::Aim(cell, _) => self.check_aim(cell).map(drop),
            Command::Ready if self.is_under_attack() => Err(Refusal::WaveUnderWay),
            Command::Ready => Ok(()),
        }
    }

    /// Carries a command out, or refuses it and changes nothing.
    pub fn command(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        self.check(command)?;
        match command {
            Command::Build(kind, cell) => self.build(kind, cell)?,
            Command::Upgrade(cell) => self.upgrade(cell)?,
            Command::Sell(cell) => self.sell(cell)?,
            Command::Aim(cell, aim) => self.aim(cell, aim)?,
            Command::Ready => self.call_wave(),
        }
        Ok(std::mem::take(&mut self.events))
    }

    /// A sixtieth of a second passes. A faster game takes more steps, never longer ones.
    pub fn step(&mut self) -> Vec<Event> {
        if self.outcome().is_some() {
            return Vec::new();
        }
        let was_under_attack = self.is_under_attack();
        self.tally.fought += Steps::from(was_under_attack);
        self.march();
        self.use_abilities();

        self.fly_missiles();
        self.fire_towers();
        self.spawn();
        self.admit_arrivals();
        if self.outcome().is_some() {
            self.events.push(Event::Ended);
        } else if was_under_attack && !self.is_under_attack() {
            self.events.push(Event::WaveCleared);
        }
        std::mem::take(&mut self.events)
    }

    /// Three stars with every life, two with over half of them, and else one.
    pub fn outcome(&self) -> Option<Outcome> {
        let all = self.map.figures.lives.0;
        let stars = 1 + u8::from(2 * self.lives > all) + u8::from(self.lives == all);
        match self.lives {
            0 => Some(Outcome::Lost),
            _ if self.is_under_attack() || self.next_wave().is_some() => None,
            _ => Some(Outcome::Won { stars }),
        }
    }

    pub fn is_under_attack(&self) -> bool {
        self.creatures_left() > 0
    }

    /// Of this wave, on the road or in the cave.
    pub fn creatures_left(&self) -> usize {
        self.units.len() + self.column.len()
    }

    pub fn map(&self) -> &Map {
        &self.map
    }

    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    pub fn gold(&self) -> u32 {
        self.gold
    }

    pub fn lives(&self) -> u32 {
        self.lives
    }

    /// 0 before the first.
    pub fn wave(&self) -> usize {
        self.wave
    }

    pub fn next_wave(&self) -> Option<&Wave> {
        self.map.waves.get(self.wave)
    }

    pub fn units(&self) -> &[Unit] {
        &self.units
    }

    pub fn towers(&self) -> &[Tower] {
        &self.towers
    }

    pub fn missiles(&self) -> &[Missile] {
        &self.missiles
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }
}
