//! The picture of a map and of all that is on it, in the rules' own coordinates.

mod creatures;
mod ground;
mod palette;
mod roads;
mod scenery;
mod spells;
mod towers;
mod water;

pub use creatures::TO_BODY;
use igroteka_sdk::canvas::Depths;
use igroteka_sdk::prelude::*;
pub use towers::{Pose, TO_CENTRE_TOWER, draw_range, draw_ring, draw_tower};

use crate::rules::{Battle, Cell, Land, Map};

/// The whole of a map.
pub const AREA: Rect = Rect::new(
    0.0,
    0.0,
    Land::COLUMNS as f32 * Cell::SIDE,
    Land::ROWS as f32 * Cell::SIDE,
);

/// A generator seeded by the cell, so that scenery looks the same every time without being saved.
fn cell_rng(cell: Cell) -> Rng {
    Rng::seed_from_u64((cell.row * Land::COLUMNS as i16 + cell.column) as u64)
}

/// A random offset of up to `reach` each way, in whole pixels.
fn random_offset(rng: &mut Rng, reach: Vec2) -> Vec2 {
    (reach * vec2(rng.random_range(-1.0..1.0), rng.random_range(-1.0..1.0))).round()
}

pub fn draw_ground(battle: &Battle, canvas: &mut Canvas) {
    canvas.layer(AREA, |canvas| ground::draw(battle.map(), canvas));
}

pub fn draw_standing(battle: &Battle, canvas: &mut Canvas) {
    let mut depths = Depths::default();
    scenery::add(battle.map(), battle.towers(), &mut depths);
    towers::add(battle, &mut depths);
    creatures::add(battle, &mut depths);
    depths.draw(canvas);
    towers::draw_charges(battle, canvas);
    creatures::draw_health(battle, canvas);
    towers::draw_missiles(battle, canvas);
    spells::draw_meteors(battle, canvas);
}

/// The empty map, shrunk to the width of `frame`.
pub fn draw_miniature(map: &Map, frame: Rect, canvas: &mut Canvas) {
    canvas.group(frame.centre() - AREA.centre(), 1.0, |canvas| {
        let picture = canvas.layer(AREA, |canvas| {
            let mut depths = Depths::default();
            ground::draw(map, canvas);
            scenery::add(map, &[], &mut depths);
            depths.draw(canvas);
        });
        picture.scale(frame.width / AREA.width);
    });
}
