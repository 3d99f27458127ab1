//! A train: vehicles at fixed distances along the path that lies under them.

use std::collections::VecDeque;

use igroteka_sdk::Vec2;
use serde::{Deserialize, Serialize};

use super::grid::{CELL, length_of};
use super::{Colour, Distance, Gate, Leg, Rail, Refusal, Steps};

/// From coupling to coupling.
pub const VEHICLE: Distance = 2 * CELL / 3;
pub const MOST_WAGONS: u8 = 10;
pub const LONGEST_TRAIN: Distance = (MOST_WAGONS as Distance + 1) * VEHICLE;
/// A train stops this far short of whatever stops it.
pub const CLEARANCE: Distance = CELL / 4;
/// The speed that a train gains in a step, and that its brakes take off.
const ACCELERATION: Distance = 1;
const BRAKING: Distance = 3;
/// From a vehicle's middle to each of the two points at which it rests on the rails.
const BOGIE: Distance = VEHICLE / 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TrainId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    Freight,
    Passenger,
    Special,
    Repair,
}

/// What a train is made of and where it is bound, whether it waits at a station or runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Consist {
    pub id: TrainId,
    pub kind: Kind,
    pub wagons: u8,
    /// Any station will do for a repair train.
    pub to: Option<Colour>,
    /// The train has stopped, or been to a wrong station. A special train then earns nothing.
    pub interrupted: bool,
    /// The train left after its free minute, or has been to a wrong station.
    #[serde(default)]
    pub late: bool,
    /// The train belongs to a rush hour, a convoy or a fair.
    #[serde(default)]
    pub in_rush: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Go, with the locomotive leading.
    Forward,
    Stop,
    /// Go, with the last wagon leading.
    Back,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Duty {
    /// The train goes whenever the way is clear.
    Running,
    /// The train brakes, and then waits for an order.
    Held,
    Mending {
        left: Steps,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Train {
    pub consist: Consist,
    /// The legs under the train, from the tail to the head. Never empty.
    path: VecDeque<Leg>,
    /// The head's distance from the start of the path. Anything beyond either end is in a shed.
    head: Distance,
    /// The distance covered in one step.
    pub speed: Distance,
    /// The last wagon is the head, and the locomotive pushes.
    pub backwards: bool,
    pub duty: Duty,
}

/// A locomotive or a wagon on the ground.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Vehicle {
    /// The bogie nearer to the locomotive's nose, and the other. Both are on the rails.
    pub bogies: [Vec2; 2],
    /// How far its middle is inside a shed, in cells.
    pub indoors: f32,
}

/// The part of one rail that a train covers, measured from the piece's first side.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span {
    pub rail: Rail,
    pub from: Distance,
    pub to: Distance,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Freight => "freight",
            Self::Passenger => "passenger",
            Self::Special => "special",
            Self::Repair => "repair",
        }
    }
}

impl Consist {
    pub fn new(id: TrainId, kind: Kind, wagons: u8, to: Option<Colour>) -> Self {
        Self {
            id,
            kind,
            wagons,
            to,
            interrupted: false,
            late: false,
            in_rush: false,
        }
    }
}

impl Vehicle {
    pub fn middle(self) -> Vec2 {
        self.bogies[0].midpoint(self.bogies[1])
    }

    pub fn heading(self) -> Vec2 {
        (self.bogies[0] - self.bogies[1]).normalize_or(Vec2::X)
    }
}

impl Span {
    /// The part of a leg between `ends`. `ends` and the leg's `start` are distances along one path.
    pub fn of(leg: Leg, start: Distance, ends: [Distance; 2]) -> Self {
        let (rail, length) = (leg.rail, leg.length());
        let ends = ends.map(|end| (end - start).clamp(0, length));
        let [from, to] = match leg.contrary {
            false => ends,
            true => [length - ends[1], length - ends[0]],
        };
        Self { rail, from, to }
    }

    /// Whether it comes within `reach` of the rail's middle.
    pub fn nears_middle(self, reach: Distance) -> bool {
        let middle = self.rail.piece.length() / 2;
        self.from < middle + reach && middle - reach < self.to
    }
}

impl Train {
    /// A train at the door of a shed, about to roll onto `first`.
    pub(super) fn new(consist: Consist, first: Leg) -> Self {
        Self {
            consist,
            path: [first].into(),
            head: 0,
            speed: 0,
            backwards: false,
            duty: Duty::Running,
        }
    }

    /// A held train, standing just short of the end of `way`, which starts at a shed.
    pub(super) fn standing(consist: Consist, way: &[Leg]) -> Self {
        let mut train = Self {
            path: way.iter().copied().collect(),
            head: length_of(way) - CLEARANCE,
            duty: Duty::Held,
            ..Self::new(consist, way[0])
        };
        way.iter().for_each(|_| train.roll(None));
        train
    }

    pub fn id(&self) -> TrainId {
        self.consist.id
    }

    pub fn stands(&self) -> bool {
        self.speed == 0
    }

    /// The legs under it, from the tail to the head.
    pub fn path(&self) -> &VecDeque<Leg> {
        &self.path
    }

    pub fn head_leg(&self) -> Leg {
        self.path[self.path.len() - 1]
    }

    /// The first gate that the train would reach after this order.
    pub fn gate_after(&self, order: Order) -> Gate {
        match self.is_turned_by(order) {
            true => self.path[0].reversed().onward(),
            false => self.head_leg().onward(),
        }
    }

    fn is_turned_by(&self, order: Order) -> bool {
        order != Order::Stop && self.backwards != (order == Order::Back)
    }

    /// Where the head is, or the door of the shed that it has entered.
    pub fn head_point(&self) -> Vec2 {
        self.point(self.head.min(length_of(&self.path)))
    }

    /// The distance from the head to the end of its leg.
    pub fn to_next_gate(&self) -> Distance {
        length_of(&self.path) - self.head
    }

    pub fn is_on(&self, rail: Rail) -> bool {
        self.path.iter().any(|leg| leg.rail == rail)
    }

    /// Whether the train lies across this edge.
    pub(super) fn straddles(&self, gate: Gate) -> bool {
        let mut joints = self.path.iter().skip(1).map(|leg| leg.entry());
        joints.any(|joint| joint == gate || joint == gate.across())
    }

    /// The locomotive first, whichever way it is going.
    pub fn vehicles(&self) -> impl Iterator<Item = Vehicle> {
        let (nose, forward) = match self.backwards {
            false => (self.head, 1),
            true => (self.tail(), -1),
        };
        let end = length_of(&self.path);
        (0..=Distance::from(self.consist.wagons)).map(move |place| {
            let middle = nose - forward * (place * VEHICLE + VEHICLE / 2);
            Vehicle {
                bogies: [BOGIE, -BOGIE].map(|bogie| self.point(middle + forward * bogie)),
                indoors: (middle - middle.clamp(0, end)).abs() as f32 / CELL as f32,
            }
        })
    }

    pub(super) fn length(&self) -> Distance {
        (Distance::from(self.consist.wagons) + 1) * VEHICLE
    }

    fn tail(&self) -> Distance {
        self.head - self.length()
    }

    fn point(&self, mut along: Distance) -> Vec2 {
        for leg in self.path.range(..self.path.len() - 1) {
            if along < leg.length() {
                return leg.point(along);
            }
            along -= leg.length();
        }
        self.head_leg().point(along)
    }

    pub(super) fn spans(&self) -> impl Iterator<Item = Span> {
        self.path.iter().scan(0, |start, &leg| {
            let span = Span::of(leg, *start, [self.tail(), self.head]);
            *start += leg.length();
            Some(span)
        })
    }

    /// The last wagon has gone into a shed.
    pub(super) fn has_arrived(&self) -> bool {
        self.tail() >= length_of(&self.path)
    }

    /// How far ahead the train must look to brake gently, even if it speeds up in this step.
    pub(super) fn sight(&self) -> Distance {
        let speed = self.speed + ACCELERATION;
        speed * speed / (2 * BRAKING) + speed + CLEARANCE
    }

    /// Sets the speed for this step. If there is less `room` than the brakes need, it stops anyway.
    pub(super) fn drive(&mut self, cruise: Distance, room: Option<Distance>) {
        let wanted = match self.duty {
            Duty::Running => cruise.min(self.speed + ACCELERATION),
            Duty::Held | Duty::Mending { .. } => (self.speed - BRAKING).max(0),
        };
        let safe = room.map(|room| room.min((2 * BRAKING * room).isqrt()));
        self.speed = wanted.min(safe.unwrap_or(wanted));
        self.consist.interrupted |= self.stands();
    }

    /// Moves by its speed, which is less than any leg's length. `next` is the leg after the head's.
    pub(super) fn roll(&mut self, next: Option<Leg>) {
        self.head += self.speed;
        if self.to_next_gate() < 0 {
            self.path.extend(next);
        }
        if self.path.len() > 1 && self.tail() >= self.path[0].length() {
            self.head -= self.path[0].length();
            self.path.pop_front();
        }
    }

    /// `damage_near` says that the head is in a section with damage.
    pub(super) fn check(&self, order: Order, damage_near: bool) -> Result<(), Refusal> {
        match (self.duty, order) {
            (Duty::Mending { .. }, _) => Err(Refusal::Mending),
            (Duty::Held, Order::Stop) => Err(Refusal::AlreadyHeld),
            _ if self.stands() => Ok(()),
            (_, Order::Stop) if damage_near => Ok(()),
            (_, Order::Stop) => Err(Refusal::NoDamageHere),
            (_, Order::Forward | Order::Back) => Err(Refusal::StillMoving),
        }
    }

    pub(super) fn obey(&mut self, order: Order) {
        self.duty = match order {
            Order::Stop => Duty::Held,
            Order::Forward | Order::Back => Duty::Running,
        };
        if self.is_turned_by(order) {
            self.head = length_of(&self.path) - self.tail();
            self.path = self.path.iter().rev().map(|leg| leg.reversed()).collect();
            self.backwards = !self.backwards;
        }
    }

    /// Whether a train from a save has an unbroken path, and a sensible length, position and speed.
    pub fn is_valid(&self) -> bool {
        let mut joints = self.path.iter().zip(self.path.iter().skip(1));
        !self.path.is_empty()
            && joints.all(|(leg, next)| leg.onward() == next.entry())
            && (1..=MOST_WAGONS).contains(&self.consist.wagons)
            && (0..=length_of(&self.path) + LONGEST_TRAIN).contains(&self.head)
            && (0..VEHICLE).contains(&self.speed)
    }
}
