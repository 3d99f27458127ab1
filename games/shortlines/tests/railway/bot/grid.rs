//! A value for each cell. The bots look cells up too often for a map.

use std::ops::{Index, IndexMut};

use shortlines::rules::{Cell, Field};

/// The field's rows and columns, and one more all round.
const ROWS: usize = Field::LAST_ROW as usize + 3;
const CELLS_A_ROW: usize = Field::LAST_COLUMN as usize + 2;

pub struct Grid<T>([[T; CELLS_A_ROW]; ROWS]);

impl<T: Copy + Default> Default for Grid<T> {
    fn default() -> Self {
        Self([[T::default(); CELLS_A_ROW]; ROWS])
    }
}

/// A row has a cell in every other column.
fn place(cell: Cell) -> (usize, usize) {
    let (row, column) = (cell.x + cell.y, cell.x - cell.y);
    let column = column + Field::LAST_COLUMN + 1;
    ((row + 1) as usize, column as usize / 2)
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        let (row, column) = place(cell);
        &self.0[row][column]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        let (row, column) = place(cell);
        &mut self.0[row][column]
    }
}
