//! Small scenes, for the cards of the levels and of "How to play".

use igroteka_sdk::prelude::*;

use super::scene::Model::{Boxcar, Coach, ExpressEngine, FreightEngine, Hopper, Tank};
use super::scene::{self, Model, Pose};
use super::style;
use crate::rules::{Colour, Era, Land, Piece};

/// From a cell to its eastern neighbour, and to its northern.
pub const EAST: Vec2 = scene::HALF_CELL;
pub const NORTH: Vec2 = vec2(EAST.x, -EAST.y);

const FREIGHT: [Model; 4] = [FreightEngine, Hopper, Boxcar, Tank];
const PASSENGER: [Model; 4] = [ExpressEngine, Coach, Coach, Coach];

/// A train of four on a straight line that runs to the lower right.
pub fn draw_train(canvas: &mut Canvas, middle: Vec2, models: [Model; 4], paints: [Rgba; 2]) {
    for cell in [-1.5, -0.5, 0.5, 1.5] {
        scene::draw_piece(canvas, Piece::EastWest, middle + EAST * cell);
    }
    for (place, model) in models.into_iter().enumerate().rev() {
        let pose = Pose {
            at: middle + EAST * (0.6 - place as f32 * 2.0 / 3.0),
            heading: Vec2::X,
        };
        scene::draw_vehicle(canvas, Era::Steam, model, paints[place.min(1)], pose);
    }
}

/// A level's land with a train of its era, about the origin.
pub fn draw_level(canvas: &mut Canvas, level: u32) {
    let Some(&land) = Land::ALL.get(level.wrapping_sub(1) as usize) else {
        return draw_ring(canvas);
    };
    let era = match level {
        ..=2 => Era::Pioneer,
        3..=5 => Era::Steam,
        6..=8 => Era::Diesel,
        _ => Era::Electric,
    };
    let (models, to) = match land {
        Land::Meadow | Land::Canyon => (FREIGHT, Colour::Blue),
        Land::River | Land::Winter => (PASSENGER, Colour::Red),
        Land::Pass | Land::Harvest => (FREIGHT, Colour::Red),
        Land::Lakes | Land::Coast => (PASSENGER, Colour::Orange),
        Land::Market => (FREIGHT, Colour::Green),
        Land::City => (PASSENGER, Colour::Blue),
    };
    scene::draw_sample(canvas, land, |canvas, place, pose| {
        scene::draw_vehicle(canvas, era, models[place], style::paint(to), pose);
    });
}

/// Draws the endless stage's picture: a ring of track.
fn draw_ring(canvas: &mut Canvas) {
    /// The four seasons, which also go round.
    const TREES: [(&str, Vec2); 4] = [
        ("tree-2-spring", vec2(-66.0, -12.0)),
        ("tree-1", vec2(-46.0, -24.0)),
        ("tree-3-autumn", vec2(46.0, -24.0)),
        ("tree-4-winter", vec2(66.0, -12.0)),
    ];
    for (name, at) in TREES {
        canvas.sprite(name, at).scale(0.6);
    }
    for (piece, at) in [
        (Piece::EastSouth, NORTH - EAST),
        (Piece::EastWest, NORTH),
        (Piece::SouthWest, NORTH + EAST),
        (Piece::NorthSouth, EAST),
        (Piece::WestNorth, EAST - NORTH),
        (Piece::EastWest, -NORTH),
        (Piece::NorthEast, -NORTH - EAST),
        (Piece::NorthSouth, -EAST),
    ] {
        scene::draw_piece(canvas, piece, at);
    }
    for (model, along) in [(Coach, -1.0 / 3.0), (ExpressEngine, 1.0 / 3.0)] {
        let pose = Pose {
            at: EAST * along - NORTH,
            heading: Vec2::X,
        };
        scene::draw_vehicle(canvas, Era::Steam, model, style::paint(Colour::Green), pose);
    }
}
