//! A level's three goals, and the counts that they are measured by.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Cause, Consist, Kind};

/// A level has this many goals, and so stars.
pub const GOALS: u32 = 3;

/// A statistic that is counted over a level. No count ever falls, so an earned star is never lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Feat {
    /// Trains delivered.
    Trains,
    Wagons,
    /// Trains delivered that left within the free minute, and went to no wrong station.
    OnTime,
    /// Passenger trains delivered on time.
    Passengers,
    /// Trains of rush hours, convoys and fairs delivered on time.
    Rush,
    /// Trains delivered without a stop on the way.
    NonStop,
    Specials,
    /// The most deliveries in a row with no fine, wrong station or wreck.
    Streak,
    /// The most deliveries in one year.
    BestYear,
    Repairs,
    /// The seconds that remain when a scenario is won.
    SecondsLeft,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Goal {
    pub feat: Feat,
    pub target: u32,
}

/// A goal, and how far the player has got with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub goal: Goal,
    pub count: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Feats {
    counts: BTreeMap<Feat, u32>,
    /// Deliveries since the last fine, wrong station or wreck.
    streak: u32,
    /// Deliveries since the year began.
    this_year: u32,
}

impl Feat {
    /// Each feat with its key in a level's file, in the order of the variants.
    pub const NAMES: [(&str, Self); 11] = [
        ("trains", Self::Trains),
        ("wagons", Self::Wagons),
        ("on_time", Self::OnTime),
        ("passengers", Self::Passengers),
        ("rush", Self::Rush),
        ("non_stop", Self::NonStop),
        ("specials", Self::Specials),
        ("streak", Self::Streak),
        ("best_year", Self::BestYear),
        ("repairs", Self::Repairs),
        ("seconds_left", Self::SecondsLeft),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }
}

impl Progress {
    pub fn is_met(self) -> bool {
        self.count >= self.goal.target
    }
}

impl Feats {
    pub fn count(&self, feat: Feat) -> u32 {
        self.counts.get(&feat).copied().unwrap_or(0)
    }

    pub fn add(&mut self, feat: Feat, amount: u32) {
        self.raise(feat, self.count(feat).saturating_add(amount));
    }

    pub fn raise(&mut self, feat: Feat, count: u32) {
        self.counts.insert(feat, count.max(self.count(feat)));
    }

    pub fn deliver(&mut self, consist: Consist) {
        let (on_time, non_stop) = (!consist.late, !consist.interrupted);
        self.add(Feat::Wagons, consist.wagons.into());
        for (feat, counts) in [
            (Feat::Trains, true),
            (Feat::OnTime, on_time),
            (Feat::Passengers, on_time && consist.kind == Kind::Passenger),
            (Feat::Rush, on_time && consist.in_rush),
            (Feat::NonStop, non_stop),
            (Feat::Specials, non_stop && consist.kind == Kind::Special),
        ] {
            self.add(feat, counts.into());
        }
        self.streak = self.streak.saturating_add(1);
        self.this_year = self.this_year.saturating_add(1);
        self.raise(Feat::Streak, self.streak);
        self.raise(Feat::BestYear, self.this_year);
    }

    /// Ends the streak if this cause of a ledger entry is a mishap.
    pub fn note(&mut self, cause: Cause) {
        if matches!(cause, Cause::Delay | Cause::WrongStation | Cause::Wreck) {
            self.streak = 0;
        }
    }

    pub fn begin_year(&mut self) {
        self.this_year = 0;
    }
}
