//! The points of a level that can be dragged.

use igroteka_sdk::prelude::*;

use crate::rules::Level;

/// What a drag is called in the history of changes.
pub const DRAG: &str = "drag";
/// Where a handle can be: under the top bar, and wholly on the screen.
pub const AREA: Rect = Rect::new(12.0, 84.0, 1256.0, 624.0);
pub const RADIUS: f32 = 12.0;
/// How near a click must be to grab a handle, and to grab the frog.
const REACH: f32 = 24.0;
const FROG_REACH: f32 = 55.0;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Handle {
    Corner(Corner),
    Frog,
    /// The second seat, or the rail's other end.
    Stand,
    KingFrom,
    KingTo,
}

/// A corner, identified by the index of its track, of its lane, and within that lane.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Corner {
    pub track: usize,
    pub lane: usize,
    pub index: usize,
}

/// Each corner, with the position of its handle.
pub fn corners(level: &Level) -> Vec<(Corner, Vec2)> {
    let mut corners = Vec::new();
    for (track, curve) in level.tracks().enumerate() {
        for (lane, points) in curve.plan().lanes.iter().enumerate() {
            let handle = |(index, &at)| (Corner { track, lane, index }, AREA.nearest_to(at));
            corners.extend(points.iter().enumerate().map(handle));
        }
    }
    corners
}

impl Handle {
    pub fn all(level: &Level) -> Vec<(Self, Vec2)> {
        let corners = corners(level)
            .into_iter()
            .map(|(it, at)| (Self::Corner(it), at));
        let stand = level.stand.other_place().map(|at| (Self::Stand, at));
        let king =
            (level.king.iter()).flat_map(|it| [(Self::KingFrom, it.from), (Self::KingTo, it.to)]);
        let others = [(Self::Frog, level.frog)]
            .into_iter()
            .chain(stand)
            .chain(king);
        corners
            .chain(others.map(|(it, at)| (it, AREA.nearest_to(at))))
            .collect()
    }

    /// The nearest handle that a click at this point would grab.
    pub fn at(level: &Level, point: Vec2) -> Option<Self> {
        let distances = Self::all(level)
            .into_iter()
            .map(|(it, at)| (it, at.distance(point)));
        let in_reach = distances.filter(|(handle, distance)| match handle {
            Self::Frog | Self::Stand => *distance <= FROG_REACH,
            _ => *distance <= REACH,
        });
        in_reach
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(it, _)| it)
    }
}
