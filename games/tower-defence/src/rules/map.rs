//! A map: its land, its roads, its waves, and the figures of all that fights on it.

use igroteka_sdk::Within;
use serde::{Deserialize, Serialize};

use super::wave::CREATURES;
use super::{Breed, Kind, Kinds, Land, Road, Spells, Wave};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Map {
    pub scene: Scene,
    pub land: Land,
    /// At least one road. Creatures take the roads in turn.
    pub roads: Vec<Road>,
    pub waves: Vec<Wave>,
    pub figures: Figures,
    pub spells: Spells,
    pub kinds: Kinds,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scene {
    Meadow,
    Autumn,
    Snow,
    Swamp,
    Desert,
    Ash,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Difficulty {
    Easy,
    Normal,
    Hard,
}

/// A map's general settings. `figures.toml` describes them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figures {
    pub gold: Within<1, 1_000_000>,
    pub lives: Within<1, 1000>,
    pub growth: Within<0, 100>,
    pub easy: Within<1, 1000>,
    pub normal: Within<1, 1000>,
    pub hard: Within<1, 1000>,
    pub minimum_speed: Within<1, 599>,
    pub immunity: Within<1, 3600>,
    pub refund: Within<0, 100>,
    pub early: Within<0, 100>,
}

impl Scene {
    pub fn name(self) -> &'static str {
        match self {
            Self::Meadow => "meadow",
            Self::Autumn => "autumn",
            Self::Snow => "snow",
            Self::Swamp => "swamp",
            Self::Desert => "desert",
            Self::Ash => "ash",
        }
    }
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }
}

impl Map {
    /// A kind's figures in a wave, which is counted from 0.
    pub fn breed(&self, kind: Kind, wave: usize, difficulty: Difficulty) -> Breed {
        let breed = self.kinds.units[&kind];
        let toughness = match difficulty {
            Difficulty::Easy => self.figures.easy,
            Difficulty::Normal => self.figures.normal,
            Difficulty::Hard => self.figures.hard,
        };
        Breed {
            health: Within::nearest(self.grown(breed.health.0, toughness.0, wave)),
            ..breed
        }
    }

    /// `percent` of `figure`, compounded by the map's growth over this many waves.
    pub(super) fn grown(&self, figure: u32, percent: u32, waves: usize) -> u32 {
        const MOST: u64 = 100 * Breed::MOST_HEALTH as u64;
        // Compounded in hundredths, so that a small growth is not rounded away.
        let hundredths = u64::from(figure) * u64::from(percent);
        let grow = |it: u64, _| (it * u64::from(100 + self.figures.growth.0) / 100).min(MOST);
        ((0..waves).fold(hundredths.min(MOST), grow) / 100) as u32
    }

    /// Whether a map from a save has all that a map read from a file is sure to have.
    pub(super) fn is_valid(&self) -> bool {
        !self.roads.is_empty()
            && self.roads.iter().all(|road| road.is_valid(&self.land))
            && !self.waves.is_empty()
            && self.waves.iter().all(|it| CREATURES.contains(&it.size()))
            && Kind::TOWERS
                .iter()
                .all(|it| self.kinds.towers.contains_key(it))
            && self.knows_its_creatures()
    }

    /// Whether every creature that a wave has, or that another summons, is a known one.
    fn knows_its_creatures(&self) -> bool {
        let units = &self.kinds.units;
        let summoned = units
            .values()
            .filter_map(|it| Some(it.ability.summon?.kind));
        let sent = self.waves.iter().flat_map(Wave::kinds);
        sent.chain(summoned).all(|kind| units.contains_key(&kind))
    }
}
