//! A level's figures, as `figures.toml` and the level's own file give them.

use igroteka_sdk::{LevelFile, Result};
use serde::{Deserialize, Serialize};

use super::grid::CELL;
use super::{Distance, Kind, SECOND, Steps};

const COMMON: &str = include_str!("../../../../assets/shortlines/figures.toml");
/// In bytes.
const LARGEST_FILE: usize = 64 << 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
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
#[serde(deny_unknown_fields)]
pub struct Mix {
    pub freight: Within<1, 100>,
    pub passenger: Within<0, 100>,
    pub special: Within<0, 100>,
}

/// In cells a minute.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Speeds {
    pub freight: Within<20, 200>,
    pub passenger: Within<20, 200>,
    pub special: Within<20, 200>,
    pub repair: Within<20, 200>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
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

/// A whole number that is checked as it is read, which gives the error its line.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "i64", into = "i64")]
pub struct Within<const LOW: u32, const HIGH: u32>(pub u32);

impl<const LOW: u32, const HIGH: u32> TryFrom<i64> for Within<LOW, HIGH> {
    type Error = String;

    fn try_from(number: i64) -> Result<Self, String> {
        let fitting = u32::try_from(number).ok();
        let fitting = fitting.filter(|number| (LOW..=HIGH).contains(number));
        fitting
            .map(Self)
            .ok_or_else(|| format!("this must be from {LOW} to {HIGH}, not {number}"))
    }
}

impl<const LOW: u32, const HIGH: u32> From<Within<LOW, HIGH>> for i64 {
    fn from(number: Within<LOW, HIGH>) -> Self {
        number.0.into()
    }
}

impl Figures {
    pub fn parse(file: &LevelFile) -> Result<Self> {
        if file.text.len() > LARGEST_FILE {
            let (path, limit) = (&file.path, LARGEST_FILE >> 10);
            return Err(format!("{path}: a level is at most {limit} KiB").into());
        }
        file.lowercased().parse_over(COMMON)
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
