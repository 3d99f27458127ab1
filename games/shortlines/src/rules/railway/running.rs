//! Trains on the line: what they stop for, how they move, and the player's orders to them.

use super::{Next, Obstacle, Railway};
use crate::rules::train::CLEARANCE;
use crate::rules::{Distance, Event, Kind, Order, Refusal, Train, TrainId};

impl Railway {
    /// What the train is standing at, if it could not go on.
    pub fn obstacle(&self, train: &Train) -> Option<Obstacle> {
        let (room, obstacle) = self.look_ahead(train)?;
        (room == 0).then_some(obstacle)
    }

    /// The first thing in sight that the train must stop for, and how far it may still go.
    fn look_ahead(&self, train: &Train) -> Option<(Distance, Obstacle)> {
        let (mut leg, mut to_gate) = (train.head_leg(), train.to_next_gate());
        let (distance, obstacle) = loop {
            let to_middle = to_gate - leg.length() / 2;
            let mends = train.consist.kind == Kind::Repair;
            if mends && to_middle >= 0 && self.damage.contains(&leg.rail) {
                break (to_middle, Obstacle::Damage(leg.rail));
            }
            if to_gate > train.sight() {
                return None;
            }
            if let Some(post) = self.red_signal(leg.onward()) {
                break (to_gate, Obstacle::Signal(post));
            }
            match self.next(leg.onward()) {
                Next::Leg(next) => (leg, to_gate) = (next, to_gate + next.length()),
                Next::Station(_) => return None,
                Next::Blocked(obstacle) => break (to_gate, obstacle),
            }
        };
        Some(((distance - CLEARANCE).max(0), obstacle))
    }

    pub(super) fn run_trains(&mut self) {
        for index in 0..self.trains.len() {
            let train = &self.trains[index];
            let (ahead, was_in_danger) = (self.look_ahead(train), self.is_in_danger(train));
            let next = self.track.ways(train.head_leg().onward()).next();
            let cruise = self.figures.cruise(train.consist.kind);

            let train = &mut self.trains[index];
            train.drive(cruise, ahead.map(|(room, _)| room));
            train.roll(next);

            let damage = match ahead {
                Some((0, Obstacle::Damage(rail))) => Some(rail),
                _ => None,
            };
            self.mend(index, damage);
            if !was_in_danger {
                self.warn_if_in_danger(index);
            }
        }
    }

    /// Returns the train's index.
    pub(super) fn check_order(&self, id: TrainId, order: Order) -> Result<usize, Refusal> {
        let index = self.trains.iter().position(|train| train.id() == id);
        let index = index.ok_or(Refusal::NoTrain)?;
        let train = &self.trains[index];
        train.check(order, self.is_in_damaged_section(train))?;
        Ok(index)
    }

    pub(super) fn order(&mut self, id: TrainId, order: Order) -> Result<(), Refusal> {
        let index = self.check_order(id, order)?;
        self.trains[index].obey(order);
        self.events.push(Event::Ordered(id, order));
        self.warn_if_in_danger(index);
        Ok(())
    }
}
