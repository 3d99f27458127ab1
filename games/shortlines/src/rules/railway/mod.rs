//! One level in play: its state, its clock, and the entry point for commands.

mod building;
mod collision;
mod damage;
mod forecast;
mod judging;
mod own_signals;
mod rescue;
mod running;
mod signalling;
mod stations;
#[cfg(test)]
mod tests;
mod traffic;

use std::collections::{BTreeMap, BTreeSet};

use building::{Undoing, Work};
pub use forecast::{Danger, Threat};
use igroteka_sdk::prelude::*;
pub use signalling::{Course, Next, Obstacle};

use super::goal::Feats;
use super::timetable::Timetable;
use super::{
    Aspect, Command, Entry, Event, Field, Figures, Ledger, Plan, Post, Rail, Refusal, Station,
    Steps, Track, Train, TrainId, generator,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Railway {
    figures: Figures,
    field: Field,
    track: Track,
    /// Derived from the track and the placed signals.
    #[serde(skip)]
    plan: Plan,
    /// A post of the plan gets no signal while a train stands over it.
    signals: BTreeMap<Post, Aspect>,
    /// The posts of the player's own signals.
    #[serde(default)]
    placed: BTreeSet<Post>,
    damage: BTreeSet<Rail>,
    /// The undo stack, latest last.
    undoing: Vec<Undoing>,
    /// The stations that have appeared, in order of appearance.
    stations: Vec<Station>,
    trains: Vec<Train>,
    trains_made: u32,
    timetable: Timetable,
    clock: Steps,
    ledger: Ledger,
    /// Repair trains that were called on credit, and are not yet paid for.
    #[serde(default)]
    unpaid_calls: u32,
    #[serde(default)]
    feats: Feats,
    outcome: Option<Outcome>,
    rng: Rng,
    /// Empty except during a command or a step.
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
        let (field, timetable, track) = match &figures.scenario {
            Some(it) => (
                it.field.clone(),
                Timetable::of_scenario(it),
                it.track.clone(),
            ),
            None => (
                generator::generate(figures.land, &mut rng),
                Timetable::new(&figures, &mut rng),
                Track::default(),
            ),
        };
        let mut railway = Self {
            field,
            timetable,
            figures,
            plan: Plan::of(&track, &BTreeSet::new()),
            track,
            signals: BTreeMap::new(),
            placed: BTreeSet::new(),
            damage: BTreeSet::new(),
            undoing: Vec::new(),
            stations: Vec::new(),
            trains: Vec::new(),
            trains_made: 0,
            clock: 0,
            ledger: Ledger::new(points),
            unpaid_calls: 0,
            feats: Feats::default(),
            outcome: None,
            rng,
            events: Vec::new(),
        };
        railway.open_stations();
        railway.follow_scenario();
        railway.events.clear();
        railway
    }

    /// Call after loading a save. Rebuilds what is not saved, and returns whether the state is
    /// valid.
    pub fn resume(&mut self) -> bool {
        self.plan = Plan::of(&self.track, &self.placed);
        let to_come = self.timetable.openings.iter().map(|(_, station)| station);
        let has_site = |station: &Station| station.site < self.field.sites.len();
        let is_on_track = |train: &Train| train.path().iter().all(|leg| self.track.has(leg.rail));
        let has_stubs = |field: &Field| field.sites.iter().all(|site| !site.stub.is_empty());
        let can_restart = self.figures.scenario.as_ref().is_none_or(|it| {
            has_stubs(&it.field)
                && it
                    .openings
                    .iter()
                    .all(|(_, at)| at.site < it.field.sites.len())
        });
        self.stations.iter().chain(to_come).all(has_site)
            && has_stubs(&self.field)
            && can_restart
            && self.is_far_from_overflow()
            && (self.trains.iter()).all(|train| train.is_valid() && is_on_track(train))
    }

    /// Whether a loaded railway's times and counts have room to grow.
    fn is_far_from_overflow(&self) -> bool {
        /// Two hundred days, which is longer than any level.
        const LONGEST: Steps = 1 << 30;
        let mut waiting = self.stations.iter().flat_map(|it| &it.queue);
        self.clock <= LONGEST
            && waiting.all(|it| it.waited <= LONGEST)
            && self.trains_made < u32::MAX / 2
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
            Command::PlaceSignal(gate) => self.check_placing(gate),
            Command::RemoveSignal(post) => self.check_removal(post),
            Command::Avert(train) => self.remedy(train).map(drop),
            Command::Send(from) => self.departure(from, |_| true).map(drop),
            Command::SendFlagged(from, to) => self.departure(from, |it| it.to == to).map(drop),
            Command::CallRepair(to) => self.check_repair_call(to).map(drop),
            Command::Order(train, order) => self.check_order(train, order).map(drop),
        }
    }

    /// Carries a command out, or refuses it and changes nothing.
    pub fn command(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        self.check(&command)?;
        self.execute(command)?;
        Ok(std::mem::take(&mut self.events))
    }

    fn execute(&mut self, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Lay(rails) => self.build(Work::Lay(rails)),
            Command::Demolish(rails) => self.build(Work::Lift(rails)),
            Command::Undo => self.undo(),
            Command::Throw(cell) => self.throw(cell),
            Command::ChangeSignal(post) => self.change_signal(post)?,
            Command::PlaceSignal(gate) => self.build(Work::Place(Post::block(gate))),
            Command::RemoveSignal(post) => self.build(Work::Remove(post)),
            Command::Avert(train) => self.execute(self.remedy(train)?)?,
            Command::Send(from) => self.send(from, |_| true)?,
            Command::SendFlagged(from, to) => self.send(from, |it| it.to == to)?,
            Command::CallRepair(to) => self.call_repair(to)?,
            Command::Order(train, order) => self.order(train, order)?,
        }
        Ok(())
    }

    /// A sixtieth of a second passes. A faster game takes more steps, never longer ones.
    pub fn step(&mut self) -> Vec<Event> {
        if self.outcome.is_none() {
            self.clock += 1;
            self.fine_delays();
            self.open_stations();
            self.follow_scenario();
            self.make_trains();
            self.damage_track();
            self.run_trains();
            self.wreck_trains();
            self.receive_trains();
            self.raise_signals();
            self.pay_for_calls();
            self.judge();
        }
        std::mem::take(&mut self.events)
    }

    fn record(&mut self, entry: Entry, at: Option<Vec2>) {
        self.ledger.record(entry);
        self.feats.note(entry.cause);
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

    /// The current year, from 1.
    pub fn year(&self) -> u32 {
        self.clock.min(self.figures.level() - 1) / self.figures.year() + 1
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
