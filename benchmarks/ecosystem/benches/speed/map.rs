//! A square map whose lakes are of one size however large it is, so that worlds differ only in scale.

use std::fmt::{self, Display, Write};

use krabmaga::rand::{Rng, SeedableRng};
use krabmaga::rand_pcg::Pcg64Mcg;

const WATER_PERCENT: usize = 37;
/// Cells between the random heights that the relief is drawn through.
const LAKE_SPAN: usize = 12;

pub struct Map {
    pub side: usize,
    water: Vec<bool>,
}

impl Map {
    pub fn with_lakes(side: usize, seed: u64) -> Self {
        let heights = relief(side, seed);
        let flooded = heights.len() * WATER_PERCENT / 100;
        let level = *heights.clone().select_nth_unstable(flooded).1;
        let water = heights.into_iter().map(|height| height < level).collect();
        Self { side, water }
    }

    pub fn is_water(&self, x: usize, y: usize) -> bool {
        self.water[y * self.side + x]
    }
}

/// The rows, as a world file has them.
impl Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for row in self.water.chunks(self.side) {
            for &water in row {
                f.write_char(if water { '~' } else { '.' })?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}

fn relief(side: usize, seed: u64) -> Vec<u8> {
    let mut rng = Pcg64Mcg::seed_from_u64(seed);
    let knots_a_side = side / LAKE_SPAN + 2;
    let knots: Vec<u8> = (0..knots_a_side.pow(2)).map(|_| rng.random()).collect();
    let blend = |from: usize, to: usize, cell: usize| {
        let along = cell % LAKE_SPAN;
        (from * (LAKE_SPAN - along) + to * along) / LAKE_SPAN
    };
    (0..side * side)
        .map(|cell| {
            let (x, y) = (cell % side, cell / side);
            let [above, below] = [y / LAKE_SPAN, y / LAKE_SPAN + 1].map(|row| {
                let left = row * knots_a_side + x / LAKE_SPAN;
                blend(knots[left].into(), knots[left + 1].into(), x)
            });
            blend(above, below, y) as u8
        })
        .collect()
}
