//! Damage to the track, and its repair.

use igroteka_sdk::prelude::*;

use super::Railway;
use crate::rules::timetable::{self, DAMAGE_RETRY};
use crate::rules::{Colour, Duty, Event, Ground, Kind, Rail, Refusal, SECOND, Section, Train};

/// Damage keeps this many cells from the ends of its section, which leaves room to stop.
const MARGIN_CELLS: usize = 2;
/// Two flatcars and the crane.
const REPAIR_WAGONS: u8 = 3;

impl Railway {
    pub(super) fn strike(&mut self) {
        if self
            .timetable
            .next_damage
            .is_none_or(|due| self.clock < due)
        {
            return;
        }
        let gap = match self.weak_spots().choose(&mut self.rng) {
            Some(&rail) => {
                self.damage.insert(rail);
                self.events.push(Event::Damaged(rail));
                timetable::damage_gap(&self.figures, &mut self.rng)
            }
            None => Some(DAMAGE_RETRY),
        };
        self.timetable.next_damage = gap.map(|gap| self.clock + gap);
    }

    /// The rails that damage could strike now.
    pub(super) fn weak_spots(&self) -> Vec<Rail> {
        let sections = self.plan.sections.iter();
        let exposed = sections.filter(|it| self.is_free(it) && !self.is_damaged(it));
        let inner = exposed.flat_map(|Section(legs)| {
            let end = legs.len().saturating_sub(MARGIN_CELLS);
            legs.get(MARGIN_CELLS..end).unwrap_or_default()
        });
        let is_plain = |rail: &Rail| {
            self.field.ground(rail.cell) == Ground::Meadow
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

    /// Gives the station's index.
    pub(super) fn check_repair_call(&self, to: Colour) -> Result<usize, Refusal> {
        let station = self.station_index(to)?;
        if self.score() + self.figures.points.for_repair_call().points <= 0 {
            return Err(Refusal::CannotAfford);
        }
        Ok(station)
    }

    pub(super) fn call_repair(&mut self, to: Colour) -> Result<(), Refusal> {
        let station = self.check_repair_call(to)?;
        self.post_at(station, self.figures.points.for_repair_call());
        let consist = self.consist(Kind::Repair, REPAIR_WAGONS, None);
        self.make_ready(station, consist);
        Ok(())
    }

    /// A step of a train's work on the damage that it stands at.
    pub(super) fn mend(&mut self, train: usize, damage: Option<Rail>) {
        let duty = &mut self.trains[train].duty;
        *duty = match (*duty, damage) {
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
                Duty::Held
            }
            // A second repair train, from the other side, was the quicker.
            (Duty::Mending { .. }, None) => Duty::Held,
        };
    }
}
