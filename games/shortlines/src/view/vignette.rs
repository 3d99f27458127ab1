//! Small scenes, for the cards of the levels and of "How to play".

use igroteka_sdk::prelude::*;

use super::scene::Model::{
    Boxcar, Coach, Crane, ExpressEngine, Flatcar, FreightEngine, Hopper, Tank,
};
use super::scene::{self, Model, Pose};
use super::style;
use crate::rules::{Colour, Era, Piece};

/// From a cell to its eastern neighbour, and to its northern.
pub const EAST: Vec2 = scene::HALF_CELL;
pub const NORTH: Vec2 = vec2(EAST.x, -EAST.y);

const FREIGHT: [Model; 4] = [FreightEngine, Hopper, Boxcar, Tank];
const PASSENGER: [Model; 4] = [ExpressEngine, Coach, Coach, Coach];
/// The middle of a level's line, which leaves the upper right for what stands beside it.
const LINE: Vec2 = vec2(-6.0, 3.0);
const WAYSIDE: [Vec2; 2] = [vec2(22.0, -16.0), vec2(56.0, -4.0)];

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

/// What is new in a level, about the origin.
pub fn draw_level(canvas: &mut Canvas, level: u32) {
    let train = |canvas: &mut Canvas, models, to: Colour| {
        draw_train(canvas, LINE, models, [style::paint(to); 2])
    };
    let [near, far] = WAYSIDE;
    match level {
        1 => train(canvas, FREIGHT, Colour::Blue),
        2 => train(canvas, PASSENGER, Colour::Red),
        3 => {
            let (models, damage) = ([FreightEngine, Flatcar, Crane, Flatcar], LINE + EAST * 1.6);
            draw_train(canvas, LINE, models, [style::paint(None); 2]);
            canvas.sprite("damage", damage);
            canvas.sprite("warning", damage + NORTH * 0.3 - EAST.with_x(0.0));
        }
        4 => {
            let paint = style::paint(Colour::Orange);
            let engine = scene::flashing(paint, canvas.ticks());
            draw_train(canvas, LINE, PASSENGER, [engine, paint]);
            canvas.sprite("medal", far.with_y(near.y)).scale(0.45);
        }
        5 => draw_junction(canvas),
        6 => {
            for (at, colour) in WAYSIDE.into_iter().zip([Colour::Red, Colour::Blue]) {
                canvas.sprite("stall", at);
                canvas.sprite("stall-awning", at).tint(style::paint(colour));
            }
            train(
                canvas,
                [FreightEngine, Boxcar, Boxcar, Boxcar],
                Colour::Green,
            );
        }
        7 => {
            for at in WAYSIDE {
                canvas.sprite("haystack", at);
            }
            train(
                canvas,
                [FreightEngine, Hopper, Hopper, Hopper],
                Colour::Brown,
            );
        }
        8 => {
            canvas.sprite("beach", near.midpoint(far));
            train(canvas, PASSENGER, Colour::LightBlue);
        }
        9 | 10 => {
            let (back, front) = (LINE + NORTH * 0.5, LINE - NORTH * 0.25);
            let second = if level == 9 { PASSENGER } else { FREIGHT };
            draw_train(canvas, back, second, [style::paint(Colour::Blue); 2]);
            draw_train(canvas, front, PASSENGER, [style::paint(Colour::Red); 2]);
            if level == 10 {
                for (at, to) in WAYSIDE.into_iter().zip([Colour::Green, Colour::Orange]) {
                    scene::draw_flag(canvas, Some(to), at + NORTH * 0.3);
                }
            }
        }
        _ => draw_ring(canvas),
    }
}

fn draw_junction(canvas: &mut Canvas) {
    for (piece, at) in [
        (Piece::EastWest, LINE - EAST),
        (Piece::EastWest, LINE),
        (Piece::EastWest, LINE + EAST),
        (Piece::NorthSouth, LINE + NORTH),
    ] {
        scene::draw_piece(canvas, piece, at);
    }
    scene::draw_setting(canvas, Piece::WestNorth, LINE);
    canvas.sprite("signal-green", LINE + EAST + NORTH * 0.5);
    let pose = Pose {
        at: LINE - EAST,
        heading: Vec2::X,
    };
    scene::draw_vehicle(
        canvas,
        Era::Steam,
        FreightEngine,
        style::paint(Colour::Orange),
        pose,
    );
}

/// A line without an end.
fn draw_ring(canvas: &mut Canvas) {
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
