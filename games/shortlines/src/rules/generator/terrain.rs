//! The shapes that a land is generated from: bands, ovals, blocks, and straight ways through them.
//!
//! Positions are screen columns and rows.

use std::f32::consts::TAU;
use std::iter::successors;
use std::ops::RangeInclusive;

use igroteka_sdk::prelude::*;

use crate::rules::{Cell, Field, Ground, Piece, Side};

/// Obstacles keep to the middle columns, clear of the ground that is kept for the stations.
const WILD_COLUMNS: i16 = 9;
/// No obstacle comes this near, in cells, to either end of a bridge, a tunnel or a street.
const APPROACH: f32 = 1.5;
const LONGEST_WAY: usize = 9;

pub struct Terrain<'a> {
    pub field: &'a mut Field,
    pub rng: &'a mut Rng,
    /// Each way through an obstacle, with the open cell at either end.
    ways: Vec<Vec<Cell>>,
    /// Passes and squares, on which nothing is to grow.
    clearings: Vec<Cell>,
}

#[derive(Clone, Copy)]
pub enum Way {
    Bridge,
    Tunnel,
    Street,
}

/// A line from the top of the field to the bottom.
#[derive(Clone, Copy)]
pub struct Centreline {
    middle: f32,
    swing: f32,
    /// In radians.
    phase: f32,
}

impl Centreline {
    pub fn straight(middle: f32) -> Self {
        Self {
            middle,
            swing: 0.0,
            phase: 0.0,
        }
    }

    /// A sine wave that swings `swing` columns to either side of `middle`.
    pub fn winding(middle: f32, swing: f32, rng: &mut Rng) -> Self {
        let phase = rng.random_range(0.0..TAU);
        Self {
            middle,
            swing,
            phase,
        }
    }

    pub fn column(self, row: i16) -> f32 {
        const ROWS_A_WAVE: f32 = 34.0;
        let turn = Vec2::from_angle(self.phase + TAU * f32::from(row) / ROWS_A_WAVE);
        self.middle + self.swing * turn.y
    }
}

impl<'a> Terrain<'a> {
    pub fn new(field: &'a mut Field, rng: &'a mut Rng) -> Self {
        Self {
            field,
            rng,
            ways: Vec::new(),
            clearings: Vec::new(),
        }
    }

    /// Whether an obstacle may be put here.
    pub fn is_free(&self, cell: Cell) -> bool {
        let mut ends = self.ways.iter().flat_map(|it| [it[0], it[it.len() - 1]]);
        cell.column().abs() <= WILD_COLUMNS
            && self.field.ground(cell) == Ground::Meadow
            && ends.all(|end| end.centre().distance(cell.centre()) > APPROACH)
            && !self.ways.iter().any(|way| way.contains(&cell))
            && !self.clearings.contains(&cell)
    }

    fn fill(&mut self, ground: Ground, has: impl Fn(Cell) -> bool) {
        let cells = Vec::from_iter(Field::cells().filter(|&it| has(it) && self.is_free(it)));
        (self.field.wild).extend(cells.into_iter().map(|cell| (cell, ground)));
    }

    pub fn band(&mut self, ground: Ground, centreline: Centreline, half_width: f32) {
        self.fill(ground, |cell| {
            (f32::from(cell.column()) - centreline.column(cell.row())).abs() <= half_width
        });
    }

    pub fn oval(&mut self, ground: Ground, middle: Vec2, radii: Vec2) {
        self.fill(ground, |cell| {
            let place = vec2(cell.column().into(), cell.row().into());
            ((place - middle) / radii).length() <= 1.0
        });
    }

    /// Covers a `share` of the open ground with blocks of this size, with a lane between them.
    pub fn blocks(&mut self, ground: Ground, size: [i16; 2], share: f64) {
        let shift = size.map(|side| self.rng.random_range(0..=side));
        let block_of = |cell: Cell| {
            let along = [cell.x + shift[0], cell.y + shift[1]];
            let is_lane = (0..2).any(|axis| along[axis].rem_euclid(size[axis] + 1) == size[axis]);
            (!is_lane).then(|| [0, 1].map(|axis| along[axis].div_euclid(size[axis] + 1)))
        };
        let mut blocks = Vec::from_iter(Field::cells().filter_map(block_of));
        blocks.sort();
        blocks.dedup();
        blocks.retain(|_| self.rng.random_bool(share));
        let others = Vec::from_iter(self.field.wild.keys().copied());
        self.fill(ground, |cell| {
            block_of(cell).is_some_and(|block| blocks.contains(&block))
                && !cell.neighbours().iter().any(|it| others.contains(it))
        });
    }

    /// Opens these rows from side to side.
    pub fn clear_rows(&mut self, rows: RangeInclusive<i16>) {
        let cleared = self
            .field
            .wild
            .extract_if(.., |it, _| rows.contains(&it.row()));
        self.clearings.extend(cleared.map(|(cell, _)| cell));
    }

    /// Makes a straight way through the obstacle on this centreline, with its middle in these rows.
    pub fn cross(
        &mut self,
        way: Way,
        rows: RangeInclusive<i16>,
        centreline: Centreline,
    ) -> Option<()> {
        let is_on_centreline = |cell: &Cell| {
            let aside = f32::from(cell.column()) - centreline.column(cell.row());
            rows.contains(&cell.row()) && aside.abs() <= 1.0
        };
        let pieces = [Piece::EastWest, Piece::NorthSouth];
        let middles = Field::cells().filter(is_on_centreline);
        let lines = middles.flat_map(|cell| pieces.map(|it| Some((it, self.line(cell, it)?))));
        let lines = Vec::from_iter(lines.flatten());
        let (piece, line) = lines.choose(self.rng)?.clone();
        for &cell in &line[1..line.len() - 1] {
            match way {
                Way::Bridge => self.field.wild.insert(cell, Ground::Bridge(piece)),
                Way::Tunnel => self.field.wild.insert(cell, Ground::Tunnel(piece)),
                Way::Street => self.field.wild.remove(&cell),
            };
        }
        self.ways.push(line);
        Some(())
    }

    /// The cells from open ground to open ground along a straight, through the obstacle at `middle`.
    fn line(&self, middle: Cell, piece: Piece) -> Option<Vec<Cell>> {
        let obstacle = *self.field.wild.get(&middle)?;
        let outwards = |side: Side| {
            let next = move |&cell: &Cell| {
                (self.field.ground(cell) == obstacle).then(|| cell.neighbour(side))
            };
            Vec::from_iter(successors(Some(middle), next))
        };
        let [mut line, rest] = piece.sides().map(outwards);
        line.reverse();
        line.extend(&rest[1..]);
        let is_landing = |cell: Cell| {
            (1..Field::LAST_ROW).contains(&cell.row())
                && self.field.ground(cell) == Ground::Meadow
                && !self.ways.iter().any(|way| way.contains(&cell))
        };
        let fits = line.len() <= LONGEST_WAY + 2;
        (fits && is_landing(line[0]) && is_landing(line[line.len() - 1])).then_some(line)
    }

    /// Whether the stations are joined, also with any one way closed.
    pub fn is_passable(&self) -> bool {
        let closures = self.ways.iter().map(|way| Some(way[1]));
        (closures.chain([None])).all(|closed| self.field.joins_every_site(closed))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn crops(share: f64, seed: u64) -> Vec<Cell> {
        let mut field = Field {
            sites: Vec::new(),
            wild: Default::default(),
            land: Default::default(),
        };
        let mut rng = Rng::seed_from_u64(seed);
        Terrain::new(&mut field, &mut rng).blocks(Ground::Crops, [3, 4], share);
        field.wild.into_keys().collect()
    }

    #[test]
    fn a_block_is_planted_or_left_out_as_a_whole() {
        for seed in 0..5 {
            let (all, some) = (crops(1.0, seed), crops(0.5, seed));
            assert!(!some.is_empty() && some.len() < all.len());
            let mut beside = some.iter().flat_map(|cell| cell.neighbours());
            assert!(beside.all(|it| some.contains(&it) == all.contains(&it)));
        }
    }
}
