//! From the ground to the screen and back.

use igroteka_sdk::glam::Vec3;
use igroteka_sdk::prelude::*;

/// Half the width and half the height of a cell's diamond.
pub const HALF_CELL: Vec2 = vec2(32.0, 20.0);
/// The height on the screen, in pixels, of something one cell tall.
const CELL_HEIGHT: f32 = 38.0;
/// Where the middle cell of the top row is.
const ORIGIN: Vec2 = SCREEN.at_top(90.0);

/// Every point on a line in this direction has the same place on the screen.
pub const TOWARDS_EYE: Vec3 = Vec3::new(1.0, 1.0, 2.0 * HALF_CELL.y / CELL_HEIGHT);

pub fn to_screen(ground: Vec2) -> Vec2 {
    ORIGIN + project(ground.extend(0.0))
}

pub fn to_ground(screen: Vec2) -> Vec2 {
    let Vec2 { x: column, y: row } = (screen - ORIGIN) / HALF_CELL;
    vec2(row + column, row - column) / 2.0
}

/// An offset in cells, with `z` upwards, as an offset on the screen.
pub fn project(Vec3 { x, y, z }: Vec3) -> Vec2 {
    vec2(x - y, x + y) * HALF_CELL - Vec2::Y * z * CELL_HEIGHT
}
