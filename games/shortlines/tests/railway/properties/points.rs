//! The score, against a second set of books that is kept from the table of points.

use std::collections::{BTreeMap, BTreeSet};

use igroteka_sdk::property::Change;
use shortlines::rules::{Cause, Command, Consist, Event, Kind, SECOND, Steps, Train, TrainId};

use super::geometry::{bogies, shed_of};
use super::{Moment, driver, train_after, wrecks};

const MINUTE: Steps = 60 * SECOND;

/// What happened, and how it must be entered.
type Item = (&'static str, Cause, i64);

#[derive(Default)]
struct Books {
    total: i64,
    ready_since: BTreeMap<TrainId, Steps>,
    /// Trains that have stood, on the line or at a station.
    have_stood: BTreeSet<TrainId>,
}

impl Books {
    fn due(&self, moment: &Moment) -> Vec<Item> {
        match moment.change {
            Change::Accepted(Command::CallRepair(_)) => {
                vec![("a repair call", Cause::RepairCall, -3)]
            }
            Change::Accepted(_) | Change::Refused(..) => Vec::new(),
            Change::Step => self.due_in_step(moment),
        }
    }

    fn due_in_step(&self, moment: &Moment) -> Vec<Item> {
        let railway = moment.after;
        let mut due = Vec::from_iter(wrecks(moment).map(|train| wreck(train.consist)));
        let arrivals = moment
            .before
            .trains()
            .iter()
            .filter(|it| train_after(moment, it.id()).is_none());
        due.extend(arrivals.filter_map(|train| self.arrival(moment, train)));
        let waits = self.ready_since.values().map(|at| railway.clock() - at);
        let fines = waits.filter(|wait| *wait >= 2 * MINUTE && wait.is_multiple_of(MINUTE));
        due.extend(fines.map(|_| ("a delay", Cause::Delay, -1)));
        if railway.clock() == railway.figures().level() {
            due.push(("the level's end", Cause::LevelPassed, 50));
        }
        due
    }

    fn arrival(&self, moment: &Moment, train: &Train) -> Option<Item> {
        let (to, wagons) = (train.consist.to?, i64::from(train.consist.wagons));
        if shed_of(moment.after, bogies(train)[0]) != Some(to) {
            return Some(("a wrong station", Cause::WrongStation, -2));
        }
        Some(match train.consist.kind {
            Kind::Freight => ("freight", Cause::Delivery, wagons),
            Kind::Passenger => ("passengers", Cause::Delivery, 2 * wagons),
            _ if self.have_stood.contains(&train.id()) => ("a late special", Cause::Forfeit, 0),
            _ => ("a special", Cause::Delivery, 3 * wagons),
        })
    }

    fn follow_trains(&mut self, moment: &Moment) {
        let railway = moment.after;
        let queues = railway.stations().iter().flat_map(|station| &station.queue);
        let since = |id| *self.ready_since.get(&id).unwrap_or(&railway.clock());
        let ready = queues.map(|it| (it.consist.id, since(it.consist.id)));
        self.ready_since = ready.collect();
        let standing = railway.trains().iter().filter(|train| train.stands());
        self.have_stood.extend(standing.map(Train::id));
    }
}

fn wreck(consist: Consist) -> Item {
    let wagons = i64::from(consist.wagons);
    let (occasion, cost) = match consist.kind {
        Kind::Freight => ("a freight wreck", 2 * wagons),
        Kind::Passenger => ("a passenger wreck", 4 * wagons),
        Kind::Special => ("a special wreck", 50),
        Kind::Repair => ("a repair wreck", 10),
    };
    (occasion, Cause::Wreck, -cost)
}

#[test]
fn every_point_is_announced_and_is_what_the_table_gives() {
    let occasions = [
        "freight",
        "passengers",
        "a special",
        "a late special",
        "a freight wreck",
        "a passenger wreck",
        "a special wreck",
        "a repair wreck",
        "a delay",
        "a repair call",
        "a wrong station",
        "the level's end",
    ];
    driver().always(&occasions, |books: &mut Books, moment| {
        let mut due = Vec::new();
        for (occasion, cause, points) in books.due(moment) {
            moment.note(occasion);
            books.total += points;
            due.push((cause, points));
        }
        let mut announced = Vec::from_iter(moment.events.iter().filter_map(|event| match event {
            Event::Scored(entry, _) => Some((entry.cause, entry.points)),
            _ => None,
        }));
        due.sort();
        announced.sort();
        assert_eq!(announced, due);
        let start = i64::from(moment.after.figures().points.start);
        assert_eq!(moment.after.score(), start + books.total);
        books.follow_trains(moment);
    });
}
