//! A dispatcher that sees only what a player sees, and acts only by a player's commands.
//!
//! A train moves only over track that is cleared for it alone, up to a place where it can be
//! stopped, so no two meet. Nor do they block each other for good: either a train keeps off the
//! routes of those that left before it, or it waits only where all can still finish. Damage and
//! special trains upset both, and a train that is stuck then takes any way out.

mod claims;
mod deadlock;
mod grid;
mod layout;
mod planner;
mod run;
mod signals;
mod style;
mod works;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use claims::Claims;
use planner::{Goal, Planner};
use run::Run;
use shortlines::rules::{
    Colour, Command, Consist, Duty, Event, Kind, Order, Railway, SECOND, Steps, Train, TrainId,
};
pub use style::Style;
use style::{Building, Dispatching};
use works::Works;

/// The number of glances between two rounds of the stations, where nothing is urgent.
const GLANCES_A_ROUND: Steps = 5;
/// By blocks, the way is set only this many legs ahead. The halt has mostly moved on by then,
/// which saves two clicks at each signal.
const SIGHT: usize = 5;
/// A train that has stood this long is taken to be stuck.
const PATIENCE: Steps = 45 * SECOND;

struct Dispatcher {
    style: Style,
    works: Works,
    runs: BTreeMap<TrainId, Run>,
    /// When each train on the line was last seen moving, or at work.
    moved: BTreeMap<TrainId, Steps>,
}

/// Plays a level to its end. `watch` sees every step.
pub fn play(style: Style, railway: &mut Railway, mut watch: impl FnMut(&Railway, &[Event])) {
    let mut dispatcher = Dispatcher {
        style,
        works: Works::default(),
        runs: BTreeMap::new(),
        moved: BTreeMap::new(),
    };
    while railway.outcome().is_none() {
        dispatcher.think(railway);
        let events = railway.step();
        watch(railway, &events);
    }
}

/// The bot asks only for what the rules allow, so a refusal is a fault in one or the other.
fn order(railway: &mut Railway, command: Command) {
    if let Err(refusal) = railway.command(command.clone()) {
        panic!("{command:?} at step {}: {refusal:?}", railway.clock());
    }
}

/// Special trains, and then the rest in the order in which they left.
fn by_precedence(railway: &Railway) -> Vec<&Train> {
    let mut trains = Vec::from_iter(railway.trains());
    trains.sort_by_key(|it| it.consist.kind != Kind::Special || it.consist.interrupted);
    trains
}

impl Dispatcher {
    fn think(&mut self, railway: &mut Railway) {
        let is_idle = self.style.dispatching == Dispatching::Idle;
        if is_idle || !railway.clock().is_multiple_of(self.style.glance) {
            return;
        }
        let makes_round = railway.clock().is_multiple_of(self.round());
        if makes_round {
            match self.style.building {
                Building::Drags => self.works.drag(railway),
                Building::DoubleTrack => self.works.rebuild(railway),
            }
            works::call_repair(railway);
        }
        self.follow_trains(railway);
        for train in Vec::from_iter(by_precedence(railway).into_iter().cloned()) {
            match train.duty {
                Duty::Mending { .. } => {}
                _ if train.stands() => self.start(railway, &train),
                Duty::Running => self.steer(railway, &train),
                Duty::Held => {}
            }
        }
        if makes_round {
            self.send_trains(railway);
        }
    }

    fn round(&self) -> Steps {
        GLANCES_A_ROUND * self.style.glance
    }

    /// Gives up the track that trains have passed.
    fn follow_trains(&mut self, railway: &Railway) {
        for (id, run) in std::mem::take(&mut self.runs) {
            let rest = railway
                .train(id)
                .and_then(|it| run.rest_from(it.head_leg()));
            self.runs.extend(rest.map(|run| (id, run)));
        }
        self.moved.retain(|&id, _| railway.train(id).is_some());
        let is_busy = |it: &&Train| !it.stands() || matches!(it.duty, Duty::Mending { .. });
        let moving = railway.trains().iter().filter(is_busy);
        (self.moved).extend(moving.map(|train| (train.id(), railway.clock())));
    }

    fn planner<'a>(&'a self, railway: &'a Railway, consist: Consist) -> Planner<'a> {
        let by_blocks = self.style.dispatching == Dispatching::ByBlocks;
        let (mut claims, mut body, mut goes_first) = (Claims::default(), Vec::new(), !by_blocks);
        for train in by_precedence(railway) {
            if train.id() == consist.id {
                body.extend(train.path());
                goes_first = false;
            } else {
                claims.add(train, self.runs.get(&train.id()), goes_first);
            }
        }
        // A train that is in the way already helps most by going on.
        if claims.is_in_the_way(railway.track(), &body) {
            claims.jump_the_queue();
        }
        Planner {
            railway,
            layout: self.works.layout.as_ref(),
            by_blocks,
            claims,
            consist,
            body,
        }
    }

    fn adopt(&mut self, railway: &mut Railway, train: TrainId, run: Run) {
        let sight = match self.style.dispatching {
            Dispatching::ByBlocks => SIGHT,
            _ => usize::MAX,
        };
        run.set(railway, sight);
        self.runs.insert(train, run);
    }

    /// Keeps a moving train on safe track.
    fn steer(&mut self, railway: &mut Railway, train: &Train) {
        if railway.is_in_danger(train) {
            return order(railway, Command::Order(train.id(), Order::Stop));
        }
        let old = self.runs.remove(&train.id());
        let (mut planner, head) = (self.planner(railway, train.consist), train.head_leg());
        let new = match &old {
            Some(old) if planner.is_settled(old) => None,
            _ => planner.onward(head),
        };
        planner.claims.jump_the_queue();
        let mut plans = new.iter().chain(&old);
        let safe = plans.find(|run| planner.is_safe(run)).cloned();
        let refuge = || planner.free_way(head, Goal::Refuge);
        let wish = || Some(Run::wish(new?.route().to_vec()));
        if let Some(run) = safe.or_else(refuge).or_else(wish) {
            self.adopt(railway, train.id(), run);
        }
    }

    /// Starts a standing train if it can get anywhere, and holds it if not.
    fn start(&mut self, railway: &mut Railway, train: &Train) {
        self.runs.remove(&train.id());
        let mut planner = self.planner(railway, train.consist);
        let (head, tail) = (train.head_leg(), train.path()[0].reversed());
        let (onward, destination) = (planner.onward(head), planner.destination());
        let mut way = onward.clone().filter(Run::leads_on);
        way = way.or_else(|| planner.free_way(tail, destination));
        if way.is_none() && (onward.is_none() || self.is_stuck(railway, train)) {
            planner.claims.jump_the_queue();
            let goals = [destination, Goal::AnyStation].into_iter();
            let mut tries = goals.flat_map(|goal| [(head, goal), (tail, goal)]);
            way = tries.find_map(|(end, goal)| planner.free_way(end, goal));
        }

        if let Some(run) = way {
            let pushes = train.backwards == (run.route()[0] == head);
            let go = if pushes { Order::Back } else { Order::Forward };
            self.adopt(railway, train.id(), run);
            self.moved.insert(train.id(), railway.clock());
            return order(railway, Command::Order(train.id(), go));
        }
        if train.duty == Duty::Running {
            order(railway, Command::Order(train.id(), Order::Stop));
        }
        let wish = onward.map(|run| (train.id(), Run::wish(run.route().to_vec())));
        self.runs.extend(wish);
    }

    fn is_stuck(&self, railway: &Railway, train: &Train) -> bool {
        let is_past = |span, moved: &Steps| railway.clock() - moved >= span;
        let moved = self.moved.get(&train.id());
        let is_standstill = self
            .moved
            .values()
            .all(|moved| is_past(self.round(), moved));
        is_standstill || moved.is_none_or(|moved| is_past(PATIENCE, moved))
    }

    /// The repair train first, and then those that have waited longest.
    fn send_trains(&mut self, railway: &mut Railway) {
        let flags = railway.stations().iter().flat_map(|station| {
            let flags = station.flags().into_iter();
            flags.map(|(waiting, _)| (station.colour, waiting))
        });
        let mut flags = Vec::from_iter(flags);
        flags.sort_by_key(|(_, it)| (it.consist.kind != Kind::Repair, Reverse(it.waited)));
        for (from, waiting) in flags {
            if self.may_send(railway) {
                self.send(railway, from, waiting.consist);
            }
        }
    }

    fn may_send(&self, railway: &Railway) -> bool {
        match (self.style.dispatching, self.style.building) {
            (Dispatching::OneAtATime, _) => railway.trains().is_empty(),
            (_, Building::DoubleTrack) => !self.works.is_rebuilding_due(railway),
            (_, Building::Drags) => true,
        }
    }

    fn send(&mut self, railway: &mut Railway, from: Colour, consist: Consist) {
        let command = Command::SendFlagged(from, consist.to);
        if railway.check(&command).is_ok()
            && let Some(station) = railway.station(from)
            && let Some(run) =
                (self.planner(railway, consist)).onward(railway.site(station).stub[0])
            && run.leads_on()
        {
            self.adopt(railway, consist.id, run);
            order(railway, command);
        }
    }
}
