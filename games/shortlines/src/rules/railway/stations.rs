//! What happens at the stations: they appear, make trains ready, send them and take them in.

use igroteka_sdk::prelude::*;

use super::Railway;
use super::building::Work;
use crate::rules::{
    Cell, Colour, Consist, Entry, Event, Gate, Kind, Refusal, SECOND, Site, Station, Train,
    TrainId, timetable,
};

/// A special train needs this many free sections ahead of it.
const SPECIAL_SECTIONS: usize = 2;

impl Railway {
    pub fn station(&self, colour: Colour) -> Option<&Station> {
        Some(&self.stations[self.station_index(colour).ok()?])
    }

    pub fn site(&self, station: &Station) -> &Site {
        &self.field.sites[station.site]
    }

    /// `None` until it has appeared.
    pub fn station_on(&self, site: usize) -> Option<&Station> {
        self.stations.iter().find(|station| station.site == site)
    }

    pub fn is_open(&self, site: usize) -> bool {
        self.station_on(site).is_some()
    }

    pub(super) fn station_index(&self, colour: Colour) -> Result<usize, Refusal> {
        let index = self.stations.iter().position(|it| it.colour == colour);
        index.ok_or(Refusal::NoStation)
    }

    /// The station into whose shed this gate leads.
    pub(super) fn station_behind(&self, gate: Gate) -> Option<Colour> {
        let mut stations = self.stations.iter();
        let station = stations.find(|station| self.site(station).mouth().across() == gate)?;
        Some(station.colour)
    }

    pub(super) fn post_at(&mut self, station: usize, entry: Entry) {
        let door = self.site(&self.stations[station]).mouth().point();
        self.post(entry, Some(door));
    }

    pub(super) fn open_stations(&mut self) {
        while let Some(station) = self.timetable.station_due(self.clock) {
            let stub = self.site(&station).stub.iter().map(|leg| leg.rail);
            self.carry_out(Work::Lay(stub.collect()));
            self.events.push(Event::StationOpened(station.colour));
            self.stations.push(station);
        }
    }

    pub(super) fn fine_delays(&mut self) {
        for station in 0..self.stations.len() {
            for _ in 0..self.stations[station].wait(self.figures.delay()) {
                self.post_at(station, self.figures.points.for_delay());
            }
        }
    }

    pub(super) fn make_trains(&mut self) {
        match (self.timetable).train_due(self.clock, &self.figures, &mut self.rng) {
            Some(Kind::Special) => self.timetable.special_due = true,
            Some(kind) => {
                if let Some((from, consist)) = self.draw_train(kind, &self.journeys()) {
                    self.make_ready(from, consist);
                }
            }
            None => {}
        }
        if self.timetable.special_due && self.clock.is_multiple_of(SECOND) {
            let mut journeys = self.journeys();
            journeys.retain(|&(from, to)| self.admits_special(from, to));
            if let Some((from, consist)) = self.draw_train(Kind::Special, &journeys) {
                self.timetable.special_due = false;
                self.depart(from, consist);
            }
        }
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
    fn draw_train(&mut self, kind: Kind, journeys: &[(usize, usize)]) -> Option<(usize, Consist)> {
        let &(from, to) = journeys.choose(&mut self.rng)?;
        let (wagons, to) = (timetable::wagons(&mut self.rng), self.stations[to].colour);
        Some((from, self.consist(kind, wagons, Some(to))))
    }

    pub(super) fn consist(&mut self, kind: Kind, wagons: u8, to: Option<Colour>) -> Consist {
        self.trains_made += 1;
        Consist {
            id: TrainId(self.trains_made),
            kind,
            wagons,
            to,
            interrupted: false,
        }
    }

    pub(super) fn make_ready(&mut self, station: usize, consist: Consist) {
        let station = &mut self.stations[station];
        station.receive(consist);
        self.events.push(Event::Ready(station.colour));
    }

    /// The station's index, and the place in its queue of the train that would leave.
    pub(super) fn departure(
        &self,
        from: Colour,
        wanted: impl Fn(Consist) -> bool,
    ) -> Result<(usize, usize), Refusal> {
        let index = self.station_index(from)?;
        let station = &self.stations[index];
        let place = station.oldest(wanted)?;
        let mut stub = self.site(station).stub.iter();
        if stub.any(|leg| self.trains.iter().any(|train| train.is_on(leg.rail))) {
            return Err(Refusal::StubOccupied);
        }
        Ok((index, place))
    }

    pub(super) fn send(
        &mut self,
        from: Colour,
        wanted: impl Fn(Consist) -> bool,
    ) -> Result<(), Refusal> {
        let (station, place) = self.departure(from, wanted)?;
        let waiting = self.stations[station].queue.remove(place);
        self.depart(station, waiting.consist);
        Ok(())
    }

    fn depart(&mut self, station: usize, consist: Consist) {
        let station = &self.stations[station];
        let train = Train::new(consist, self.site(station).stub[0]);
        self.trains.push(train);
        (self.events).push(Event::Departed(station.colour, consist.kind));
        self.warn_if_in_danger(self.trains.len() - 1);
    }

    pub(super) fn take_trains(&mut self, mut wanted: impl FnMut(&Train) -> bool) -> Vec<Train> {
        self.trains.extract_if(.., |train| wanted(train)).collect()
    }

    pub(super) fn receive_trains(&mut self) {
        for train in self.take_trains(Train::has_arrived) {
            let colour = self.station_behind(train.head_leg().onward());
            if let Some(station) = colour.and_then(|colour| self.station_index(colour).ok()) {
                self.receive(station, train.consist);
            }
        }
    }

    fn receive(&mut self, station: usize, mut consist: Consist) {
        let (here, points) = (self.stations[station].colour, &self.figures.points);
        match consist.to {
            None => self.events.push(Event::Returned(here)),
            Some(to) if to == here => self.post_at(station, points.for_delivery(consist)),
            Some(_) => {
                self.post_at(station, points.for_wrong_station());
                consist.interrupted = true;
                self.make_ready(station, consist);
            }
        }
    }
}
