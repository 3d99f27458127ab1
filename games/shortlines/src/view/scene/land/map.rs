//! The cells that scenery is made from, and random numbers that are always the same for them.

use std::collections::{BTreeMap, BTreeSet};

use igroteka_sdk::prelude::*;

use super::look::Look;
use crate::rules::{Cell, Field, Ground, Land, Side};
use crate::view::scene::to_screen;

/// Water and rock go on for this many rows beyond the field, which is off the screen.
const ROWS_BEYOND: i16 = 8;

pub struct Map {
    pub land: Land,
    pub look: Look,
    /// The part of the screen that the scenery covers.
    pub area: Rect,
    /// Every cell that is not meadow.
    pub wild: BTreeMap<Cell, Ground>,
    /// The meadow that is not reserved for any station.
    pub open: BTreeSet<Cell>,
    pub seed: u64,
}

/// A generator that is the same every time for this cell of this field, so that scenery need not be
/// saved.
pub fn cell_rng(field: &Field, cell: Cell) -> Rng {
    Rng::seed_from_u64(mix(seed(field), cell))
}

fn seed(field: &Field) -> u64 {
    (field.sites.iter().map(|site| site.end().cell)).fold(0, mix)
}

fn mix(seed: u64, cell: Cell) -> u64 {
    let mix = |seed: u64, number: i16| seed.wrapping_mul(131).wrapping_add(number as u64);
    [cell.x, cell.y].into_iter().fold(seed, mix)
}

/// A point on the screen, up to `reach` cells each way from the cell's centre.
pub fn somewhere_in(cell: Cell, reach: f32, rng: &mut Rng) -> Vec2 {
    let [x, y] = [(); 2].map(|()| rng.random_range(-reach..reach));
    to_screen(cell.centre() + vec2(x, y)).round()
}

/// Any one of a list that is not empty.
pub fn pick<T: Copy>(list: &[T], rng: &mut Rng) -> T {
    list[rng.random_range(..list.len())]
}

impl Map {
    pub fn of(field: &Field) -> Self {
        let is_open = |&cell: &Cell| {
            field.ground(cell) == Ground::Meadow && !field.sites.iter().any(|it| it.keeps(cell))
        };
        let mut map = Self {
            land: field.land,
            look: Look::of(field.land),
            area: SCREEN,
            wild: field.wild().collect(),
            open: Field::cells().filter(is_open).collect(),
            seed: seed(field),
        };
        map.continue_beyond(0, -1);
        map.continue_beyond(Field::LAST_ROW, 1);
        map
    }

    /// Keeps only the cells that can show in this part of the screen.
    pub fn cropped(mut self, area: Rect) -> Self {
        /// A shore or a mountain reaches about this many pixels from its cell.
        const MARGIN: f32 = 64.0;
        let can_show = |cell: &Cell| area.inset(-MARGIN).contains(to_screen(cell.centre()));
        self.wild.retain(|cell, _| can_show(cell));
        self.open.retain(can_show);
        Self { area, ..self }
    }

    /// Repeats the water and rock of the last two rows, from the `edge` row `outwards`.
    fn continue_beyond(&mut self, edge: i16, outwards: i16) {
        let lasting = |column: i16, row: i16| match self.ground(Cell::at(column, row)) {
            Ground::Water | Ground::Bridge(_) => Some(Ground::Water),
            Ground::Rock | Ground::Tunnel(_) => Some(Ground::Rock),
            _ => None,
        };
        let mut beyond = Vec::new();
        for row in (1..=ROWS_BEYOND).map(|step| edge + step * outwards) {
            let columns = -Field::SHED_COLUMN..=Field::SHED_COLUMN;
            for column in columns.filter(|column| (column + row) % 2 == 0) {
                let ground = match (row - edge) % 2 {
                    0 => lasting(column, edge),
                    _ => match [column - 1, column + 1].map(|it| lasting(it, edge)) {
                        [left, right] if left == right => left,
                        sides => lasting(column, edge - outwards)
                            .filter(|&inner| sides.contains(&Some(inner))),
                    },
                };
                beyond.extend(ground.map(|ground| (Cell::at(column, row), ground)));
            }
        }
        self.wild.extend(beyond);
    }

    pub fn ground(&self, cell: Cell) -> Ground {
        self.wild.get(&cell).copied().unwrap_or(Ground::Meadow)
    }

    pub fn cells(&self, wanted: impl Fn(Ground) -> bool) -> Vec<Cell> {
        let found = self.wild.iter().filter(|&(_, &ground)| wanted(ground));
        found.map(|(&cell, _)| cell).collect()
    }

    /// A separate generator for each `purpose`, so that one part of the scenery does not affect
    /// another.
    pub fn rng(&self, purpose: &str) -> Rng {
        let mix = |seed: u64, letter: u8| seed.wrapping_mul(31).wrapping_add(letter.into());
        Rng::seed_from_u64(purpose.bytes().fold(self.seed, mix))
    }

    /// Whether something tall in this cell could never hide a train.
    pub fn has_room_behind(&self, cell: Cell) -> bool {
        let (north, west) = (cell.neighbour(Side::North), cell.neighbour(Side::West));
        let takes_track = |it: Cell| {
            matches!(
                self.ground(it),
                Ground::Meadow | Ground::Bridge(_) | Ground::Tunnel(_)
            )
        };
        ![north, west, north.neighbour(Side::West)]
            .into_iter()
            .any(takes_track)
    }

    /// Points all over the picture, one for each square of this side on average.
    pub fn scatter(&self, spacing: f32, rng: &mut Rng) -> Vec<Vec2> {
        let count = (self.area.size().element_product() / spacing.powi(2)) as usize;
        let point = |_| self.area.corner() + self.area.size() * vec2(rng.random(), rng.random());
        (0..count).map(point).map(Vec2::round).collect()
    }
}
