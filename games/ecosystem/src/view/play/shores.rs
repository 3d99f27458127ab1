//! Turns square cells into soft outlines, as a map-maker draws a coast.

use std::ops::Range;

use igroteka_sdk::glam::{IVec2, ivec2};
use igroteka_sdk::libm::sinf;
use igroteka_sdk::prelude::*;

/// The points by which a corner is rounded.
const ROUNDING: u32 = 4;
/// How far a line strays from the grid, in cells: never so far that a cell seems to change sides.
const WANDER: f32 = 0.075;

/// The border of a region or of a hole in one, as a list of the cells inside it, each with the side
/// along which the border runs.
pub struct Border {
    sides: Vec<(IVec2, IVec2)>,
}

/// Every border of the cells that are `inside`, within some columns and rows. Cells that touch at a
/// corner are joined, as they are for an animal.
pub fn borders([columns, rows]: [Range<i32>; 2], inside: impl Fn(IVec2) -> bool) -> Vec<Border> {
    let index = |cell: IVec2| {
        ((cell.y - rows.start) * columns.len() as i32 + cell.x - columns.start) as usize
    };
    let cells = || {
        rows.clone()
            .flat_map(|y| columns.clone().map(move |x| ivec2(x, y)))
    };
    let known = Vec::from_iter(cells().map(inside));
    let inside =
        |cell: IVec2| columns.contains(&cell.x) && rows.contains(&cell.y) && known[index(cell)];

    // Every border passes over the top of some cell.
    let mut passed = vec![false; known.len()];
    let mut borders = Vec::new();
    for start in cells().filter(|&cell| inside(cell) && !inside(cell + IVec2::NEG_Y)) {
        let (mut cell, mut side, mut sides) = (start, IVec2::NEG_Y, Vec::new());
        while side != IVec2::NEG_Y || !std::mem::replace(&mut passed[index(cell)], true) {
            sides.push((cell, side));
            let ahead = side.perp();
            (cell, side) = match (inside(cell + ahead + side), inside(cell + ahead)) {
                (true, _) => (cell + ahead + side, -ahead),
                (false, true) => (cell + ahead, side),
                (false, false) => (cell, ahead),
            };
        }
        if !sides.is_empty() {
            borders.push(Border { sides });
        }
    }
    borders
}

impl Border {
    /// How many cells the border encloses: positive round a region, and negative round a hole.
    pub fn area(&self) -> i32 {
        let strips = self
            .sides
            .iter()
            .map(|(cell, side)| side.x * (cell.x + side.x.max(0)));
        strips.sum()
    }

    /// A smooth line, in cells, that passes `reach` out from the middles of the cells inside.
    pub fn outline(&self, reach: f32) -> impl Iterator<Item = Vec2> {
        let count = self.sides.len();
        let point = move |index: usize| {
            let (cell, side) = self.sides[index % count];
            wander(cell.as_vec2() + 0.5 + side.as_vec2() * reach)
        };
        let points = Vec::from_iter((0..count + 2).map(point));
        (0..count).flat_map(move |index| {
            let corner = points[index + 1];
            let (from, to) = (
                points[index].midpoint(corner),
                corner.midpoint(points[index + 2]),
            );
            (0..ROUNDING).map(move |step| {
                let share = step as f32 / ROUNDING as f32;
                from.lerp(corner, share).lerp(corner.lerp(to, share), share)
            })
        })
    }
}

/// Bends the whole plane a little, so that no shore is straight and no two lines cross.
fn wander(point: Vec2) -> Vec2 {
    const RIPPLES: [[Vec2; 2]; 2] = [
        [vec2(0.9, 1.7), vec2(2.1, -0.6)],
        [vec2(1.6, 0.5), vec2(-0.8, 2.0)],
    ];
    let sway = |[first, second]: [Vec2; 2]| sinf(point.dot(first)) + sinf(point.dot(second));
    point + Vec2::from_array(RIPPLES.map(sway)) * WANDER
}

#[cfg(test)]
mod tests {
    use super::*;

    fn areas(rows: &[&str]) -> Vec<i32> {
        let inside = |cell: IVec2| rows[cell.y as usize].as_bytes()[cell.x as usize] == b'~';
        let window = [0..rows[0].len() as i32, 0..rows.len() as i32];
        borders(window, inside).iter().map(Border::area).collect()
    }

    #[test]
    fn a_lake_with_an_island_has_two_borders_that_turn_opposite_ways() {
        assert_eq!(areas(&["~~~~", "~..~", "~~~~"]), [12, -2]);
    }

    #[test]
    fn cells_that_touch_at_a_corner_are_one_lake() {
        assert_eq!(areas(&["~..~", ".~.."]), [2, 1]);
    }
}
