//! A level's figures, as `figures.toml` and the level's own file give them.

use igroteka_sdk::level::Document;
use igroteka_sdk::{LevelFile, Result, Within};
use serde::{Deserialize, Serialize};

use super::grid::CELL;
use super::{Distance, Kind, SECOND, Steps};

const COMMON: &str = include_str!("../../../../assets/shortlines/figures.toml");
const LARGEST_FILE_KIB: usize = 64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figures {
    pub years: Within<4, 100>,
    pub year_seconds: Within<10, 3600>,
    pub trains_a_year: Within<1, 100>,
    pub damage_a_level: Within<0, 200>,
    /// How long a ready train may wait, and each further span that costs a fine.
    pub delay_seconds: Within<5, 3600>,
    pub mending_seconds: Within<1, 60>,
    pub mix: Mix,
    pub speed: Speeds,
    pub points: Points,
}

/// Shares of the trains.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mix {
    pub freight: Within<1, 100>,
    pub passenger: Within<0, 100>,
    pub special: Within<0, 100>,
}

/// In cells a minute.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Speeds {
    pub freight: Within<20, 200>,
    pub passenger: Within<20, 200>,
    pub special: Within<20, 200>,
    pub repair: Within<20, 200>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Points {
    pub start: Within<1, 100_000>,
    pub level: Within<0, 1000>,
    pub freight_wagon: Within<0, 1000>,
    pub passenger_wagon: Within<0, 1000>,
    pub special_wagon: Within<0, 1000>,
    pub wrecked_freight_wagon: Within<0, 1000>,
    pub wrecked_passenger_wagon: Within<0, 1000>,
    pub wrecked_special: Within<0, 1000>,
    pub wrecked_repair: Within<0, 1000>,
    pub delay: Within<0, 1000>,
    pub repair_call: Within<0, 1000>,
    pub wrong_station: Within<0, 1000>,
}

impl Figures {
    pub fn parse(file: &LevelFile) -> Result<Self> {
        let file = file.at_most_kib(LARGEST_FILE_KIB)?.lowercased();
        Ok(Document::parse_over(&file, COMMON)?.root().read()?)
    }

    pub fn year(&self) -> Steps {
        self.year_seconds.0 * SECOND
    }

    pub fn level(&self) -> Steps {
        self.years.0 * self.year()
    }

    pub fn delay(&self) -> Steps {
        self.delay_seconds.0 * SECOND
    }

    /// How far a train of this kind goes in a step, at full speed.
    pub fn cruise(&self, kind: Kind) -> Distance {
        let cells_a_minute = match kind {
            Kind::Freight => self.speed.freight,
            Kind::Passenger => self.speed.passenger,
            Kind::Special => self.speed.special,
            Kind::Repair => self.speed.repair,
        };
        cells_a_minute.0 as Distance * CELL / (60 * SECOND) as Distance
    }
}
