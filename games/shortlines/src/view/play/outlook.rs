//! Where a train would go as the switches stand: lit on the ground, and put into words.

use igroteka_sdk::prelude::*;

use super::markers;
use super::target::Target;
use crate::rules::{Consist, Course, Gate, Kind, Next, Obstacle, Order, Railway, Train};
use crate::view::style::{self, CREAM};
use crate::view::{scene, wording};

pub struct Outlook {
    /// It ends at any damage, since no train runs on over that.
    course: Course,
    /// None for a master who has no train to send.
    consist: Option<Consist>,
}

impl Outlook {
    /// For a train, or for the one that a click on a master or a flag would send.
    pub fn of(railway: &Railway, target: Target) -> Option<Self> {
        let (station, flag) = match target {
            Target::Train(id) => {
                return Some(Self::after(railway, railway.train(id)?, Order::Stop));
            }
            Target::Master(station) => (railway.station(station)?, None),
            Target::Flag(station, to) => (railway.station(station)?, Some(to)),
            Target::Switch(_) | Target::Signal(_) => return None,
        };
        let mut queue = station.queue.iter().map(|waiting| waiting.consist);
        let next = queue.find(|consist| flag.is_none_or(|to| consist.to == to));
        Some(Self::from_gate(
            railway,
            railway.site(station).mouth(),
            next,
        ))
    }

    /// For a train that is given this order. Stop leaves it facing as it does.
    pub fn after(railway: &Railway, train: &Train, order: Order) -> Self {
        Self::from_gate(railway, train.gate_after(order), Some(train.consist))
    }

    fn from_gate(railway: &Railway, gate: Gate, consist: Option<Consist>) -> Self {
        let mut course = railway.course(gate);
        let mut rails = course.legs.iter().map(|leg| leg.rail).enumerate();
        if let Some((place, rail)) = rails.find(|(_, rail)| railway.damage().contains(rail)) {
            course.legs.truncate(place + 1);
            course.end = Next::Blocked(Obstacle::Damage(rail));
        }
        Self { course, consist }
    }

    fn red_signals(&self, railway: &Railway) -> impl Iterator<Item = Obstacle> {
        let gates = self.course.legs.iter().map(|leg| leg.entry());
        gates.filter_map(|gate| railway.red_signal(gate).map(Obstacle::Signal))
    }

    /// Whether nothing that is set now would stop it short of a wreck on damaged track.
    pub fn is_fatal(&self, railway: &Railway) -> bool {
        matches!(self.course.end, Next::Blocked(Obstacle::Damage(_)))
            && self.consist.is_some_and(|it| it.kind != Kind::Repair)
            && self.red_signals(railway).next().is_none()
    }

    /// Whether another train stands on its way, or is set to come the other way over any of it.
    fn meets_train(&self, railway: &Railway, own: Consist) -> bool {
        let legs = &self.course.legs;
        let mut others = railway.trains().iter().filter(|it| it.id() != own.id);
        others.any(|other| {
            let ahead = railway.course_ahead(other).legs;
            let mut its_way = other.path().iter().chain(&ahead);
            its_way.any(|leg| legs.contains(&leg.reversed()))
                || other.stands() && legs.iter().any(|leg| other.is_on(leg.rail))
        })
    }

    pub fn words(&self, railway: &Railway) -> Option<Words> {
        let consist = self.consist?;
        let way = match self.course.end {
            _ if self.meets_train(railway, consist) => tr("way-train"),
            Next::Station(end) if consist.to.is_some_and(|to| to != end) => {
                tr("way-wrong").with("station", wording::station(end))
            }
            Next::Blocked(Obstacle::Switch(_)) => tr("way-switch"),
            Next::Blocked(Obstacle::Damage(_)) => tr("way-damage"),
            Next::Blocked(_) => tr("way-dead-end"),
            Next::Leg(_) => tr("way-ring"),
            Next::Station(_) if self.red_signals(railway).next().is_some() => tr("way-signal"),
            Next::Station(_) => tr("way-right"),
        };
        Some(wording::both(wording::consist(consist), way))
    }

    /// It goes under the track, and is paler than a train, so as to hide neither.
    pub fn draw_way(&self, canvas: &mut Canvas) {
        const PALENESS: f32 = 0.3;
        let paint = self.consist.map_or(CREAM, |it| style::paint(it.to));
        for leg in &self.course.legs {
            scene::draw_way(canvas, leg.rail, paint.mix(CREAM, PALENESS));
        }
    }

    pub fn draw_obstacles(&self, railway: &Railway, canvas: &mut Canvas) {
        let end = match self.course.end {
            Next::Blocked(obstacle) => Some(obstacle),
            Next::Leg(_) | Next::Station(_) => None,
        };
        for obstacle in self.red_signals(railway).chain(end) {
            markers::draw_obstacle(canvas, obstacle);
        }
    }
}
