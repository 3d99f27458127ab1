//! The things on the field that a click can act on, and which of them is under a point.

use igroteka_sdk::prelude::*;

use super::bar::FIELD;
use crate::rules::{
    Cell, Colour, Command, Junction, Obstacle, Post, Railway, Station, Train, TrainId,
};
use crate::view::scene::{self, to_screen};
use crate::view::style::CREAM;

/// How near, in pixels, a click must be. All are wider than the things themselves.
const SWITCH_REACH: f32 = 28.0;
const SIGNAL_REACH: f32 = 20.0;
const TRAIN_REACH: f32 = 30.0;
/// From a vehicle's place on the ground to the middle of its picture.
const BODY: Vec2 = vec2(0.0, -8.0);

#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Master(Colour),
    /// A station's flag for a destination.
    Flag(Colour, Option<Colour>),
    Switch(Cell),
    Signal(Post),
    Train(TrainId),
}

impl Target {
    pub fn all(railway: &Railway) -> impl Iterator<Item = Self> {
        let desks = railway.stations().iter().flat_map(|station| {
            let flags = station.flags().into_iter();
            let flags = flags.map(|(oldest, _)| Self::Flag(station.colour, oldest.consist.to));
            flags.chain([Self::Master(station.colour)])
        });
        let switches = railway.track().junctions().filter_map(|(cell, junction)| {
            matches!(junction, Junction::Switch { .. }).then_some(Self::Switch(cell))
        });
        let signals = railway.signals().keys().map(|&post| Self::Signal(post));
        let trains = railway.trains().iter().map(|train| Self::Train(train.id()));
        desks.chain(switches).chain(signals).chain(trains)
    }

    /// The signal or the switch that stops a train.
    pub fn of_obstacle(obstacle: Obstacle) -> Option<Self> {
        match obstacle {
            Obstacle::Signal(post) => Some(Self::Signal(post)),
            Obstacle::Switch(cell) => Some(Self::Switch(cell)),
            Obstacle::DeadEnd(_) | Obstacle::Damage(_) => None,
        }
    }

    /// The nearest target in reach. Trains come last, so that one never takes a click from a
    /// switch.
    pub fn at(railway: &Railway, point: Vec2) -> Option<Self> {
        let fixtures = Self::all(railway).filter(|target| !matches!(target, Self::Train(_)));
        nearest(fixtures, railway, point)
            .or_else(|| Self::train_at(railway, point).map(Self::Train))
    }

    pub fn train_at(railway: &Railway, point: Vec2) -> Option<TrainId> {
        let trains = railway.trains().iter().map(|train| Self::Train(train.id()));
        match nearest(trains, railway, point)? {
            Self::Train(id) => Some(id),
            _ => None,
        }
    }

    /// Whether the target hides the ground at this point, and so takes a click even in the building
    /// modes.
    pub fn stands_over(self, point: Vec2) -> bool {
        const LAMP_RADIUS: f32 = 11.0;
        match self {
            Self::Master(_) | Self::Flag(..) => true,
            Self::Signal(post) => scene::lamp_point(post).distance(point) <= LAMP_RADIUS,
            Self::Switch(_) | Self::Train(_) => false,
        }
    }

    /// The command for a left click on the target.
    pub fn command(self) -> Option<Command> {
        match self {
            Self::Master(station) => Some(Command::Send(station)),
            Self::Flag(station, to) => Some(Command::SendFlagged(station, to)),
            Self::Switch(cell) => Some(Command::Throw(cell)),
            Self::Signal(post) => Some(Command::ChangeSignal(post)),
            Self::Train(_) => None,
        }
    }

    /// A point on the screen at which a click hits the target.
    pub fn point(self, railway: &Railway) -> Option<Vec2> {
        match self {
            Self::Master(_) | Self::Flag(..) => self.rect(railway).map(Rect::centre),
            Self::Switch(cell) => Some(to_screen(cell.centre())),
            Self::Signal(post) => Some(scene::lamp_point(post)),
            Self::Train(id) => railway.train(id).map(engine_point),
        }
    }

    fn rect(self, railway: &Railway) -> Option<Rect> {
        let place = |station: &Station, to| {
            let mut flags = station.flags().into_iter();
            flags.position(|(oldest, _)| oldest.consist.to == to)
        };
        match self {
            Self::Master(colour) => {
                Some(scene::master_rect(railway.site(railway.station(colour)?)))
            }
            Self::Flag(colour, to) => {
                let station = railway.station(colour)?;
                Some(scene::flag_rect(railway.site(station), place(station, to)?))
            }
            Self::Switch(_) | Self::Signal(_) | Self::Train(_) => None,
        }
    }

    /// The distance from the point to the target, if that is within reach.
    fn distance(self, railway: &Railway, point: Vec2) -> Option<f32> {
        let within = |places: &[Vec2], reach: f32| {
            let distances = places.iter().map(|place| place.distance(point));
            distances.filter(|&it| it <= reach).min_by(f32::total_cmp)
        };
        match self {
            Self::Master(_) | Self::Flag(..) => self.rect(railway)?.contains(point).then_some(0.0),
            Self::Switch(_) => within(&[self.point(railway)?], SWITCH_REACH),
            Self::Signal(post) => within(
                &[self.point(railway)?, scene::stop_point(post)],
                SIGNAL_REACH,
            ),
            Self::Train(id) => {
                let bodies = Vec::from_iter(bodies(railway.train(id)?));
                within(&bodies, TRAIN_REACH)
            }
        }
    }

    /// The part of the screen that the target's picture covers.
    pub fn bounds(self, railway: &Railway) -> Option<Rect> {
        const FITTING: Vec2 = Vec2::splat(28.0);
        let around = || Some(Rect::around(self.point(railway)?, FITTING));
        self.rect(railway).or_else(around)
    }

    pub fn draw_halo(self, railway: &Railway, canvas: &mut Canvas) {
        const MARGIN: f32 = 4.0;
        const RADIUS: f32 = 9.0;
        const LINE_WIDTH: f32 = 2.5;
        const SWITCH_SCALE: f32 = 1.15;
        const SIGNAL_HALO: f32 = 15.0;
        match (self, self.rect(railway), self.point(railway)) {
            (_, Some(rect), _) => {
                _ = canvas
                    .rounded(rect.inset(-MARGIN), RADIUS)
                    .fill(CREAM.faded(0.6))
            }
            (Self::Signal(_), _, Some(at)) => {
                _ = canvas.circle(at, SIGNAL_HALO).outline(LINE_WIDTH, CREAM)
            }
            (Self::Switch(_), _, Some(at)) => {
                _ = canvas.sprite("ring", at).scale(SWITCH_SCALE).opacity(0.8)
            }
            _ => {}
        }
    }
}

fn nearest(
    targets: impl Iterator<Item = Target>,
    railway: &Railway,
    point: Vec2,
) -> Option<Target> {
    let targets = targets.filter(|_| FIELD.contains(point));
    let near = targets.filter_map(|target| Some((target.distance(railway, point)?, target)));
    near.min_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, target)| target)
}

/// The screen positions of the vehicles that are outside a shed, from the locomotive on. If there
/// are none, the shed's door.
pub fn bodies(train: &Train) -> impl Iterator<Item = Vec2> {
    let outside = train.vehicles().filter(|vehicle| vehicle.indoors == 0.0);
    let mut middles = outside.map(|vehicle| vehicle.middle()).peekable();
    let door = middles.peek().is_none().then(|| train.head_point());
    middles.chain(door).map(|point| to_screen(point) + BODY)
}

/// The locomotive, or the nearest to it of what can be seen.
pub fn engine_point(train: &Train) -> Vec2 {
    bodies(train).next().unwrap_or_default()
}
