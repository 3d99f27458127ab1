//! The ground of one level: what lies in each cell, and the sites of the stations.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use igroteka_sdk::prelude::*;
use pathfinding::prelude::bfs_reach;

use super::{Cell, Gate, Land, Leg, Piece, Side};

pub const STUB_CELLS: RangeInclusive<usize> = 2..=3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Field {
    /// A generated field has six: the left bank from the top, then the right.
    pub sites: Vec<Site>,
    /// Every cell between the two banks that is not meadow or a stub.
    pub(super) wild: BTreeMap<Cell, Ground>,
    /// Decides how the field looks, and which obstacles it was generated with.
    #[serde(default)]
    pub land: Land,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ground {
    /// Open ground, whatever it looks like.
    Meadow,
    Wood,
    Pond,
    /// The ground of the site with this index, which is kept for it from the start.
    Town(usize),
    Stub(usize),
    Outside,
    /// A river, a lake or the sea.
    Water,
    Rock,
    Houses,
    Crops,
    /// Only this straight piece can be laid on a bridge, or in a tunnel.
    Bridge(Piece),
    Tunnel(Piece),
}

/// A side of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Bank {
    Left,
    Right,
}

/// Where a station stands, or will.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Site {
    pub bank: Bank,
    /// The cell into which trains vanish.
    pub shed: Cell,
    /// From the shed outwards.
    pub stub: Vec<Leg>,
}

impl Field {
    /// Columns run this far to either side of the middle.
    pub const LAST_COLUMN: i16 = 19;
    pub const LAST_ROW: i16 = 28;
    /// From this column outwards the ground belongs to the stations. The banks are far enough apart
    /// that any line between them is long enough to have a block.
    pub const SHED_COLUMN: i16 = 15;

    pub fn cells() -> impl Iterator<Item = Cell> {
        (0..=Self::LAST_ROW).flat_map(|row| {
            (-Self::LAST_COLUMN..=Self::LAST_COLUMN)
                .filter(move |column| (column + row) % 2 == 0)
                .map(move |column| Cell::at(column, row))
        })
    }

    pub fn ground(&self, cell: Cell) -> Ground {
        let from_middle = cell.column().saturating_abs();
        if from_middle > Self::LAST_COLUMN || !(0..=Self::LAST_ROW).contains(&cell.row()) {
            return Ground::Outside;
        }
        if from_middle >= Self::SHED_COLUMN {
            let distance = |site: &Site| site.shed.centre().distance_squared(cell.centre()) as u32;
            let nearest = (0..self.sites.len()).min_by_key(|&site| distance(&self.sites[site]));
            return nearest.map_or(Ground::Outside, Ground::Town);
        }
        let has_cell = |site: &Site| site.stub.iter().any(|leg| leg.cell() == cell);
        match self.sites.iter().position(has_cell) {
            Some(site) => Ground::Stub(site),
            None => self.wild.get(&cell).copied().unwrap_or(Ground::Meadow),
        }
    }

    pub fn wild(&self) -> impl Iterator<Item = (Cell, Ground)> {
        self.wild.iter().map(|(&cell, &ground)| (cell, ground))
    }

    /// Whether track can join every pair of stations without the `closed` cell, and without the
    /// ground that is kept for the others.
    pub(super) fn joins_every_site(&self, closed: Option<Cell>) -> bool {
        let reach = |site: &Site| {
            let is_open = |cell: Cell| {
                let is_kept = |other: &Site| other != site && other.keeps(cell);
                Some(cell) != closed && !self.sites.iter().any(is_kept)
            };
            let walk = |&cell: &Cell| {
                let gates = Side::ALL.map(|side| cell.gate(side)).into_iter();
                let gates = gates.filter(|&it| self.admits(it) && self.admits(it.across()));
                gates.map(|it| it.across().cell).filter(|&it| is_open(it))
            };
            BTreeSet::from_iter(bfs_reach(site.end().cell, walk))
        };
        let reaches = Vec::from_iter(self.sites.iter().map(reach));
        (reaches.iter()).all(|one| reaches.iter().all(|other| !one.is_disjoint(other)))
    }

    /// Whether any piece may be laid from this gate.
    fn admits(&self, gate: Gate) -> bool {
        match self.ground(gate.cell) {
            Ground::Bridge(piece) | Ground::Tunnel(piece) => piece.sides().contains(&gate.side),
            ground => ground == Ground::Meadow,
        }
    }
}

impl Bank {
    /// −1 for the left and 1 for the right.
    pub fn sign(self) -> i16 {
        match self {
            Self::Left => -1,
            Self::Right => 1,
        }
    }

    /// The side of a shed that has the door, which faces the player.
    pub fn door(self) -> Side {
        match self {
            Self::Left => Side::East,
            Self::Right => Side::South,
        }
    }
}

impl Site {
    /// Whether the cell is kept free until the station appears. These are all the cells that its
    /// stub or the cell beyond could be in, so they do not give the stub's place away.
    pub fn keeps(&self, cell: Cell) -> bool {
        let first = self.mouth().cell;
        let inland =
            i32::from(self.bank.sign()) * (i32::from(first.column()) - i32::from(cell.column()));
        let sideways = i32::from(cell.row()) - i32::from(first.row());
        inland <= *STUB_CELLS.end() as i32 && sideways.abs() <= inland
    }

    /// The way out of the shed, onto the stub.
    pub fn mouth(&self) -> Gate {
        self.shed.gate(self.bank.door()).across()
    }

    /// The stub's free end, as the way into the meadow.
    pub fn end(&self) -> Gate {
        self.stub.last().map_or(self.mouth(), |leg| leg.onward())
    }
}
