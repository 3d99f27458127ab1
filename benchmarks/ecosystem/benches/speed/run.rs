//! What a run starts from and what it yields, in terms common to both contestants.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::Deserialize;

use crate::kind::Kind;

#[derive(Clone, Copy, Deserialize, Eq, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum Sex {
    Female,
    Male,
}

/// An object of turn 0, as the JSON Lines log gives it.
#[derive(Deserialize)]
pub struct Object {
    pub kind: Kind,
    pub x: i32,
    pub y: i32,
    pub health: Option<i32>,
    pub sex: Option<Sex>,
}

/// The count of each kind after a turn: a line of `--summary`.
#[derive(Deserialize)]
pub struct Census {
    pub population: BTreeMap<String, u64>,
}

impl Census {
    pub fn total(&self) -> u64 {
        self.population.values().sum()
    }

    pub fn of(&self, kind: Kind) -> u64 {
        self.population.get(&kind.name()).copied().unwrap_or(0)
    }
}

pub struct Run {
    /// Of the turns alone, without the set-up.
    pub time: Duration,
    /// One for the start, and one after each turn.
    pub censuses: Vec<Census>,
}

impl Run {
    /// An object-turn is one object at the start of one turn.
    pub fn object_turns_a_second(&self) -> f64 {
        let starts = self.censuses.iter().rev().skip(1);
        starts.map(Census::total).sum::<u64>() as f64 / self.time.as_secs_f64()
    }

    pub fn largest_population(&self) -> u64 {
        self.censuses.iter().map(Census::total).max().unwrap_or(0)
    }

    pub fn final_count(&self, kind: Kind) -> u64 {
        self.censuses.last().map_or(0, |census| census.of(kind))
    }
}
