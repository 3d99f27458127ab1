//! Smooth outlines round groups of cells: the cells are blurred, and the blur is traced at a level.

use std::collections::BTreeMap;

use igroteka_sdk::glam::{IVec2, ivec2};
use igroteka_sdk::prelude::*;

use super::middle;
use crate::rules::Cell;
use crate::view::scene::{HALF_CELL, to_ground};

/// The pixels between two samples.
const STEP: f32 = 4.0;
/// How far a cell's blur reaches, in samples, with one to spare.
const REACH: IVec2 = ivec2(
    (3.0 * HALF_CELL.x / STEP) as i32 + 2,
    (3.0 * HALF_CELL.y / STEP) as i32 + 2,
);
/// An outline has no two points closer than this.
const SHORTEST_SIDE: f32 = 4.0;

/// The blurred cells: 1 deep inside them, a half at their edge, and 0 from a cell's width outside.
pub struct Blur {
    first: IVec2,
    size: IVec2,
    samples: Vec<f32>,
}

/// Closed loops. Those round holes run the other way.
pub struct Outline(pub Vec<Vec<Vec2>>);

/// A quadratic B-spline: those of a row of cells add up to 1 everywhere.
fn bell(distance: f32) -> f32 {
    match distance.abs() {
        near @ ..0.5 => 0.75 - near * near,
        far => (1.5 - far).max(0.0).powi(2) / 2.0,
    }
}

impl Blur {
    /// Blurs these cells, with edges that wander by up to `roughness` pixels.
    pub fn of(cells: &[Cell], roughness: f32) -> Self {
        /// In radians for each pixel. The two waves never fall into step.
        const WAVES: [f32; 2] = [0.043, 0.101];
        /// A cell with few neighbours would be blurred away, so it is given this much more.
        const LONE_WEIGHTS: [f32; 2] = [1.6, 1.2];
        let sample_of = |&cell: &Cell| (middle(cell) / STEP).as_ivec2();
        let corner = |pick| cells.iter().map(sample_of).reduce(pick).unwrap_or_default();
        let first = corner(IVec2::min as fn(_, _) -> _) - REACH;
        let size = corner(IVec2::max) + REACH - first + 1;
        let sway = |along: f32| WAVES.map(|it| (along * it).sin()).iter().sum::<f32>() / 2.0;
        let sways = |first: i32, count: i32| {
            Vec::from_iter((first..first + count).map(|it| sway(it as f32 * STEP) * roughness))
        };
        let (by_column, by_row) = (sways(first.x, size.x), sways(first.y, size.y));
        let mut samples = vec![0.0; size.element_product() as usize];
        for cell in cells {
            let neighbours = cell.neighbours().into_iter();
            let neighbours = neighbours.filter(|it| cells.contains(it)).count();
            let weight = LONE_WEIGHTS.get(neighbours).unwrap_or(&1.0);
            let centre = sample_of(cell) - first;
            for y in centre.y - REACH.y + 1..centre.y + REACH.y {
                for x in centre.x - REACH.x + 1..centre.x + REACH.x {
                    let shift = vec2(by_row[y as usize], by_column[x as usize] / 2.0);
                    let point = (first + ivec2(x, y)).as_vec2() * STEP + shift;
                    let offset = to_ground(point) - cell.centre();
                    samples[(y * size.x + x) as usize] += weight * bell(offset.x) * bell(offset.y);
                }
            }
        }
        Self {
            first,
            size,
            samples,
        }
    }

    fn sample(&self, at: IVec2) -> f32 {
        match at.cmpge(IVec2::ZERO).all() && at.cmplt(self.size).all() {
            true => self.samples[(at.y * self.size.x + at.x) as usize],
            false => 0.0,
        }
    }

    /// The blur's value at a point on the screen.
    pub fn at(&self, point: Vec2) -> f32 {
        self.sample((point / STEP).round().as_ivec2() - self.first)
    }

    /// Where the blur has this `level`. An outline that is `sunk` by some pixels is the floor of a
    /// pit: its far side moves down the screen, and its near side stays hidden behind the rim.
    pub fn outline(&self, level: f32, sunk: f32) -> Outline {
        let drop = ivec2(0, (sunk / STEP).round() as i32);
        let places = (0..self.size.y).flat_map(|y| (0..self.size.x).map(move |x| ivec2(x, y)));
        let heights = places.map(|at| self.sample(at).min(self.sample(at - drop)) - level);
        let heights = Vec::from_iter(heights);
        let width = self.size.x as usize;
        let point = |[inner, outer]: [usize; 2]| {
            let place = |index| self.first + ivec2((index % width) as i32, (index / width) as i32);
            let share = heights[inner] / (heights[inner] - heights[outer]);
            place(inner).as_vec2().lerp(place(outer).as_vec2(), share) * STEP
        };
        let mut links = link_crossings(&heights, width);
        let mut loops = Vec::new();
        while let Some((start, mut next)) = links.pop_first() {
            let mut points = vec![point(start)];
            while let Some(after) = links.remove(&next) {
                if points[points.len() - 1].distance(point(next)) >= SHORTEST_SIDE {
                    points.push(point(next));
                }
                next = after;
            }
            points.push(points[0]);
            loops.push(points);
        }
        Outline(loops)
    }
}

/// Marching squares. A crossing lies between a sample above 0 and its neighbour below, and each
/// leads to the next along the outline.
fn link_crossings(heights: &[f32], width: usize) -> BTreeMap<[usize; 2], [usize; 2]> {
    let mut links = BTreeMap::new();
    for first in 0..heights.len() - width - 1 {
        let corners = [first, first + 1, first + width + 1, first + width];
        let inside = corners.map(|it| heights[it] > 0.0);
        if inside == [inside[0]; 4] {
            continue;
        }
        for side in (0..4).filter(|&it| inside[it] && !inside[(it + 1) % 4]) {
            let back = (side + 1..side + 4).find(|it| inside[(it + 1) % 4]);
            let back = back.map(|it| [corners[(it + 1) % 4], corners[it % 4]]);
            links.extend(back.map(|back| ([corners[side], corners[(side + 1) % 4]], back)));
        }
    }
    links
}

impl Outline {
    /// A shape has only one path, so each loop is reached from the first by a seam of no width.
    pub fn fill(&self, canvas: &mut Canvas, colour: Rgba) {
        if let Some(first) = self.0.first() {
            let loops = self.0.iter().flat_map(|it| it.iter().chain(&first[..1]));
            canvas.polygon(loops.copied()).fill(colour);
        }
    }

    pub fn stroke(&self, canvas: &mut Canvas, width: f32, colour: Rgba) {
        for points in &self.0 {
            canvas.line(points.iter().copied(), width, colour);
        }
    }

    /// Points at every `stride` along each loop, in pairs, with the way inwards from each.
    pub fn stretches(&self, stride: usize) -> Vec<[(Vec2, Vec2); 2]> {
        let mut stretches = Vec::new();
        for points in &self.0 {
            let count = points.len();
            let post = |index: usize| {
                let along = points[(index + 2) % count] - points[(index + 2 * count - 2) % count];
                (points[index % count], along.normalize_or_zero().perp())
            };
            let starts = (0..count).step_by(stride);
            stretches.extend(starts.map(|it| [post(it), post((it + stride).min(count))]));
        }
        stretches
    }
}
