//! A level's settings (its "figures"), read from `figures.toml` and the level's own file.

use igroteka_sdk::level::{self, Document, Node};
use igroteka_sdk::prelude::*;
use igroteka_sdk::{LevelFile, Within};

use super::grid::CELL;
use super::ledger::Points;
use super::{Distance, Feat, GOALS, Goal, Kind, Land, SECOND, Scenario, Steps};

const COMMON: &str = include_str!("../../../../assets/shortlines/figures.toml");
const LARGEST_FILE_KIB: usize = 64;
const KEYS: &[&str] = &[
    "land",
    "era",
    "years",
    "year_seconds",
    "trains_a_year",
    "damage_a_level",
    "delay_seconds",
    "mending_seconds",
    "lull_seconds",
    "mix",
    "rushes",
    "speed",
    "points",
    "goals",
    "scenario",
];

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
    #[serde(default)]
    pub land: Land,
    #[serde(default)]
    pub era: Era,
    /// With no train running or ready, the next one comes within this time, unless it is 0.
    #[serde(default)]
    pub lull_seconds: Within<0, 3600>,
    #[serde(default)]
    pub rushes: Rushes,
    /// Empty if the file has none. See [`Figures::goals`].
    #[serde(default)]
    goals: Vec<Goal>,
    /// A scenario replaces the generated field, the years and the random traffic.
    #[serde(default)]
    pub scenario: Option<Scenario>,
}

/// The age of the trains and the stations. It changes only their look and sound.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Era {
    /// The first steam railways.
    Pioneer,
    #[default]
    Steam,
    Diesel,
    Electric,
}

/// How many rushes of each kind a level has, on top of its ordinary trains.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rushes {
    pub rush_hours: Within<0, 20>,
    pub convoys: Within<0, 20>,
    pub fairs: Within<0, 20>,
    /// The number of trains in each rush.
    pub trains: Within<2, 20>,
}

/// The relative shares of the three kinds of train.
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

impl Figures {
    pub fn parse(file: &LevelFile) -> Result<Self> {
        let document = Document::parse_over(file.at_most_kib(LARGEST_FILE_KIB)?, COMMON)?;
        let top = document.top(KEYS)?;
        let land = top.require("land")?.read()?;
        let scenario = top.get("scenario").map(|it| Scenario::read(it, land));
        let scenario = scenario.transpose()?;
        let goals = top
            .get("goals")
            .map(|it| read_goals(it, scenario.is_some()));
        Ok(Self {
            years: top.require("years")?.read()?,
            year_seconds: top.require("year_seconds")?.read()?,
            trains_a_year: top.require("trains_a_year")?.read()?,
            damage_a_level: top.require("damage_a_level")?.read()?,
            delay_seconds: top.require("delay_seconds")?.read()?,
            mending_seconds: top.require("mending_seconds")?.read()?,
            mix: top.require("mix")?.read()?,
            speed: top.require("speed")?.read()?,
            points: top.require("points")?.read()?,
            land,
            era: top.require("era")?.read()?,
            lull_seconds: top.require("lull_seconds")?.read()?,
            rushes: top.require("rushes")?.read()?,
            goals: goals.transpose()?.unwrap_or_default(),
            scenario,
        })
    }

    /// The length of a year. A scenario's whole time counts as one year.
    pub fn year(&self) -> Steps {
        match &self.scenario {
            Some(scenario) => scenario.time(),
            None => self.year_seconds.0 * SECOND,
        }
    }

    pub fn level(&self) -> Steps {
        match &self.scenario {
            Some(scenario) => scenario.time(),
            None => self.years.0 * self.year(),
        }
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

    /// The goals in the level's file, or else three defaults in proportion to its traffic.
    pub fn goals(&self) -> Vec<Goal> {
        const PERCENTS: [(Feat, u32); GOALS as usize] =
            [(Feat::Trains, 70), (Feat::OnTime, 60), (Feat::Streak, 30)];
        if !self.goals.is_empty() {
            return self.goals.clone();
        }
        let trains = match &self.scenario {
            Some(scenario) => scenario.bookings.len() as u32,
            None => self.years.0 * self.trains_a_year.0,
        };
        let goal = |(feat, percent): (Feat, u32)| Goal {
            feat,
            target: (trains * percent).div_ceil(100),
        };
        PERCENTS.map(goal).into()
    }
}

impl Mix {
    pub(super) fn random_kind(&self, rng: &mut Rng) -> Kind {
        let shares = [
            (Kind::Freight, self.freight.0),
            (Kind::Passenger, self.passenger.0),
            (Kind::Special, self.special.0),
        ];
        let drawn = shares.choose_weighted(rng, |&(_, share)| share);
        drawn.map_or(Kind::Freight, |&(kind, _)| kind)
    }
}

impl Era {
    pub const ALL: [Self; 4] = [Self::Pioneer, Self::Steam, Self::Diesel, Self::Electric];

    pub fn name(self) -> &'static str {
        match self {
            Self::Pioneer => "pioneer",
            Self::Steam => "steam",
            Self::Diesel => "diesel",
            Self::Electric => "electric",
        }
    }
}

fn read_goals(node: Node, is_scenario: bool) -> level::Result<Vec<Goal>> {
    const LARGEST_TARGET: u32 = 100_000;
    let table = node.table()?.only(&Feat::NAMES.map(|(name, _)| name))?;
    let mut goals = Vec::new();
    for (key, value) in &table.entries {
        let named = Feat::NAMES.into_iter().filter(|(name, _)| name == key);
        for (_, feat) in named {
            if feat == Feat::SecondsLeft && !is_scenario {
                return Err(value.must(tr("goal-needs-scenario")));
            }
            let target = value.number(1..=LARGEST_TARGET)?;
            goals.push(Goal { feat, target });
        }
    }
    match goals.len() as u32 {
        GOALS => Ok(goals),
        _ => Err(node.error(tr("goals-must-be-three"))),
    }
}
