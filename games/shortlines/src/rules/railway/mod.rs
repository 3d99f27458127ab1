//! One level in play: its state, its clock, and the way in for commands.

mod building;
mod collision;
mod damage;
mod running;
mod signalling;
mod stations;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use building::{Undoing, Work};
use igroteka_sdk::prelude::*;
pub use signalling::{Course, Next, Obstacle};

use super::timetable::Timetable;
use super::{
    Aspect, Command, Entry, Event, Field, Figures, Ledger, Plan, Post, Rail, Refusal, Station,
    Steps, Track, Train, TrainId,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Railway {
    figures: Figures,
    field: Field,
    track: Track,
    /// Follows from the track.
    #[serde(skip)]
    plan: Plan,
    /// A post of the plan that has a train over it has no signal yet.
    signals: BTreeMap<Post, Aspect>,
    damage: BTreeSet<Rail>,
    /// The latest last.
    undoing: Vec<Undoing>,
    /// Those that have appeared, in that order.
    stations: Vec<Station>,
    trains: Vec<Train>,
    trains_made: u32,
    timetable: Timetable,
    clock: Steps,
    ledger: Ledger,
    outcome: Option<Outcome>,
    rng: Rng,
    /// Empty but in the midst of a command or a step.
    #[serde(skip)]
    events: Vec<Event>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Passed,
    Lost,
}

impl Railway {
    pub fn new(figures: Figures, points: i64, mut rng: Rng) -> Self {
        let mut railway = Self {
            field: Field::generate(&mut rng),
            timetable: Timetable::new(&figures, &mut rng),
            figures,
            track: Track::default(),
            plan: Plan::default(),
            signals: BTreeMap::new(),
            damage: BTreeSet::new(),
            undoing: Vec::new(),
            stations: Vec::new(),
            trains: Vec::new(),
            trains_made: 0,
            clock: 0,
            ledger: Ledger::new(points),
            outcome: None,
            rng,
            events: Vec::new(),
        };
        railway.open_stations();
        railway.events.clear();
        railway
    }

    /// After a load: derives what is not saved, and returns whether the rest makes sense.
    pub fn resume(&mut self) -> bool {
        self.plan = Plan::of(&self.track);
        let to_come = self.timetable.openings.iter().map(|(_, station)| station);
        let has_site = |station: &Station| station.site < self.field.sites.len();
        let is_on_track = |train: &Train| train.path().iter().all(|leg| self.track.has(leg.rail));
        self.stations.iter().chain(to_come).all(has_site)
            && self.field.sites.iter().all(|site| !site.stub.is_empty())
            && (self.trains.iter()).all(|train| train.is_valid() && is_on_track(train))
    }

    /// Says why a command would be refused.
    pub fn check(&self, command: &Command) -> Result<(), Refusal> {
        if self.outcome.is_some() {
            return Err(Refusal::LevelOver);
        }
        match *command {
            Command::Lay(ref rails) => self.check_laying(rails),
            Command::Demolish(ref rails) => self.check_demolition(rails),
            Command::Undo => self.check_undo(),
            Command::Throw(cell) => self.check_throw(cell),
            Command::ChangeSignal(post) => self.signal(post).map(drop),
            Command::Send(from) => self.departure(from, |_| true).map(drop),
            Command::SendFlagged(from, to) => self.departure(from, |it| it.to == to).map(drop),
            Command::CallRepair(to) => self.check_repair_call(to).map(drop),
            Command::Order(train, order) => self.check_order(train, order).map(drop),
        }
    }

    /// Carries a command out, or refuses it and changes nothing.
    pub fn command(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        self.check(&command)?;
        match command {
            Command::Lay(rails) => self.build(Work::Lay(rails)),
            Command::Demolish(rails) => self.build(Work::Lift(rails)),
            Command::Undo => self.undo(),
            Command::Throw(cell) => self.throw(cell),
            Command::ChangeSignal(post) => self.change_signal(post)?,
            Command::Send(from) => self.send(from, |_| true)?,
            Command::SendFlagged(from, to) => self.send(from, |it| it.to == to)?,
            Command::CallRepair(to) => self.call_repair(to)?,
            Command::Order(train, order) => self.order(train, order)?,
        }
        Ok(std::mem::take(&mut self.events))
    }

    /// A sixtieth of a second passes. A faster game takes more steps, never longer ones.
    pub fn step(&mut self) -> Vec<Event> {
        if self.outcome.is_none() {
            self.clock += 1;
            self.fine_delays();
            self.open_stations();
            self.make_trains();
            self.strike();
            self.run_trains();
            self.wreck_trains();
            self.receive_trains();
            self.raise_signals();
            self.judge();
        }
        std::mem::take(&mut self.events)
    }

    fn judge(&mut self) {
        if self.score() <= 0 {
            self.outcome = Some(Outcome::Lost);
        } else if self.clock >= self.figures.level() {
            self.post(self.figures.points.for_level(), None);
            self.outcome = Some(Outcome::Passed);
        }
        if self.outcome.is_some() {
            self.events.push(Event::Ended);
        } else if self.clock.is_multiple_of(self.figures.year()) {
            self.events.push(Event::YearBegan);
        }
    }

    fn post(&mut self, entry: Entry, at: Option<Vec2>) {
        self.ledger.post(entry);
        self.events.push(Event::Scored(entry, at));
    }

    pub fn figures(&self) -> &Figures {
        &self.figures
    }

    pub fn field(&self) -> &Field {
        &self.field
    }

    pub fn track(&self) -> &Track {
        &self.track
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn signals(&self) -> &BTreeMap<Post, Aspect> {
        &self.signals
    }

    pub fn damage(&self) -> &BTreeSet<Rail> {
        &self.damage
    }

    pub fn stations(&self) -> &[Station] {
        &self.stations
    }

    pub fn trains(&self) -> &[Train] {
        &self.trains
    }

    pub fn train(&self, id: TrainId) -> Option<&Train> {
        self.trains.iter().find(|train| train.id() == id)
    }

    pub fn clock(&self) -> Steps {
        self.clock
    }

    /// Counted from 1.
    pub fn year(&self) -> u32 {
        (self.clock / self.figures.year() + 1).min(self.figures.years.0)
    }

    pub fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    pub fn score(&self) -> i64 {
        self.ledger.score()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }
}
