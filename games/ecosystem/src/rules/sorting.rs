//! Orders the animals by cell, in a time that grows only with their number and the map's sides.
//!
//! It is a radix sort, by column and then by row, of their places alone. The bodies of a large world
//! do not fit the processor's cache, so it reads them only once.

use std::ops::Range;

use super::{Body, Cell, Terrain};

/// The entries whose keys are read together.
const BATCH: usize = 4;

#[derive(Clone, Default)]
pub struct Order {
    /// Where each row ends in the order.
    pub row_ends: Vec<u32>,
    column_ends: Vec<u32>,
    cells: Vec<Cell>,
    /// Each animal's place and row.
    by_column: Vec<[u32; 2]>,
    places: Vec<u32>,
}

impl Order {
    /// Sorts the animals. Those on one cell keep their order, and removed ones go into an extra row
    /// past the last.
    pub fn find(&mut self, animals: &[Body], terrain: &Terrain) {
        let (width, height) = (terrain.width(), terrain.height());
        self.cells.clear();
        self.cells.extend(animals.iter().map(|body| {
            let y = if body.is_present() { body.at.y } else { height };
            Cell { y, ..body.at }
        }));
        let columns = zeroes(&mut self.column_ends, width);
        let rows = zeroes(&mut self.row_ends, height + 1);
        for &Cell { x, y } in &self.cells {
            columns[usize::from(x)] += 1;
            rows[usize::from(y)] += 1;
        }
        self.by_column.resize(animals.len(), [0; 2]);
        distribute(&self.cells, &mut self.by_column, columns, |place, cell| {
            (cell.x.into(), [place, cell.y.into()])
        });
        self.places.resize(animals.len(), 0);
        distribute(
            &self.by_column,
            &mut self.places,
            rows,
            |_, &[place, row]| (row as usize, place),
        );
    }

    /// The animals of one row, from left to right.
    pub fn row(&self, y: u16, animals: &[Body]) -> impl Iterator<Item = Body> {
        let places = &self.places[row_range(&self.row_ends, y)];
        places.iter().map(|&place| animals[place as usize])
    }
}

/// The range of row `y`, given where each row ends.
pub fn row_range(row_ends: &[u32], y: u16) -> Range<usize> {
    let end = |y: u16| row_ends[usize::from(y)] as usize;
    y.checked_sub(1).map_or(0, end)..end(y)
}

fn zeroes(counts: &mut Vec<u32>, length: u16) -> &mut [u32] {
    counts.clear();
    counts.resize(length.into(), 0);
    counts
}

/// One pass of a counting sort. `entry` gives an item's key and what to store for it. `counts`
/// holds how many have each key, and is left with where each key's entries end.
///
/// Where a store goes depends here on a load. A processor that may not read ahead of such a store,
/// as in most virtual machines, would wait at each; so a batch's loads all come before its stores.
fn distribute<T, E: Copy>(
    from: &[T],
    to: &mut [E],
    counts: &mut [u32],
    entry: impl Fn(u32, &T) -> (usize, E),
) {
    let mut total = 0;
    for count in &mut *counts {
        total += std::mem::replace(count, total);
    }
    let mut claim = |key: usize| {
        counts[key] += 1;
        counts[key] as usize - 1
    };
    let (batches, rest) = from.as_chunks::<BATCH>();
    for (first, [a, b, c, d]) in (0..).step_by(BATCH).zip(batches) {
        let (a, b) = (entry(first, a), entry(first + 1, b));
        let (c, d) = (entry(first + 2, c), entry(first + 3, d));
        let places = [claim(a.0), claim(b.0), claim(c.0), claim(d.0)];
        (to[places[0]], to[places[1]], to[places[2]], to[places[3]]) = (a.1, b.1, c.1, d.1);
    }
    for (place, item) in ((from.len() - rest.len()) as u32..).zip(rest) {
        let (key, stored) = entry(place, item);
        to[claim(key)] = stored;
    }
}
