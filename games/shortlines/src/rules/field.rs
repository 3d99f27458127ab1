//! The land of one level: woods, a pond, and the sites of the six stations.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use igroteka_sdk::prelude::*;
use pathfinding::prelude::bfs_reach;

use super::{Cell, Gate, Leg, Side};

/// The row of each bank's three sheds is one of each pair.
const SHED_ROWS: [[i16; 2]; 3] = [[3, 5], [13, 15], [23, 25]];
const STUB_CELLS: RangeInclusive<usize> = 2..=3;
const WOODS: RangeInclusive<usize> = 2..=3;
const WOOD_CELLS: RangeInclusive<usize> = 11..=17;
const POND_CELLS: RangeInclusive<usize> = 6..=9;
/// Woods and pond keep to the middle columns, clear of every stub's end.
const WILD_COLUMNS: i16 = 9;
/// The least distance, in cells, between two woods or a wood and the pond. A line fits between.
const WILD_GAP: f32 = 2.5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Field {
    /// The left bank from the top, then the right.
    pub sites: [Site; 6],
    /// The woods and the pond.
    pub(super) wild: BTreeMap<Cell, Ground>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ground {
    Meadow,
    Wood,
    Pond,
    /// The ground of the site with this index, which is kept for it from the start.
    Town(usize),
    Stub(usize),
    Outside,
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
    /// From here outwards the ground is the stations'. Between the two banks there is room for a
    /// section with a block, however it winds.
    pub const SHED_COLUMN: i16 = 15;

    pub fn generate(rng: &mut Rng) -> Self {
        loop {
            let sites = std::array::from_fn(|index| Site::generate(index, rng));
            let mut field = Self {
                sites,
                wild: BTreeMap::new(),
            };
            let woods = std::iter::repeat_n((Ground::Wood, WOOD_CELLS), rng.random_range(WOODS));
            let mut patches = woods.chain([(Ground::Pond, POND_CELLS)]);
            if patches.all(|(ground, cells)| field.grow(ground, rng.random_range(cells), rng))
                && field.joins_every_site()
            {
                return field;
            }
        }
    }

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

    /// Adds a roundish patch away from the others. Returns whether there was room for it.
    fn grow(&mut self, ground: Ground, cells: usize, rng: &mut Rng) -> bool {
        const RAGGEDNESS: f32 = 1.1;
        let is_free = |cell: &Cell| {
            let is_far = |other: &Cell| other.centre().distance(cell.centre()) > WILD_GAP;
            cell.column().abs() <= WILD_COLUMNS
                && (1..Self::LAST_ROW).contains(&cell.row())
                && self.wild.keys().all(is_far)
        };
        let free = Vec::from_iter(Self::cells().filter(is_free));
        let Some(&heart) = free.choose(rng) else {
            return false;
        };
        let mut patch = vec![heart];
        while patch.len() < cells {
            let rim = patch.iter().flat_map(|cell| cell.neighbours());
            let rim = rim.filter(|cell| free.contains(cell) && !patch.contains(cell));
            let ranked = rim.map(|cell| {
                let distance = cell.centre().distance(heart.centre());
                (distance + rng.random_range(0.0..RAGGEDNESS), cell)
            });
            match ranked.min_by(|a, b| a.0.total_cmp(&b.0)) {
                Some((_, cell)) => patch.push(cell),
                None => return false,
            }
        }
        self.wild.extend(patch.iter().map(|&cell| (cell, ground)));
        true
    }

    /// Track can turn in any cell, so it goes wherever one can walk. The cell before a stub is
    /// that station's own: a line through it would leave the station only one way out.
    fn joins_every_site(&self) -> bool {
        let forecourts = self.sites.each_ref().map(|site| site.end().cell);
        forecourts.iter().all(|&start| {
            let walk = |&cell: &Cell| {
                let leads_on = cell == start || !forecourts.contains(&cell);
                let neighbours = cell.neighbours().into_iter();
                neighbours.filter(move |&next| leads_on && self.ground(next) == Ground::Meadow)
            };
            let reached = Vec::from_iter(bfs_reach(start, walk));
            forecourts.iter().all(|cell| reached.contains(cell))
        })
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
    fn generate(index: usize, rng: &mut Rng) -> Self {
        let bank = [Bank::Left, Bank::Right][index / SHED_ROWS.len()];
        let row = SHED_ROWS[index % SHED_ROWS.len()][rng.random_range(0..2)];
        let mut site = Self {
            bank,
            shed: Cell::at(bank.sign() * Field::SHED_COLUMN, row),
            stub: Vec::new(),
        };
        for _ in 0..rng.random_range(STUB_CELLS) {
            let leads_inland = |leg: &Leg| {
                let next = leg.onward().cell;
                next.column().abs() < leg.cell().column().abs() && next.row() < Field::LAST_ROW
            };
            let ways = Vec::from_iter(site.end().legs().filter(leads_inland));
            site.stub.extend(ways.choose(rng));
        }
        site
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
