//! The line that creatures walk, with its corners rounded.

use igroteka_sdk::Vec2;
use serde::{Deserialize, Serialize};

use super::Cell;

/// The straight pieces that a cell's stretch of road is made of.
const PIECES_A_CELL: u8 = 4;

/// Points from the spawn to the castle, each with its distance from the spawn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Road(Vec<(f32, Vec2)>);

impl Road {
    pub(super) fn through(cells: &[Cell]) -> Self {
        let centres = Vec::from_iter(cells.iter().map(|cell| cell.centre()));
        let mut points = Vec::from_iter(centres.first().copied());
        for three in centres.windows(3) {
            // A parabola from edge to edge, which is a straight line where the road does not turn.
            let (from, corner, to) = (
                three[0].midpoint(three[1]),
                three[1],
                three[1].midpoint(three[2]),
            );
            points.extend((0..=PIECES_A_CELL).map(|piece| {
                let share = f32::from(piece) / f32::from(PIECES_A_CELL);
                from.lerp(corner, share).lerp(corner.lerp(to, share), share)
            }));
        }
        if let [spawn, castle] = centres[..] {
            points.push(spawn.midpoint(castle));
        }
        points.extend(centres.last());
        points.dedup();
        let measured = points.iter().scan((0.0, points[0]), |last, &point| {
            *last = (last.0 + last.1.distance(point), point);
            Some(*last)
        });
        Self(measured.collect())
    }

    pub fn points(&self) -> impl Iterator<Item = Vec2> {
        self.0.iter().map(|&(_, point)| point)
    }

    pub fn length(&self) -> f32 {
        self.0.last().map_or(0.0, |&(along, _)| along)
    }

    /// Beyond either end, it is that end.
    pub fn point(&self, along: f32) -> Vec2 {
        let next = self.0.partition_point(|&(distance, _)| distance <= along);
        match (self.0[..next].last(), self.0.get(next)) {
            (Some(&(start, from)), Some(&(end, to))) => {
                from.lerp(to, (along - start) / (end - start))
            }
            (Some(&(_, end)), None) | (None, Some(&(_, end))) => end,
            (None, None) => Vec2::ZERO,
        }
    }
}
