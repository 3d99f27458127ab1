//! The line that creatures walk, with its corners rounded.

use igroteka_sdk::Vec2;
use serde::{Deserialize, Serialize};

use super::{Cell, Land};

/// The rough length of each straight piece of a bend, and the fewest pieces in a bend.
const PIECE: f32 = 16.0;
const FEWEST_PIECES: f32 = 4.0;
/// Bots follow a road by its points, so even a straight stretch has one at least this often.
const LONGEST_PIECE: f32 = 32.0;
/// No file can give a longer road.
const LONGEST: f32 = 2000.0 * Cell::SIDE;

/// Points from the spawn to the castle, each with its distance from the spawn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Road(Vec<(f32, Vec2)>);

impl Road {
    /// A road from the first of `corners` to the last, which bends round the others.
    pub(super) fn through(corners: &[Vec2]) -> Self {
        let mut points = Vec::from_iter(corners.first().copied());
        for three in corners.windows(3) {
            // A parabola from the middle of one leg to the middle of the next.
            let (from, corner, to) = (
                three[0].midpoint(three[1]),
                three[1],
                three[1].midpoint(three[2]),
            );
            let length = from.distance(corner) + corner.distance(to);
            let pieces = (length / PIECE).ceil().max(FEWEST_PIECES);
            points.extend((0..=pieces as u16).map(|piece| {
                let share = f32::from(piece) / pieces;
                from.lerp(corner, share).lerp(corner.lerp(to, share), share)
            }));
        }
        points.extend(corners.last());
        points.dedup();
        let mut points = Vec::from_iter(points.windows(2).flat_map(|it| divide(it[0], it[1])));
        points.extend(corners.last());
        let measured = points.iter().scan((0.0, points[0]), |last, &point| {
            *last = (last.0 + last.1.distance(point), point);
            Some(*last)
        });
        Self(measured.collect())
    }

    /// Whether a loaded road keeps to the land, and has a length that a file could give.
    pub(super) fn is_valid(&self, land: &Land) -> bool {
        (Cell::SIDE..=LONGEST).contains(&self.length())
            && self.0.is_sorted_by_key(|&(along, _)| along)
            && self.points().all(|point| land.contains(point))
    }

    pub fn points(&self) -> impl Iterator<Item = Vec2> {
        self.0.iter().map(|&(_, point)| point)
    }

    pub fn length(&self) -> f32 {
        self.0.last().map_or(0.0, |&(along, _)| along)
    }

    pub fn cave(&self) -> Vec2 {
        self.point(0.0)
    }

    pub fn castle(&self) -> Vec2 {
        self.point(self.length())
    }

    /// Points at even distances along the road, each with its distance from the start.
    pub fn every(&self, distance: f32) -> impl Iterator<Item = (f32, Vec2)> + Clone {
        let stops = (0..=(self.length() / distance) as u32).map(move |it| it as f32 * distance);
        stops.map(|along| (along, self.point(along)))
    }

    /// The distance from a point to the middle of the road.
    pub fn distance_to(&self, point: Vec2) -> f32 {
        let gap = |pair: &[(f32, Vec2)]| {
            let (from, leg) = (pair[0].1, pair[1].1 - pair[0].1);
            let share = ((point - from).dot(leg) / leg.length_squared()).clamp(0.0, 1.0);
            point.distance(from + leg * share)
        };
        self.0.windows(2).map(gap).fold(f32::INFINITY, f32::min)
    }

    /// The point at a distance along the road, clamped to its ends.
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

/// The start of each piece of a straight stretch.
fn divide(from: Vec2, to: Vec2) -> impl Iterator<Item = Vec2> {
    let pieces = (from.distance(to) / LONGEST_PIECE).ceil();
    (0..pieces as u16).map(move |piece| from + (to - from) * f32::from(piece) / pieces)
}
