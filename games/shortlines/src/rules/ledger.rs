//! The score, and the cause of every point in it.

use std::collections::BTreeMap;

use igroteka_sdk::Within;
use serde::{Deserialize, Serialize};

use super::{Consist, Kind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Cause {
    Delivery,
    /// A special train came home, but not without a stop.
    Forfeit,
    Delay,
    WrongStation,
    RepairCall,
    Wreck,
    LevelPassed,
}

/// A gain, or a loss if `points` is negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub cause: Cause,
    pub points: i64,
}

/// One level's accounts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ledger {
    /// The points with which the level began.
    pub brought: i64,
    tallies: BTreeMap<Cause, Tally>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub times: u32,
    pub points: i64,
}

/// What each gain and loss is worth on a level.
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

impl Ledger {
    pub fn new(brought: i64) -> Self {
        Self {
            brought,
            tallies: BTreeMap::new(),
        }
    }

    pub fn score(&self) -> i64 {
        let points = self.tallies.values().map(|tally| tally.points);
        points.fold(self.brought, i64::saturating_add)
    }

    pub fn tally(&self, cause: Cause) -> Tally {
        self.tallies.get(&cause).copied().unwrap_or_default()
    }

    pub(super) fn record(&mut self, entry: Entry) {
        let tally = self.tallies.entry(entry.cause).or_default();
        tally.times = tally.times.saturating_add(1);
        tally.points = tally.points.saturating_add(entry.points);
    }
}

impl Entry {
    fn gain(cause: Cause, points: u32) -> Self {
        let points = points.into();
        Self { cause, points }
    }

    fn loss(cause: Cause, points: u32) -> Self {
        let points = -i64::from(points);
        Self { cause, points }
    }
}

impl Points {
    pub fn for_delivery(&self, consist: Consist) -> Entry {
        let each = match consist.kind {
            Kind::Freight => self.freight_wagon.0,
            Kind::Passenger => self.passenger_wagon.0,
            Kind::Special if consist.interrupted => return Entry::gain(Cause::Forfeit, 0),
            Kind::Special => self.special_wagon.0,
            Kind::Repair => 0,
        };
        Entry::gain(Cause::Delivery, each * u32::from(consist.wagons))
    }

    pub fn for_wreck(&self, consist: Consist) -> Entry {
        let wagons = u32::from(consist.wagons);
        let cost = match consist.kind {
            Kind::Freight => self.wrecked_freight_wagon.0 * wagons,
            Kind::Passenger => self.wrecked_passenger_wagon.0 * wagons,
            Kind::Special => self.wrecked_special.0,
            Kind::Repair => self.wrecked_repair.0,
        };
        Entry::loss(Cause::Wreck, cost)
    }

    pub fn for_delay(&self) -> Entry {
        Entry::loss(Cause::Delay, self.delay.0)
    }

    pub fn for_repair_call(&self) -> Entry {
        Entry::loss(Cause::RepairCall, self.repair_call.0)
    }

    pub fn for_wrong_station(&self) -> Entry {
        Entry::loss(Cause::WrongStation, self.wrong_station.0)
    }

    pub fn for_level(&self) -> Entry {
        Entry::gain(Cause::LevelPassed, self.level.0)
    }
}
