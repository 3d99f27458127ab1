//! Smooth outlines round groups of cells: the cells are blurred, and the blur is traced at a level.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use igroteka_sdk::glam::{IVec2, Mat3, Vec3, ivec2};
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

/// The cells to blur, from which the blur can be worked out at any one point.
pub struct Weights {
    /// The ground coordinates of the first cell.
    first: Vec2,
    size: IVec2,
    /// For each cell, the weights of the three by three cells round it, unless all are 0.
    blocks: Vec<Option<Mat3>>,
}

/// A quadratic B-spline: the shares of three cells in a row, at this offset from the middle one.
fn shares(offset: f32) -> Vec3 {
    let (before, after) = (0.5 - offset, 0.5 + offset);
    Vec3::new(
        before * before / 2.0,
        0.75 - offset * offset,
        after * after / 2.0,
    )
}

impl Weights {
    pub fn of(cells: &[Cell]) -> Self {
        /// A cell with few neighbours would be blurred away, so it is given this much more.
        const LONE_WEIGHTS: [f32; 2] = [1.6, 1.2];
        let place = |cell: &Cell| ivec2(cell.x.into(), cell.y.into());
        let (first, size) = bounds(cells.iter().map(place), IVec2::ONE);
        let mut blocks = vec![None; size.element_product() as usize];
        let members = BTreeSet::from_iter(cells);
        for &cell in &members {
            let neighbours = cell.neighbours().into_iter();
            let neighbours = neighbours.filter(|it| members.contains(it)).count();
            let weight = *LONE_WEIGHTS.get(neighbours).unwrap_or(&1.0);
            for (x, y) in (0..3).flat_map(|x| (0..3).map(move |y| (x, y))) {
                let at = place(cell) - first + 1 - ivec2(x, y);
                let block = blocks[(at.y * size.x + at.x) as usize].get_or_insert(Mat3::ZERO);
                block.col_mut(x as usize)[y as usize] = weight;
            }
        }
        Self {
            first: first.as_vec2(),
            size,
            blocks,
        }
    }

    /// The blur's value at a point on the screen.
    pub fn at(&self, point: Vec2) -> f32 {
        let ground = to_ground(point) - self.first;
        let cell = (ground + 0.5).as_ivec2();
        if ground.min_element() < -0.5 || cell.cmpge(self.size).any() {
            return 0.0;
        }
        let offset = ground - cell.as_vec2();
        let block = &self.blocks[(cell.y * self.size.x + cell.x) as usize];
        block.map_or(0.0, |it| (it * shares(offset.x)).dot(shares(offset.y)))
    }
}

/// The first point and the size of the grid that holds these points, with a margin round them.
fn bounds(points: impl Iterator<Item = IVec2> + Clone, margin: IVec2) -> (IVec2, IVec2) {
    let first = points.clone().reduce(IVec2::min).unwrap_or_default() - margin;
    let last = points.reduce(IVec2::max).unwrap_or_default() + margin;
    (first, last - first + 1)
}

impl Blur {
    /// Blurs these cells, with edges that wander by up to `roughness` pixels.
    pub fn of(cells: &[Cell], roughness: f32) -> Self {
        /// In radians for each pixel. The two waves never fall into step.
        const WAVES: [f32; 2] = [0.043, 0.101];
        let sample_of = |&cell: &Cell| (middle(cell) / STEP).as_ivec2();
        let (first, size) = bounds(cells.iter().map(sample_of), REACH);
        let sway = |along: f32| WAVES.map(|it| (along * it).sin()).iter().sum::<f32>() / 2.0;
        // The pixel of each column or row of samples, and how far that line of them is shifted.
        let lines = |first: i32, count: i32| {
            let pixels = (first..first + count).map(|it| it as f32 * STEP);
            Vec::from_iter(pixels.map(|it| (it, sway(it) * roughness)))
        };
        let (columns, rows) = (lines(first.x, size.x), lines(first.y, size.y));
        let weights = Weights::of(cells);
        let mut samples = vec![0.0; size.element_product() as usize];
        // The border stays 0, so that every outline closes.
        for (row, &(y, across)) in rows.iter().enumerate().take(rows.len() - 1).skip(1) {
            let inside = 1..columns.len() - 1;
            let samples = &mut samples[row * columns.len()..][inside.clone()];
            for (sample, &(x, down)) in samples.iter_mut().zip(&columns[inside]) {
                *sample = weights.at(vec2(x + across, y + down / 2.0));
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
        let width = self.size.x as usize;
        let drop = (sunk / STEP).round() as usize * width;
        let height = |index: usize| {
            let above = index.checked_sub(drop).map_or(0.0, |it| self.samples[it]);
            self.samples[index].min(above) - level
        };
        let mut inside = vec![false; drop.min(self.samples.len())];
        let pairs = self.samples[inside.len()..].iter().zip(&self.samples);
        inside.extend(pairs.map(|(&here, &above)| here > level && above > level));
        let point = |[inner, outer]: [usize; 2]| {
            let place = |index| self.first + ivec2((index % width) as i32, (index / width) as i32);
            let share = height(inner) / (height(inner) - height(outer));
            place(inner).as_vec2().lerp(place(outer).as_vec2(), share) * STEP
        };
        let mut links = link_crossings(&inside, width);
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

/// Marching squares. A crossing lies between a sample that is inside and its neighbour outside, and
/// each leads to the next along the outline.
fn link_crossings(inside: &[bool], width: usize) -> BTreeMap<[usize; 2], [usize; 2]> {
    /// Few squares have a crossing, so they are ruled out this many at a time.
    const RUN: usize = 16;
    let (squares, corners) = (inside.len() - width - 1, [0, 1, width + 1, width]);
    let runs = (0..squares)
        .step_by(RUN)
        .map(|start| start..squares.min(start + RUN));
    let has_crossing = |run: &Range<usize>| {
        let differs = |&corner: &usize| inside[corner..][run.clone()] != inside[run.clone()];
        corners[1..].iter().any(differs)
    };
    let mut links = Vec::new();
    for first in runs.filter(has_crossing).flatten() {
        let corners = corners.map(|it| first + it);
        let inside = corners.map(|it| inside[it]);
        for side in (0..4).filter(|&it| inside[it] && !inside[(it + 1) % 4]) {
            let back = (side + 1..side + 4).find(|it| inside[(it + 1) % 4]);
            let back = back.map(|it| [corners[(it + 1) % 4], corners[it % 4]]);
            links.extend(back.map(|back| ([corners[side], corners[(side + 1) % 4]], back)));
        }
    }
    BTreeMap::from_iter(links)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_blur_is_one_inside_a_half_at_the_edge_and_nothing_a_cell_outside() {
        let square = Vec::from_iter((-2..3).flat_map(|x| (0..5).map(move |y| Cell { x, y })));
        let weights = Weights::of(&square);
        for (x, value) in [
            (-9.0, 0.0),
            (-3.5, 0.0),
            (-2.5, 0.5),
            (0.3, 1.0),
            (2.5, 0.5),
            (3.5, 0.0),
        ] {
            let point = crate::view::scene::to_screen(vec2(x, 2.0));
            assert!((weights.at(point) - value).abs() < 1e-4, "at {x}");
        }
    }
}
