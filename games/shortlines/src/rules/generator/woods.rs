//! The two or three woods and the pond, which every land has.

use std::ops::RangeInclusive;

use igroteka_sdk::prelude::*;

use super::terrain::Terrain;
use crate::rules::{Cell, Field, Ground, Land};

const WOODS: RangeInclusive<usize> = 2..=3;
/// The least distance, in cells, between two woods or a wood and the pond. A line fits between.
const GAP: f32 = 2.5;
const RAGGEDNESS: f32 = 1.1;

/// Adds the woods and the pond, or gives `None` if there is no room. They are smaller in lands that
/// have other obstacles too.
pub fn plant(terrain: &mut Terrain, land: Land) -> Option<()> {
    let (wood_cells, pond_cells) = match land {
        Land::Meadow => (11..=17, 6..=9),
        _ => (5..=9, 4..=5),
    };
    for _ in 0..terrain.rng.random_range(WOODS) {
        grow(terrain, Ground::Wood, wood_cells.clone())?;
    }
    grow(terrain, Ground::Pond, pond_cells)
}

/// Adds a roundish patch away from the others.
fn grow(terrain: &mut Terrain, ground: Ground, cells: RangeInclusive<usize>) -> Option<()> {
    let cells = terrain.rng.random_range(cells);
    let shuns = |other: Ground| match other {
        Ground::Wood | Ground::Pond => true,
        Ground::Water => ground == Ground::Pond,
        _ => false,
    };
    let shunned = Vec::from_iter(terrain.field.wild().filter(|&(_, other)| shuns(other)));
    let is_free = |cell: &Cell| {
        let is_far = |(other, _): &(Cell, _)| other.centre().distance(cell.centre()) > GAP;
        terrain.is_free(*cell)
            && (1..Field::LAST_ROW).contains(&cell.row())
            && shunned.iter().all(is_far)
    };
    let free = Vec::from_iter(Field::cells().filter(is_free));
    let heart = *free.choose(terrain.rng)?;
    let mut patch = vec![heart];
    while patch.len() < cells {
        let rim = patch.iter().flat_map(|cell| cell.neighbours());
        let rim = rim.filter(|cell| free.contains(cell) && !patch.contains(cell));
        let ranked = rim.map(|cell| {
            let distance = cell.centre().distance(heart.centre());
            (distance + terrain.rng.random_range(0.0..RAGGEDNESS), cell)
        });
        patch.push(ranked.min_by(|a, b| a.0.total_cmp(&b.0))?.1);
    }
    (terrain.field.wild).extend(patch.iter().map(|&cell| (cell, ground)));
    Some(())
}
