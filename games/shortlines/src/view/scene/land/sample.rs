//! A corner of each land with a line through it, small enough for a card.

use std::collections::BTreeMap;

use igroteka_sdk::prelude::*;

use super::look::Look;
use super::map::Map;
use super::season::Season;
use super::{Moment, Rails, Scenery, middle};
use crate::rules::{Cell, Ground, Land, Piece};
use crate::view::scene::{Depths, HALF_CELL, Pose, draw_piece};

const SIZE: Vec2 = vec2(256.0, 160.0);
/// One of the scales at which the host draws a layer without stretching it.
const SCALE: f32 = std::f32::consts::FRAC_1_SQRT_2;
/// The cell in the middle of a layout. The line runs through it, from west to east.
const MIDDLE: Cell = Cell { x: 0, y: 0 };
const REACH: i16 = 4;
/// From that cell to the middle of the picture.
const FOCUS: Vec2 = vec2(10.0, -22.0);
/// The vehicles' distances from the middle, in cells, with the locomotive first.
const VEHICLES: [f32; 4] = [1.3, 0.63, -0.04, -0.71];

/// The time of year, and the rows of cells from north to south. `=` is a bridge and `)` a tunnel;
/// the other signs are those of a scenario's map.
fn layout(land: Land) -> (f32, [&'static str; 9]) {
    match land {
        Land::Meadow => (
            0.1,
            [
                ".........",
                "...tt....",
                "...tttt..",
                "....tt...",
                ".........",
                ".........",
                "...oo....",
                "...oo....",
                ".........",
            ],
        ),
        Land::River => (
            0.4,
            [
                "...~~....",
                "...~~.t..",
                "...~~.tt.",
                "...~~....",
                "...==....",
                "...~~....",
                "...~~....",
                "...~~....",
                "...~~....",
            ],
        ),
        Land::Pass => (
            0.4,
            [
                "^^^^^^^..",
                "^^^^^^^..",
                "^^^^^^t..",
                "^^^^^....",
                ")))......",
                "^^^......",
                "^^^.t....",
                "^^.......",
                ".........",
            ],
        ),
        Land::Lakes => (
            0.7,
            [
                "..~~~~~..",
                "..~~~~~..",
                ".t~~~~~t.",
                "..~~~~...",
                "...===...",
                "...~~~...",
                "..~~~~...",
                "..~~~~...",
                ".........",
            ],
        ),
        Land::Canyon => (
            0.4,
            [
                "..~~~^^..",
                "..~~~^^..",
                "..~~~.^t.",
                "..~~~....",
                "..===....",
                "..~~~....",
                "..~~~.t..",
                "..~~~....",
                "..~~~....",
            ],
        ),
        Land::Market => (
            0.4,
            [
                ".#######.",
                ".#######.",
                "..######.",
                ".........",
                ".........",
                ".........",
                ".#######.",
                ".#######.",
                ".........",
            ],
        ),
        Land::Harvest => (
            0.45,
            [
                ".wwwwww..",
                ".wwwwww..",
                ".wwwwww..",
                ".wwwwww..",
                ".........",
                ".ww.www..",
                ".ww.www..",
                ".ww.www..",
                ".........",
            ],
        ),
        Land::Coast => (
            0.4,
            [
                "..~~~~~~~",
                "..~~~~~~~",
                ".t~~~~~~~",
                "..~~~~~~~",
                "...======",
                "...~~~~~~",
                "..t.~~~~~",
                "....~~~~~",
                ".....~~~~",
            ],
        ),
        Land::Winter => (
            0.9,
            [
                "^^^^^^^..",
                "^^^^^^^..",
                "^^^^^tt..",
                "^^^.t....",
                ")))......",
                "^^^......",
                "^^.~~~~..",
                "...~~~~..",
                ".........",
            ],
        ),
        Land::City => (
            0.4,
            [
                "..##.##..",
                ".###.###.",
                ".###.###.",
                ".###.###.",
                ".........",
                "~~~~~~~~~",
                "~~~~~~~~~",
                "~~~~~~~~~",
                ".........",
            ],
        ),
    }
}

fn map(land: Land) -> Map {
    let mut wild = BTreeMap::new();
    let mut open = Vec::new();
    for (y, row) in (-REACH..).zip(layout(land).1) {
        for (x, sign) in (-REACH..).zip(row.chars()) {
            let ground = match sign {
                't' => Ground::Wood,
                'o' => Ground::Pond,
                '~' => Ground::Water,
                '^' => Ground::Rock,
                '#' => Ground::Houses,
                'w' => Ground::Crops,
                '=' => Ground::Bridge(Piece::EastWest),
                ')' => Ground::Tunnel(Piece::EastWest),
                _ => {
                    open.push(Cell { x, y });
                    continue;
                }
            };
            wild.insert(Cell { x, y }, ground);
        }
    }
    Map {
        land,
        look: Look::of(land),
        area: Rect::around(middle(MIDDLE) + FOCUS, SIZE),
        wild,
        open: open.into_iter().collect(),
        seed: land as u64,
    }
}

/// A still picture about the origin. `draw_vehicle` is given each vehicle's place in the train.
pub fn draw_sample(
    canvas: &mut Canvas,
    land: Land,
    draw_vehicle: impl Fn(&mut Canvas, usize, Pose),
) {
    thread_local! {
        static SAMPLES: [(Map, Scenery); Land::ALL.len()] = Land::ALL.map(|land| {
            let map = map(land);
            let scenery = Scenery::new(&map);
            (map, scenery)
        });
    }
    let moment = Moment {
        ticks: 0,
        season: Season(layout(land).0),
        rails: Rails::Straight(MIDDLE.y),
    };
    let draw = |canvas: &mut Canvas, map: &Map, scenery: &Scenery| {
        scenery.draw_ground(moment, canvas);
        for cell in (-REACH..=REACH).map(|x| Cell { x, ..MIDDLE }) {
            if !matches!(map.ground(cell), Ground::Tunnel(_)) {
                draw_piece(canvas, Piece::EastWest, middle(cell));
            }
        }
        let (mut depths, draw_vehicle) = (Depths::default(), &draw_vehicle);
        for (place, along) in VEHICLES.into_iter().enumerate() {
            let (at, heading) = (middle(MIDDLE) + HALF_CELL * along, Vec2::X);
            depths.add(at.y, move |canvas| {
                draw_vehicle(canvas, place, Pose { at, heading })
            });
        }
        scenery.draw_standing(moment, depths, canvas);
    };
    SAMPLES.with(|samples| {
        let (map, scenery) = &samples[land as usize];
        canvas.group(-map.area.centre(), 1.0, |canvas| {
            let picture = canvas.layer(map.area, |canvas| draw(canvas, map, scenery));
            picture.scale(SCALE);
        });
    });
}
