//! Bridges: a deck that the track is drawn over, and a near parapet that trains pass behind.

use super::map::Map;
use super::{Scenery, draw_along, middle};
use crate::rules::Ground;
use crate::view::scene::{HALF_CELL, to_screen};

/// From the middle of the deck to a parapet, in cells.
const HALF_WIDTH: f32 = 0.38;

pub fn add(map: &Map, scenery: &mut Scenery) {
    for (&cell, &ground) in &map.wild {
        let Ground::Bridge(piece) = ground else {
            continue;
        };
        let (rail, foot) = (cell.rail(piece), middle(cell).y);
        let [deck, parapet] =
            ["bridge", "parapet"].map(|it| format!("land/{}-{it}", map.look.bridge));
        let in_front = foot + HALF_CELL.y;
        scenery.add_relief(foot, move |canvas| _ = draw_along(canvas, &deck, rail));
        scenery.add_standing(in_front, move |canvas, _| {
            _ = draw_along(canvas, &parapet, rail)
        });
        for side in piece.sides() {
            if map.ground(cell.neighbour(side)) == ground {
                continue;
            }
            let across = side.outward().perp().abs() * HALF_WIDTH;
            let [far, near] = [-across, across].map(|it| to_screen(cell.gate(side).point() + it));
            scenery.add_relief(in_front, move |canvas| {
                _ = canvas.sprite("land/pillar", far)
            });
            let foot = in_front.max(near.y + HALF_CELL.y / 2.0);
            scenery.add_standing(foot, move |canvas, _| {
                _ = canvas.sprite("land/pillar", near)
            });
        }
    }
}
