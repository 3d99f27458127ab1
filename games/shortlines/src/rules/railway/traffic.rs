//! Where trains come from: the ordinary timetable, rushes, special trains and a scenario's list.

use igroteka_sdk::prelude::*;

use super::Railway;
use crate::rules::{
    Booking, Cell, Consist, Event, Kind, Rush, SECOND, Start, Train, TrainId, timetable,
};

/// A special train needs this many free sections ahead of it.
const SPECIAL_SECTIONS: usize = 2;
/// Further special trains are dropped, or a railway that has long had no route would get them all
/// at once.
const MOST_SPECIALS_DUE: u32 = 2;

impl Railway {
    /// The rushes that have been announced and still have trains to come, earliest first.
    pub fn rushes(&self) -> impl Iterator<Item = &Rush> {
        let rushes = self.timetable.rushes.iter();
        rushes.filter(|rush| rush.is_announced && rush.trains_to_come() > 0)
    }

    /// A scenario's trains that are yet to come, earliest first. Special trains are kept secret.
    pub fn bookings(&self) -> impl Iterator<Item = &Booking> {
        let bookings = self.timetable.bookings.iter();
        bookings.filter(|booking| booking.kind != Kind::Special)
    }

    pub(super) fn make_trains(&mut self) {
        if self.is_idle() {
            self.timetable.end_lull(self.clock, &self.figures);
        }
        if let Some(kind) = (self.timetable).train_due(self.clock, &self.figures, &mut self.rng) {
            self.make_train(kind, None);
        }
        self.run_rushes();
        if self.timetable.specials_due > 0 && self.clock.is_multiple_of(SECOND) {
            let mut journeys = self.journeys();
            journeys.retain(|&(from, to)| self.admits_special(from, to));
            if let Some((from, consist)) = self.random_train(Kind::Special, &journeys)
                && self.may_leave_unannounced(from, consist)
            {
                self.timetable.specials_due -= 1;
                self.depart(from, consist);
            }
        }
    }

    /// Whether a train that leaves by itself now gives time to prevent a wreck. Damage in its first
    /// section does not count: that is two cells or more away, and Stop works all the way to it.
    fn may_leave_unannounced(&self, from: usize, consist: Consist) -> bool {
        let first = (self.plan).section(self.site(&self.stations[from]).stub[0].rail);
        self.leaves_time(|trial| {
            (trial.damage).retain(|&rail| first.is_none_or(|section| !section.has(rail)));
            trial.depart(from, consist);
        })
    }

    fn make_train(&mut self, kind: Kind, rush: Option<&Rush>) {
        if kind == Kind::Special {
            let due = &mut self.timetable.specials_due;
            *due = due.saturating_add(1).min(MOST_SPECIALS_DUE);
            return;
        }
        let mut journeys = self.journeys();
        journeys.retain(|&(from, to)| {
            rush.is_none_or(|it| {
                it.has_journey(self.stations[from].colour, self.stations[to].colour)
            })
        });
        if let Some((from, mut consist)) = self.random_train(kind, &journeys) {
            consist.in_rush = rush.is_some();
            self.make_ready(from, consist);
        }
    }

    fn run_rushes(&mut self) {
        let mut rushes = std::mem::take(&mut self.timetable.rushes);
        for rush in &mut rushes {
            if rush.is_due_notice(self.clock) {
                let open = Vec::from_iter(self.stations.iter().map(|station| station.colour));
                rush.announce(&open, &mut self.rng);
                if rush.trains_to_come() > 0 {
                    self.events.push(Event::RushAnnounced(rush.clone()));
                }
            }
            if let Some(kind) = rush.train_due(self.clock) {
                self.make_train(kind, Some(rush));
            }
        }
        rushes.retain(|rush| !rush.is_over());
        self.timetable.rushes = rushes;
    }

    /// Brings a scenario's trains and damage whose time has come.
    pub(super) fn follow_scenario(&mut self) {
        for booking in std::mem::take(&mut self.timetable.bookings) {
            if booking.at > self.clock || !self.start(booking) {
                self.timetable.bookings.push(booking);
            }
        }
        // Damage waits for plain track in a section that is free.
        for (time, rail) in std::mem::take(&mut self.timetable.breaks) {
            let is_open = |section| self.clock == 0 || self.is_free(section);
            let is_due = time <= self.clock && self.plan.section(rail).is_some_and(is_open);
            match is_due && self.leaves_time(|trial| trial.break_rail(rail)) {
                true => self.break_rail(rail),
                false => self.timetable.breaks.push((time, rail)),
            }
        }
    }

    /// Returns whether the train could start.
    fn start(&mut self, booking: Booking) -> bool {
        let Ok(from) = self.station_index(booking.from) else {
            return false;
        };
        let consist = Consist::new(
            TrainId(self.trains_made + 1),
            booking.kind,
            booking.wagons,
            Some(booking.to),
        );
        match booking.start {
            Start::Ready => self.make_ready(from, consist),
            Start::Leaves
                if self.is_stub_free(from) && self.may_leave_unannounced(from, consist) =>
            {
                self.depart(from, consist);
            }
            Start::Leaves => return false,
            Start::Stands(cells) => {
                let mut way = (self.track).way_from(self.site(&self.stations[from]).mouth());
                way.truncate(cells);
                if way.is_empty() {
                    return false;
                }
                self.trains.push(Train::standing(consist, &way));
            }
        }
        self.trains_made += 1;
        true
    }

    /// Every pair of different stations, by index.
    fn journeys(&self) -> Vec<(usize, usize)> {
        let all = 0..self.stations.len();
        let pairs = all
            .clone()
            .flat_map(|from| all.clone().map(move |to| (from, to)));
        pairs.filter(|(from, to)| from != to).collect()
    }

    fn admits_special(&self, from: usize, to: usize) -> bool {
        let [from, to] = [from, to].map(|station| self.site(&self.stations[station]));
        let Some(route) = self.track.route(from.mouth(), to.shed) else {
            return false;
        };
        let mut sections = Vec::new();
        for leg in route {
            match self.plan.section(leg.rail) {
                _ if sections.len() == SPECIAL_SECTIONS => break,
                Some(section) if !sections.contains(&section) => sections.push(section),
                // A train on the switch between the two is in neither, and past stopping.
                None if self.has_train_in(leg.cell()) => return false,
                _ => {}
            }
        }
        sections.into_iter().all(|section| self.is_free(section))
    }

    fn has_train_in(&self, cell: Cell) -> bool {
        let mut legs = self.trains.iter().flat_map(Train::path);
        legs.any(|leg| leg.cell() == cell)
    }

    /// A train for one of these journeys, and the station that it starts from.
    fn random_train(
        &mut self,
        kind: Kind,
        journeys: &[(usize, usize)],
    ) -> Option<(usize, Consist)> {
        let &(from, to) = journeys.choose(&mut self.rng)?;
        let (wagons, to) = (timetable::wagons(&mut self.rng), self.stations[to].colour);
        Some((from, self.consist(kind, wagons, Some(to))))
    }
}
