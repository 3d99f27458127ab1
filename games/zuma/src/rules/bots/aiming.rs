//! The lines along which the frog can shoot, and what each would hit.

use std::f32::consts::TAU;

use igroteka_sdk::prelude::*;

use crate::rules::{BALL_DIAMETER, Frog, Level, Stand};

const LINES_PER_SEAT: usize = 300;
/// The angle between neighbouring lines.
pub const LINE_ANGLE: f32 = TAU / LINES_PER_SEAT as f32;
/// The distance along a rail, in pixels, that costs as much time and accuracy as a radian's turn.
pub const RAIL_PER_RADIAN: f32 = 350.0;
const RAIL_STEP: f32 = LINE_ANGLE * RAIL_PER_RADIAN;

#[derive(Clone, Copy)]
pub struct Line {
    pub from: Vec2,
    pub heading: Vec2,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Nothing,
    /// The ball with this index among those that the bot sees.
    Ball(usize),
    Coin,
    King,
}

#[derive(Clone, Copy)]
pub struct Hit {
    pub target: Target,
    /// The distance from the frog's centre.
    pub distance: f32,
    pub gaps: u32,
}

/// All the lines from one seat, or to one side of a rail.
pub struct Fan {
    pub lines: Vec<Line>,
    /// The rail's direction, if the frog is on a rail.
    pub rail: Option<Vec2>,
}

impl Hit {
    pub const NOTHING: Self = Self {
        target: Target::Nothing,
        distance: f32::MAX,
        gaps: 0,
    };
}

impl Fan {
    pub fn all(level: &Level) -> Vec<Self> {
        match level.stand {
            Stand::Fixed => vec![Self::around(level.frog)],
            Stand::Seat(seat) => vec![Self::around(level.frog), Self::around(seat)],
            Stand::Rail(end) => [1.0, -1.0]
                .map(|side| Self::beside(level.frog, end, side))
                .into(),
        }
    }

    fn around(from: Vec2) -> Self {
        let headings = (0..LINES_PER_SEAT).map(|it| Vec2::from_angle(it as f32 * LINE_ANGLE));
        Self {
            lines: headings.map(|heading| Line { from, heading }).collect(),
            rail: None,
        }
    }

    fn beside(start: Vec2, end: Vec2, side: f32) -> Self {
        let way = (end - start).normalize();
        let line = |step| Line {
            from: start + way * step as f32 * RAIL_STEP,
            heading: way.perp() * side,
        };
        let steps = 0..=(start.distance(end) / RAIL_STEP) as u32;
        Self {
            lines: steps.map(line).collect(),
            rail: Some(way),
        }
    }

    /// Whether the frog can use these lines without a hop.
    pub fn holds(&self, frog: &Frog) -> bool {
        match self.rail {
            Some(_) => frog.aim.dot(self.lines[0].heading) > 0.0,
            None => frog.at == self.lines[0].from,
        }
    }

    /// The line that passes through a point, which on a rail may lie beyond its ends.
    pub fn line_through(&self, point: Vec2) -> Line {
        let Line { from, heading } = self.lines[0];
        match self.rail {
            Some(way) => Line {
                from: from + way * way.dot(point - from),
                heading,
            },
            None => Line {
                from,
                heading: (point - from).normalize_or(heading),
            },
        }
    }

    /// The fractional index of the line through a point. It may be out of range.
    pub fn index_of(&self, point: Vec2) -> f32 {
        let offset = point - self.lines[0].from;
        match self.rail {
            Some(way) => way.dot(offset) / RAIL_STEP,
            None => offset.to_angle() / LINE_ANGLE,
        }
    }

    /// Brings an index into range: round a seat, or to the nearer end of a rail.
    pub fn wrap(&self, index: i32) -> usize {
        match self.rail {
            Some(_) => index.clamp(0, self.lines.len() as i32 - 1) as usize,
            None => index.rem_euclid(LINES_PER_SEAT as i32) as usize,
        }
    }

    /// The turn from one index to another, in radians.
    pub fn turn(&self, from: usize, to: usize) -> f32 {
        let steps = from.abs_diff(to);
        match self.rail {
            Some(_) => steps as f32 * LINE_ANGLE,
            None => steps.min(LINES_PER_SEAT - steps) as f32 * LINE_ANGLE,
        }
    }

    /// Records a round target in `hits` for each line that would touch it before anything else.
    pub fn block(&self, hits: &mut [Hit], target: Target, centre: Vec2, radius: f32) {
        self.each_crossing(centre, radius + BALL_DIAMETER / 2.0, |index, distance| {
            if distance < hits[index].distance {
                (hits[index].target, hits[index].distance) = (target, distance);
            }
        });
    }

    /// Counts a gap between two balls for the lines that pass through it before they hit.
    pub fn count_gap(&self, hits: &mut [Hit], rear: Vec2, front: Vec2) {
        let radius = rear.distance(front) / 2.0;
        self.each_crossing(rear.midpoint(front), radius, |index, distance| {
            hits[index].gaps += u32::from(distance + 2.0 * radius < hits[index].distance);
        });
    }

    /// Visits each line that enters a circle, with the distance at which it does.
    fn each_crossing(&self, centre: Vec2, radius: f32, mut visit: impl FnMut(usize, f32)) {
        let half_width = match self.rail {
            Some(_) => radius / RAIL_STEP,
            None => {
                (radius / centre.distance(self.lines[0].from))
                    .min(1.0)
                    .asin()
                    / LINE_ANGLE
            }
        };
        let middle = self.index_of(centre);
        for index in (middle - half_width) as i32..(middle + half_width) as i32 + 1 {
            let index = self.wrap(index);
            let line = &self.lines[index];
            let offset = centre - line.from;
            let (ahead, aside) = (offset.dot(line.heading), offset.perp_dot(line.heading));
            if ahead > 0.0 && aside.abs() < radius {
                visit(index, ahead - (radius * radius - aside * aside).sqrt());
            }
        }
    }
}
