//! Damage to the track, and its repair.

use std::collections::BTreeSet;

use igroteka_sdk::prelude::*;
use pathfinding::prelude::{bfs, bfs_reach};

use super::Railway;
use crate::rules::timetable::{self, DAMAGE_RETRY};
use crate::rules::{
    Colour, Duty, Event, Feat, Ground, Kind, Leg, Rail, Refusal, SECOND, Section, Station, Train,
};

/// Damage keeps this many cells from the ends of its section, which leaves room to stop.
const MARGIN_CELLS: usize = 2;
/// Two flatcars and the crane.
const REPAIR_WAGONS: u8 = 3;

impl Railway {
    pub(super) fn damage_track(&mut self) {
        if self
            .timetable
            .next_damage
            .is_none_or(|due| self.clock < due)
        {
            return;
        }
        let gap = match self.weak_spots().choose(&mut self.rng) {
            Some(&rail) if self.leaves_time(|trial| trial.break_rail(rail)) => {
                self.break_rail(rail);
                timetable::damage_gap(&self.figures, &mut self.rng)
            }
            _ => Some(DAMAGE_RETRY),
        };
        self.timetable.next_damage = gap.map(|gap| self.clock + gap);
    }

    pub(super) fn break_rail(&mut self, rail: Rail) {
        self.damage.insert(rail);
        self.events.push(Event::Damaged(rail));
    }

    /// The rails that a train could get to from this station.
    fn rails_from(&self, station: &Station) -> impl Iterator<Item = Rail> {
        let onward = |leg: &Leg| self.track.ways(leg.onward());
        bfs_reach(self.site(station).stub[0], onward).map(|leg| leg.rail)
    }

    /// Whether a train from this station can get to any damage.
    pub fn reaches_damage(&self, station: &Station) -> bool {
        self.rails_from(station)
            .any(|rail| self.damage.contains(&rail))
    }

    /// The station nearest to damage, of those with no train in the way if there are any.
    pub fn depot(&self) -> Option<&Station> {
        let distance = |station: &Station, minds_trains: bool| {
            let is_clear =
                |leg: &Leg| !minds_trains || !self.trains.iter().any(|train| train.is_on(leg.rail));
            let onward = |leg: &Leg| self.track.ways(leg.onward()).filter(is_clear);
            let is_damaged = |leg: &Leg| self.damage.contains(&leg.rail);
            let first = Some(self.site(station).stub[0]).filter(is_clear)?;
            Some(bfs(&first, onward, is_damaged)?.len())
        };
        [true, false].into_iter().find_map(|minds_trains| {
            let depots = self.stations.iter();
            let depots = depots.filter_map(|it| Some((distance(it, minds_trains)?, it)));
            Some(depots.min_by_key(|&(distance, _)| distance)?.1)
        })
    }

    /// The rails that damage could strike now.
    pub(super) fn weak_spots(&self) -> Vec<Rail> {
        let sections = self.plan.sections.iter();
        let exposed = sections.filter(|it| self.is_free(it) && !self.is_damaged(it));
        let inner = exposed.flat_map(|Section(legs)| {
            let end = legs.len().saturating_sub(MARGIN_CELLS);
            legs.get(MARGIN_CELLS..end).unwrap_or_default()
        });
        // A repair train can reach only the rails that are connected to a station.
        let in_use = BTreeSet::from_iter(self.stations.iter().flat_map(|it| self.rails_from(it)));
        let is_plain = |rail: &Rail| {
            in_use.contains(rail)
                && self.field.ground(rail.cell) == Ground::Meadow
                && self.track.pieces(rail.cell).count() == 1
        };
        inner.map(|leg| leg.rail).filter(is_plain).collect()
    }

    pub(super) fn is_free(&self, section: &Section) -> bool {
        let mut legs = self.trains.iter().flat_map(Train::path);
        !legs.any(|leg| section.has(leg.rail))
    }

    fn is_damaged(&self, section: &Section) -> bool {
        self.damage.iter().any(|&rail| section.has(rail))
    }

    pub(super) fn is_in_damaged_section(&self, train: &Train) -> bool {
        let section = self.plan.section(train.head_leg().rail);
        section.is_some_and(|section| self.is_damaged(section))
    }

    /// Whether the train is running at damage in its own section, and needs the player's Stop.
    pub fn is_in_danger(&self, train: &Train) -> bool {
        let ahead = || self.rest_of_section(train).chain([train.head_leg()]);
        train.consist.kind != Kind::Repair
            && train.duty == Duty::Running
            && self.is_in_damaged_section(train)
            && ahead().any(|leg| self.damage.contains(&leg.rail))
    }

    pub(super) fn warn_if_in_danger(&mut self, train: usize) {
        let train = &self.trains[train];
        if self.is_in_danger(train) {
            self.events.push(Event::Endangered(train.id()));
        }
    }

    /// Whether paying would leave any points. If not, a call is made on credit and paid for later.
    pub fn can_pay_for_call(&self) -> bool {
        self.score() + self.figures.points.for_repair_call().points > 0
    }

    /// Returns the station's index. Credit is given only where a repair train is needed.
    pub(super) fn check_repair_call(&self, to: Colour) -> Result<usize, Refusal> {
        let station = self.station_index(to)?;
        let mut queue = self.stations[station].queue.iter();
        let has_one = queue.any(|waiting| waiting.consist.kind == Kind::Repair);
        match self.can_pay_for_call() || (!has_one && self.reaches_damage(&self.stations[station]))
        {
            true => Ok(station),
            false => Err(Refusal::CannotAfford),
        }
    }

    pub(super) fn pay_for_calls(&mut self) {
        while self.unpaid_calls > 0 && self.can_pay_for_call() {
            self.unpaid_calls -= 1;
            self.record(self.figures.points.for_repair_call(), None);
        }
    }

    pub(super) fn call_repair(&mut self, to: Colour) -> Result<(), Refusal> {
        let station = self.check_repair_call(to)?;
        match self.can_pay_for_call() {
            true => self.record_at(station, self.figures.points.for_repair_call()),
            false => self.unpaid_calls = self.unpaid_calls.saturating_add(1),
        }
        let consist = self.consist(Kind::Repair, REPAIR_WAGONS, None);
        self.make_ready(station, consist);
        Ok(())
    }

    /// Runs one step of a repair train's work on the damage that it stands at, if any.
    pub(super) fn mend(&mut self, train: usize, damage: Option<Rail>) {
        self.trains[train].duty = match (self.trains[train].duty, damage) {
            (Duty::Running | Duty::Held, None) => return,
            (Duty::Running | Duty::Held, Some(rail)) => {
                self.events.push(Event::MendingBegan(rail));
                let left = self.figures.mending_seconds.0 * SECOND;
                Duty::Mending { left }
            }
            (Duty::Mending { left: left @ 2.. }, Some(_)) => Duty::Mending { left: left - 1 },
            (Duty::Mending { .. }, Some(rail)) => {
                self.damage.remove(&rail);
                self.events.push(Event::Mended(rail));
                self.update_feats(|feats| feats.add(Feat::Repairs, 1));
                Duty::Held
            }
            // Another repair train, from the other side, mended the rail first.
            (Duty::Mending { .. }, None) => Duty::Held,
        };
    }
}
