//! One map in play: its state, the order of a step, and how it ends.

mod abilities;
mod building;
mod casting;
mod combat;
mod deeds;
mod march;
mod saving;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use igroteka_sdk::addon::Roster;
use serde::{Deserialize, Serialize};
use tower_defence_addon::TowerDefence;

use super::{
    Addons, Command, Difficulty, Event, Kind, Kinds, Map, Meteor, Missile, Perks, Refusal, Spell,
    Steps, Tower, Unit, Wave, endless,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Battle {
    map: Map,
    difficulty: Difficulty,
    #[serde(default)]
    mode: Mode,
    #[serde(default)]
    perks: Perks,
    #[serde(default)]
    roster: Roster<TowerDefence>,
    gold: u32,
    lives: u32,
    /// The number of waves that have begun.
    wave: usize,
    /// The wave, counted from 0, whose creature took the last life.
    #[serde(default)]
    fatal_wave: Option<usize>,
    /// The creatures still in the cave, in reverse: the last one comes out next.
    column: Vec<Kind>,
    /// The steps until the next creature comes out.
    gap: Steps,
    units: Vec<Unit>,
    towers: Vec<Tower>,
    missiles: Vec<Missile>,
    #[serde(default)]
    meteors: Vec<Meteor>,
    /// The steps until each spell can be cast again.
    #[serde(default)]
    cooldowns: [Steps; Spell::ALL.len()],
    tally: Tally,
    /// The events of the current command or step. Empty at other times.
    #[serde(skip)]
    events: Vec<Event>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    /// The map's waves, and then a victory.
    #[default]
    Siege,
    Endless,
}

/// The battle's statistics.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub spawned: u32,
    pub kills: u32,
    pub bounties: u32,
    pub built: u32,
    /// The steps during which a wave was under way.
    pub fought: Steps,
    pub damage: BTreeMap<Kind, u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won { stars: u8 },
    Lost,
}

impl Battle {
    /// A battle through the map's waves, with no perks and no add-ons.
    pub fn new(map: Map, difficulty: Difficulty) -> Self {
        Self {
            gold: map.figures.gold.0,
            lives: map.figures.lives.0,
            map,
            difficulty,
            mode: Mode::Siege,
            perks: Perks::default(),
            roster: Roster::default(),
            wave: 0,
            fatal_wave: None,
            column: Vec::new(),
            gap: 0,
            units: Vec::new(),
            towers: Vec::new(),
            missiles: Vec::new(),
            meteors: Vec::new(),
            cooldowns: Default::default(),
            tally: Tally::default(),
            events: Vec::new(),
        }
    }

    #[must_use]
    pub fn in_mode(self, mode: Mode) -> Self {
        Self { mode, ..self }
    }

    /// Lets the battle call the add-ons whose kinds its map has. The player will be told of any
    /// that is left out because the map has one of its names.
    #[must_use]
    pub fn with_addons(self, addons: &Addons) -> Self {
        let mut roster = addons.roster.clone();
        for (addon, cause) in self.kinds().clashes(&addons.kinds) {
            roster.blame(addon, cause);
        }
        Self { roster, ..self }
    }

    /// Sets the player's perks, unless a tower has been built or a wave called.
    pub fn equip(&mut self, perks: Perks) {
        if self.wave == 0 && self.tally.built == 0 {
            self.perks = perks;
        }
    }

    /// Says why a command would be refused.
    pub fn check(&self, command: Command) -> Result<(), Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::BattleOver);
        }
        match command {
            Command::Build(kind, cell) => self.check_build(kind, cell).map(drop),
            Command::Upgrade(cell) => self.check_upgrade(cell).map(drop),
            Command::Branch(cell, branch) => self.check_branch(cell, branch).map(drop),
            Command::Sell(cell) => self.tower_index(cell).map(drop),
            Command::Aim(cell, _) => self.check_aim(cell).map(drop),
            Command::Cast(spell, at) => self.check_cast(spell, at),
            Command::Ready if !self.column.is_empty() => Err(Refusal::WaveUnderWay),
            Command::Ready if !self.has_next_wave() => Err(Refusal::NoMoreWaves),
            Command::Ready => Ok(()),
        }
    }

    /// Carries a command out, or refuses it and changes nothing.
    pub fn command(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        self.check(command)?;
        match command {
            Command::Build(kind, cell) => self.build(kind, cell)?,
            Command::Upgrade(cell) => self.promote(self.check_upgrade(cell)?),
            Command::Branch(cell, branch) => self.promote(self.check_branch(cell, branch)?),
            Command::Sell(cell) => self.sell(cell)?,
            Command::Aim(cell, aim) => self.aim(cell, aim)?,
            Command::Cast(spell, at) => self.cast(spell, at),
            Command::Ready => self.call_wave(),
        }
        Ok(std::mem::take(&mut self.events))
    }

    /// Advances by a sixtieth of a second. A faster game takes more steps, never longer ones.
    pub fn step(&mut self) -> Vec<Event> {
        if self.outcome().is_some() {
            return Vec::new();
        }
        let was_under_attack = self.is_under_attack();
        self.tally.fought = self.tally.fought.saturating_add(was_under_attack.into());
        self.march();
        self.use_abilities();
        self.burn();
        self.advance_spells();
        self.fly_missiles();
        self.remove_dead();
        self.fire_towers();
        self.spawn();
        self.remove_arrivals();
        if self.outcome().is_some() {
            self.events.push(Event::Ended);
        } else if was_under_attack && !self.is_under_attack() {
            self.events.push(Event::WaveCleared);
        }
        std::mem::take(&mut self.events)
    }

    /// `None` until the battle is decided. A win earns three stars with every life left, two with
    /// over half, and else one.
    pub fn outcome(&self) -> Option<Outcome> {
        let all = self.map.figures.lives.0;
        let stars = 1 + u8::from(2 * self.lives > all) + u8::from(self.lives == all);
        match self.lives {
            0 => Some(Outcome::Lost),
            _ if self.is_under_attack() || self.has_next_wave() => None,
            _ => Some(Outcome::Won { stars }),
        }
    }

    pub fn is_under_attack(&self) -> bool {
        self.creatures_left() > 0
    }

    /// The number of creatures on the road or in the cave.
    pub fn creatures_left(&self) -> usize {
        self.units.len() + self.column.len()
    }

    pub fn has_next_wave(&self) -> bool {
        self.mode == Mode::Endless || self.wave < self.map.waves.len()
    }

    /// The wave with this index, counted from 0.
    pub fn wave_at(&self, index: usize) -> Option<Wave> {
        match self.mode {
            Mode::Siege => self.map.waves.get(index).cloned(),
            Mode::Endless => Some(endless::wave(&self.map, index)),
        }
    }

    pub fn next_wave(&self) -> Option<Wave> {
        self.wave_at(self.wave)
    }

    /// The number of waves survived: those before the first that still has creatures or that took
    /// the last life.
    pub fn waves_outlasted(&self) -> usize {
        let come_out = self.wave.saturating_sub((!self.column.is_empty()).into());
        let not_over = self.units.iter().map(|it| it.wave).chain(self.fatal_wave);
        not_over.fold(come_out, usize::min)
    }

    pub fn map(&self) -> &Map {
        &self.map
    }

    pub fn kinds(&self) -> &Kinds {
        &self.map.kinds
    }

    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn gold(&self) -> u32 {
        self.gold
    }

    pub fn lives(&self) -> u32 {
        self.lives
    }

    /// The number of waves that have begun.
    pub fn wave(&self) -> usize {
        self.wave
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

    pub fn meteors(&self) -> &[Meteor] {
        &self.meteors
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    pub fn roster_mut(&mut self) -> &mut Roster<TowerDefence> {
        &mut self.roster
    }
}
