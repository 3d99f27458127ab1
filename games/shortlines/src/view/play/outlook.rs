//! Where a train would go as the switches stand: lit on the ground, and put into words.

use igroteka_sdk::prelude::*;

use super::Play;
use super::missing_line::MissingLine;
use super::target::Target;
use crate::rules::{Consist, Course, Duty, Gate, Leg, Next, Obstacle, Order, Railway, Train};
use crate::view::scene::to_screen;
use crate::view::style::{self, CREAM};
use crate::view::{scene, wording};

pub struct Outlook {
    /// Cut short at any damage, since no train runs past that.
    course: Course,
    /// None for a master who has no train to send.
    consist: Option<Consist>,
    /// No setting of the switches leads on to the train's station.
    lacks_route: bool,
    /// What would give a waiting train a route.
    pub missing: Option<MissingLine>,
}

impl Outlook {
    /// The outlook of a train, or of the one that a click on a master or a flag would send.
    pub fn of(play: &Play, target: Target) -> Option<Self> {
        let railway = play.railway();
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
        Some(Self {
            missing: next
                .and_then(|it| play.missing_lines.between(railway, station.colour, it.to?)),
            ..Self::from_gate(railway, railway.site(station).mouth(), next)
        })
    }

    /// The outlook of a train after this order. Stop leaves it facing as it does.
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
        let to = consist.and_then(|consist| consist.to);
        Self {
            course,
            consist,
            lacks_route: to.is_some_and(|to| !railway.has_route(gate, to)),
            missing: None,
        }
    }

    fn red_signals(&self, railway: &Railway) -> impl Iterator<Item = Obstacle> {
        let gates = self.course.legs.iter().map(|leg| leg.entry());
        gates.filter_map(|gate| railway.red_signal(gate).map(Obstacle::Signal))
    }

    /// Whether another train is set to come the other way over any of its course.
    pub fn is_head_on(&self, railway: &Railway) -> bool {
        let own = self.consist.map(|consist| consist.id);
        let mut others = railway.trains().iter().filter(|it| Some(it.id()) != own);
        own.is_some() && others.any(|other| opposes(railway, other, &self.course.legs))
    }

    fn is_blocked_by_train(&self, railway: &Railway, own: Consist) -> bool {
        let mut others = railway.trains().iter().filter(|it| it.id() != own.id);
        others.any(|it| it.stands() && self.course.legs.iter().any(|leg| it.is_on(leg.rail)))
    }

    pub fn words(&self, railway: &Railway) -> Option<Words> {
        let consist = self.consist?;
        let is_offered = (self.missing.as_ref()).map(|line| line.rails.is_ok());
        let way = match self.course.end {
            _ if self.is_head_on(railway) => tr("way-head-on"),
            _ if is_offered == Some(true) => tr("way-offer").with("key", Key::L.legend()),
            _ if is_offered == Some(false) => tr("way-no-route"),
            _ if self.lacks_route => tr("way-no-route-ahead"),
            _ if self.is_blocked_by_train(railway, consist) => tr("way-train"),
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

    fn paint(&self, railway: &Railway) -> Rgba {
        match self.consist {
            Some(_) if self.is_head_on(railway) => style::ALARM,
            Some(consist) => style::paint(consist.to),
            None => CREAM,
        }
    }

    /// Highlights the course. It is pale and goes under the track, so as to hide neither track nor
    /// trains.
    pub fn draw_way(&self, railway: &Railway, canvas: &mut Canvas) {
        const PALENESS: f32 = 0.55;
        let paint = match self.paint(railway) {
            style::ALARM => style::ALARM,
            paint => paint.mix(CREAM, PALENESS),
        };
        for leg in &self.course.legs {
            scene::draw_way(canvas, leg.rail, paint);
        }
    }

    /// Draws beads that run along the course and show on track of any colour, and rings round its
    /// obstacles.
    pub fn draw_over_track(&self, railway: &Railway, canvas: &mut Canvas) {
        const TICKS_A_CELL: u32 = 50;
        let (paint, along) = (
            self.paint(railway),
            ease::cycle(canvas.ticks(), TICKS_A_CELL),
        );
        for leg in self.course.legs.iter().filter(|_| self.consist.is_some()) {
            let at = to_screen(leg.point((along * leg.length() as f32) as i32)).round();
            canvas.circle(at, 4.0).fill(paint).outline(1.8, CREAM);
        }
        let end = match self.course.end {
            Next::Blocked(obstacle) => Some(obstacle),
            Next::Leg(_) | Next::Station(_) => None,
        };
        for obstacle in self.red_signals(railway).chain(end) {
            scene::draw_obstacle(canvas, obstacle);
        }
        if let Some(missing) = &self.missing {
            missing.draw(canvas);
        }
    }
}

/// Whether a train is on any of these legs, or set to come to one, the other way. One that waits
/// for an order is not coming.
pub fn opposes(railway: &Railway, train: &Train, legs: &[Leg]) -> bool {
    if train.duty != Duty::Running {
        return false;
    }
    let ahead = railway.course_ahead(train).legs;
    let mut its_way = train.path().iter().chain(&ahead);
    its_way.any(|leg| legs.contains(&leg.reversed()))
}
