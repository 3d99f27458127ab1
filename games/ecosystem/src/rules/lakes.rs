//! Makes a shoreline from a seed: a rolling height field, flooded to a level.

use igroteka_sdk::prelude::*;

use super::seed::derive_seed;
use super::{Medium, Terrain};

/// The distance between hills, on a map with room for it.
const HILL_SPACING: u16 = 14;
/// The weight of the finer relief that roughens the shores.
const ROUGHNESS: f32 = 0.3;
/// The weight of the broad relief that gives even the largest map a few great lakes.
const SWEEP: f32 = 0.6;

impl Terrain {
    /// A map of which the share `water`, to the nearest cell, is water.
    pub fn with_lakes(width: u16, height: u16, water: f64, seed: u64) -> Self {
        let mut rng = Rng::seed_from_u64(derive_seed(seed, 0, "lakes"));
        let spacing = (width.max(height) / 3).clamp(2, HILL_SPACING);
        let spacings = [
            spacing.max(width.max(height) / 5),
            spacing,
            spacing.div_ceil(3),
        ];
        let [basins, hills, bumps] = spacings.map(|it| Relief::new(width, height, it, &mut rng));
        let level_at = |x, y| {
            let height = hills
                .at(x, y)
                .lerp(bumps.at(x, y), ROUGHNESS)
                .lerp(basins.at(x, y), SWEEP);
            (height * f32::from(u16::MAX)) as u16
        };
        let levels =
            Vec::from_iter((0..height).flat_map(|y| (0..width).map(move |x| level_at(x, y))));

        // How many cells of each level are flooded: all below the water line, some at it, none
        // above.
        let mut flooded = vec![0_usize; usize::from(u16::MAX) + 1];
        levels
            .iter()
            .for_each(|&level| flooded[usize::from(level)] += 1);
        let mut left = (levels.len() as f64 * water).round() as usize;
        for count in &mut flooded {
            *count = left.min(*count);
            left -= *count;
        }
        let media = levels
            .iter()
            .map(|&level| match &mut flooded[usize::from(level)] {
                0 => Medium::Land,
                count => {
                    *count -= 1;
                    Medium::Water
                }
            });
        Self::new(width, height, media)
    }
}

/// Random heights at the corners of a grid, and smooth slopes between them.
struct Relief {
    spacing: u16,
    columns: usize,
    corners: Vec<f32>,
}

impl Relief {
    fn new(width: u16, height: u16, spacing: u16, rng: &mut Rng) -> Self {
        let [columns, rows] = [width, height].map(|side| usize::from(side / spacing) + 2);
        let corners = (0..columns * rows).map(|_| rng.random()).collect();
        Self {
            spacing,
            columns,
            corners,
        }
    }

    fn at(&self, x: u16, y: u16) -> f32 {
        let [(column, across), (row, down)] = [x, y].map(|it| {
            let share = f32::from(it % self.spacing) / f32::from(self.spacing);
            (
                usize::from(it / self.spacing),
                share * share * (3.0 - 2.0 * share),
            )
        });
        let along = |row: usize| {
            let left = row * self.columns + column;
            self.corners[left].lerp(self.corners[left + 1], across)
        };
        along(row).lerp(along(row + 1), down)
    }
}
