//! What happens at the stations: they appear, hold trains ready, send them and take them in.

use super::Railway;
use super::building::Work;
use crate::rules::{
    Colour, Consist, Entry, Event, Gate, Kind, Refusal, Site, Station, Train, TrainId,
};

impl Railway {
    pub fn station(&self, colour: Colour) -> Option<&Station> {
        Some(&self.stations[self.station_index(colour).ok()?])
    }

    pub fn site(&self, station: &Station) -> &Site {
        &self.field.sites[station.site]
    }

    /// The station on this site, once it has appeared.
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

    pub(super) fn record_at(&mut self, station: usize, entry: Entry) {
        let door = self.site(&self.stations[station]).mouth().point();
        self.record(entry, Some(door));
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
                self.record_at(station, self.figures.points.for_delay());
            }
        }
    }

    pub(super) fn consist(&mut self, kind: Kind, wagons: u8, to: Option<Colour>) -> Consist {
        self.trains_made += 1;
        Consist::new(TrainId(self.trains_made), kind, wagons, to)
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
        match self.is_stub_free(index) {
            true => Ok((index, place)),
            false => Err(Refusal::StubOccupied),
        }
    }

    pub(super) fn is_stub_free(&self, station: usize) -> bool {
        let mut stub = self.site(&self.stations[station]).stub.iter();
        !stub.any(|leg| self.trains.iter().any(|train| train.is_on(leg.rail)))
    }

    /// No train is running or ready.
    pub fn is_idle(&self) -> bool {
        self.trains.is_empty() && self.stations.iter().all(|it| it.queue.is_empty())
    }

    pub(super) fn send(
        &mut self,
        from: Colour,
        wanted: impl Fn(Consist) -> bool,
    ) -> Result<(), Refusal> {
        let (station, place) = self.departure(from, wanted)?;
        let mut waiting = self.stations[station].queue.remove(place);
        waiting.consist.late |= waiting.is_late(self.figures.delay());
        self.depart(station, waiting.consist);
        Ok(())
    }

    pub(super) fn depart(&mut self, station: usize, consist: Consist) {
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
            Some(to) if to == here => {
                self.record_at(station, points.for_delivery(consist));
                self.update_feats(|feats| feats.deliver(consist));
            }
            Some(_) => {
                self.record_at(station, points.for_wrong_station());
                (consist.interrupted, consist.late) = (true, true);
                self.make_ready(station, consist);
            }
        }
    }
}
