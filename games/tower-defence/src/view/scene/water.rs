//! Ponds and rivers. The squares of a map's wet cells become one smooth, uneven shore.

use std::collections::BTreeSet;

use igroteka_sdk::prelude::*;

use super::palette::Palette;
use super::{AREA, cell_rng, random_offset};
use crate::rules::{Cell, Ground, Land, Map};
use crate::view::style::INK;

/// Columns and rows to the next cell. A walk along a shore has the water on its right.
type Heading = (i16, i16);

/// Water at the edge of the map runs on for this many cells, out of sight.
const BEYOND: i16 = 2;
const SMOOTHINGS: usize = 2;
const UNEVENNESS: Vec2 = vec2(5.0, 5.0);
/// The water takes this share of the way from a dry cell's corner to its middle.
const CORNER_CUT: f32 = 0.2;
const BANK_WIDTH: f32 = 12.0;
const FOAM_WIDTH: f32 = 5.0;
const DEPTHS_STRAY: Vec2 = vec2(8.0, 30.0);
const REEDS_SHARE: f64 = 0.3;

pub fn draw(map: &Map, palette: &Palette, canvas: &mut Canvas) {
    let mut shores = shores(&map.land);
    // An island goes over its lake, and a pond on the island over that.
    shores.sort_by(|a, b| area(b).abs().total_cmp(&area(a).abs()));
    for shore in &shores {
        let smooth = smoothed(shore);
        let outline = || smooth.iter().copied();
        let (bank, is_island) = (palette.ground.mix(INK, 0.3), area(shore) < 0.0);
        let (wide, inside, narrow) = match is_island {
            true => (palette.foam, palette.ground, bank),
            false => (bank, palette.water, palette.foam),
        };
        canvas.polygon(outline()).outline(BANK_WIDTH, wide);
        canvas
            .polygon(outline())
            .fill(inside)
            .outline(FOAM_WIDTH, narrow);
    }
    let is_open = |cell: &Cell| cell.neighbours().iter().all(|&it| is_wet(&map.land, it));
    for cell in map.land.all(Ground::Water).filter(is_open) {
        let at = cell.centre() + random_offset(&mut cell_rng(cell), DEPTHS_STRAY);
        let depth = canvas
            .sprite("patch", at)
            .tint(palette.water.mix(INK, 0.25));
        depth.scale(0.6).opacity(0.45);
    }
    for &point in shores.iter().flatten().filter(|&&it| AREA.contains(it)) {
        if Rng::seed_from_u64(point.element_product() as u64).random_bool(REEDS_SHARE) {
            canvas.sprite(format!("{}-shore", map.scene.name()), point);
        }
    }
}

fn is_wet(land: &Land, cell: Cell) -> bool {
    let nearest = Cell {
        column: cell.column.clamp(0, Land::COLUMNS as i16 - 1),
        row: cell.row.clamp(0, Land::ROWS as i16 - 1),
    };
    let beyond = ((cell.column - nearest.column).abs()).max((cell.row - nearest.row).abs());
    beyond <= BEYOND && land.ground(nearest).is_some_and(Ground::is_wet)
}

/// Each closed shore, as a point near the middle of every cell side that it runs along, and one
/// near every corner of dry land, so that no tower or tree stands in the water.
fn shores(land: &Land) -> Vec<Vec<Vec2>> {
    let rows = -BEYOND..Land::ROWS as i16 + BEYOND;
    let row =
        |row| (-BEYOND..Land::COLUMNS as i16 + BEYOND).map(move |column| Cell { column, row });
    let sides = (rows.flat_map(row).filter(|&cell| is_wet(land, cell)))
        .flat_map(|cell| [(1, 0), (0, 1), (-1, 0), (0, -1)].map(|heading| (cell, heading)));
    let is_shore = |&(cell, (x, y)): &(Cell, Heading)| !is_wet(land, cell.shifted(y, -x));
    let mut unwalked = BTreeSet::from_iter(sides.filter(is_shore));
    let mut shores = Vec::new();
    while let Some(&(mut side)) = unwalked.first() {
        let mut shore = Vec::new();
        while unwalked.remove(&side) {
            let (cell, (x, y)) = side;
            let landward = vec2(y.into(), (-x).into()) * Cell::SIDE / 2.0;
            let mut rng = cell_rng(cell.shifted(3 * x, 5 * y));
            shore.push(cell.centre() + landward + random_offset(&mut rng, UNEVENNESS));
            side = next_side(land, side);
            if side.1 == (y, -x) {
                let ahead = vec2(x.into(), y.into()) * Cell::SIDE / 2.0;
                shore.push(cell.centre() + (landward + ahead).lerp(2.0 * landward, CORNER_CUT));
            }
        }
        shores.push(shore);
    }
    shores
}

/// Turns left if there is water that way, goes straight on if it can, and else turns right.
fn next_side(land: &Land, (cell, (x, y)): (Cell, Heading)) -> (Cell, Heading) {
    let (ahead, ahead_left) = (cell.shifted(x, y), cell.shifted(x + y, y - x));
    match (is_wet(land, ahead_left), is_wet(land, ahead)) {
        (true, _) => (ahead_left, (y, -x)),
        (false, true) => (ahead, (x, y)),
        (false, false) => (cell, (-y, x)),
    }
}

fn legs(shore: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    (shore.iter().copied()).zip(shore.iter().copied().cycle().skip(1))
}

/// The signed area inside a shore: negative for an island, which is walked the other way round.
fn area(shore: &[Vec2]) -> f32 {
    legs(shore).map(|(from, to)| from.perp_dot(to) / 2.0).sum()
}

fn smoothed(shore: &[Vec2]) -> Vec<Vec2> {
    (0..SMOOTHINGS).fold(shore.to_vec(), |it, _| cut_corners(&it))
}

/// One round of Chaikin's smoothing.
fn cut_corners(shore: &[Vec2]) -> Vec<Vec2> {
    let cut = |(from, to): (Vec2, Vec2)| [from.lerp(to, 0.25), from.lerp(to, 0.75)];
    legs(shore).flat_map(cut).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::MapFile;

    #[test]
    fn no_shore_of_the_campaign_comes_under_a_tower() {
        const TOWER_BASE: f32 = 25.0;
        for file in crate::ASSETS.levels() {
            let map = MapFile::parse(&file).unwrap().without_addons().clone();
            let points = Vec::from_iter(shores(&map.land).iter().flat_map(|it| smoothed(it)));
            for site in map.land.all(Ground::Free) {
                let is_clear = |point: &Vec2| point.distance(site.centre()) > TOWER_BASE;
                assert!(points.iter().all(is_clear), "{site:?} on {}", file.name());
            }
        }
    }
}
