//! The map: which cells are land, and which water.

use serde::{Deserialize, Serialize};

use super::{Cell, Medium};

const WATER: u8 = 1;
/// This flag is set only during the movement phase.
const OBSTACLE: u8 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terrain {
    width: u16,
    height: u16,
    /// A byte of flags for each cell, so that a step of a move is one load.
    #[serde(with = "serde_bytes")]
    cells: Vec<u8>,
}

impl Terrain {
    pub const LONGEST_SIDE: u16 = 4096;
    /// How many cells ahead a move looks at a time.
    pub(super) const SIGHT: i32 = 2;

    /// `media` runs row by row, and must fill the map.
    pub fn new(width: u16, height: u16, media: impl IntoIterator<Item = Medium>) -> Self {
        let cells = media.into_iter().map(flags).collect();
        Self {
            width,
            height,
            cells,
        }
    }

    pub fn is_valid(&self) -> bool {
        let sides = 1..=Self::LONGEST_SIDE;
        sides.contains(&self.width)
            && sides.contains(&self.height)
            && self.cells.len() == usize::from(self.width) * usize::from(self.height)
            && self.cells.iter().all(|&cell| cell <= WATER)
    }

    pub fn width(&self) -> u16 {
        self.width
    }

    pub fn height(&self) -> u16 {
        self.height
    }

    pub fn area(&self) -> usize {
        self.cells.len()
    }

    /// The cell at these coordinates, if they are on the map.
    pub fn cell(&self, x: i32, y: i32) -> Option<Cell> {
        let cell = Cell::new(x.try_into().ok()?, y.try_into().ok()?);
        self.contains(cell).then_some(cell)
    }

    pub fn contains(&self, cell: Cell) -> bool {
        cell.x < self.width && cell.y < self.height
    }

    /// The cells of one row.
    pub fn row(&self, y: u16) -> impl Iterator<Item = Cell> + use<> {
        (0..self.width).map(move |x| Cell::new(x, y))
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(|y| self.row(y))
    }

    /// A cell's index in `cells`.
    fn rank(&self, cell: Cell) -> usize {
        usize::from(cell.y) * usize::from(self.width) + usize::from(cell.x)
    }

    pub fn medium(&self, cell: Cell) -> Medium {
        match self.cells[self.rank(cell)] & WATER {
            0 => Medium::Land,
            _ => Medium::Water,
        }
    }

    /// Its character in world files and on the console.
    pub fn symbol(&self, cell: Cell) -> char {
        match self.medium(cell) {
            Medium::Land => '.',
            Medium::Water => '~',
        }
    }

    pub(super) fn set_medium(&mut self, cell: Cell, medium: Medium) {
        let rank = self.rank(cell);
        self.cells[rank] = flags(medium);
    }

    /// Looks at the next [`SIGHT`](Self::SIGHT) cells of a line, after the first `seen`, and gives
    /// the half steps to what first hinders a walk or a swim: a shore, which lies half a step short
    /// of its far cell, or an obstacle. With neither, the answer is further than anyone goes.
    ///
    /// `stride` leads from a cell's rank to that of the next on the line.
    pub(super) fn first_hindrance(&self, from: Cell, stride: i32, seen: i32) -> u32 {
        /// Indexed by the two cells' flags, with `WATER` set where the medium differs from the
        /// start's.
        const HALF_STEPS: [u32; 16] = [u32::MAX / 2, 1, 2, 1, 3, 1, 2, 1, 4, 1, 2, 1, 3, 1, 2, 1];
        let start = self.rank(from);
        let own = self.cells[start] & WATER;
        let flags = |step: i32| {
            let rank = start.wrapping_add_signed((stride * (seen + step)) as isize);
            // Past the edge any cell will do, since the move ends before it.
            self.cells[rank.min(self.cells.len() - 1)] ^ own
        };
        HALF_STEPS[usize::from(flags(1) | flags(2) << 2) % HALF_STEPS.len()]
    }

    pub(super) fn is_obstructed(&self, cell: Cell) -> bool {
        self.cells[self.rank(cell)] & OBSTACLE != 0
    }

    pub(super) fn set_obstructed(&mut self, cell: Cell, obstructed: bool) {
        let rank = self.rank(cell);
        self.cells[rank] = self.cells[rank] & WATER | if obstructed { OBSTACLE } else { 0 };
    }
}

fn flags(medium: Medium) -> u8 {
    match medium {
        Medium::Land => 0,
        Medium::Water => WATER,
    }
}
