//! The windmill, the watermill and the lighthouse.

use std::f32::consts::TAU;

use igroteka_sdk::prelude::*;

use super::map::Map;
use super::{Scenery, middle};
use crate::rules::{Cell, Ground, Land, Side};

/// A landmark keeps this far inside the picture, as a share of its height, to be clear of the bars.
const MARGIN: f32 = 0.1;
/// From the foot of the tallest landmark to its top.
const TOP: Vec2 = vec2(0.0, -58.0);

fn is_in_view(map: &Map, cell: Cell) -> bool {
    let view = map.area.inset(map.area.height * MARGIN);
    view.contains(middle(cell)) && view.contains(middle(cell) + TOP)
}

/// The windmill's cell: among crops, or else at the front of a wood.
pub fn windmill_site(map: &Map) -> Option<Cell> {
    if !matches!(map.land, Land::Meadow | Land::Harvest | Land::Market) {
        return None;
    }
    let sites = |wanted: Ground| {
        let cells = map.cells(|ground| ground == wanted).into_iter();
        cells.filter(|&it| map.has_room_behind(it) && is_in_view(map, it))
    };
    let from_middle = |&it: &Cell| middle(it).distance(map.area.centre()) as u32;
    (sites(Ground::Crops).min_by_key(from_middle))
        .or_else(|| sites(Ground::Wood).max_by_key(|it| it.row()))
}

/// The lighthouse stands out at sea and the watermill by a bank, as far from any bridge as can be.
pub fn water_site(map: &Map) -> Option<Cell> {
    let is_water = |cell: Cell| map.ground(cell) == Ground::Water;
    let suits = |cell: Cell| match map.land {
        Land::Coast => map.has_room_behind(cell) && cell.neighbours().into_iter().all(is_water),
        Land::River | Land::Lakes => {
            map.ground(cell.neighbour(Side::North)) == Ground::Meadow
                && is_water(cell.neighbour(Side::South))
        }
        _ => false,
    };
    let bridges = map.cells(|ground| matches!(ground, Ground::Bridge(_)));
    let from_bridges = |&cell: &Cell| {
        let distances = bridges
            .iter()
            .map(|&it| middle(it).distance(middle(cell)) as u32);
        distances.min()
    };
    let cells = map.cells(|ground| ground == Ground::Water).into_iter();
    (cells.filter(|&it| suits(it) && is_in_view(map, it))).max_by_key(from_bridges)
}

pub fn add(map: &Map, windmill: Option<Cell>, scenery: &mut Scenery) {
    if let Some(cell) = windmill {
        add_windmill(middle(cell), scenery);
    }
    match (water_site(map), map.land) {
        (Some(cell), Land::Coast) => add_lighthouse(middle(cell), scenery),
        (Some(cell), _) => add_watermill(middle(cell), scenery),
        (None, _) => {}
    }
}

fn add_windmill(at: Vec2, scenery: &mut Scenery) {
    const HUB: Vec2 = vec2(-2.0, -33.0);
    const TURN_TICKS: u32 = 520;
    scenery.add_standing(at.y, move |canvas, moment| {
        canvas.sprite("land/windmill", at);
        let sails = canvas.sprite("land/sails", at + HUB);
        sails.angle(moment.cycle(TURN_TICKS, 0.1) * TAU);
    });
}

fn add_watermill(at: Vec2, scenery: &mut Scenery) {
    const AXLE: Vec2 = vec2(-12.0, 3.0);
    const FRAME: Vec2 = vec2(32.0, 32.0);
    const FRAME_TICKS: u64 = 6;
    scenery.add_standing(at.y, move |canvas, moment| {
        canvas.sprite("land/watermill", at);
        let wheel = canvas.sprite("land/mill-wheel", at + AXLE);
        wheel.frame(moment.ticks / FRAME_TICKS, FRAME);
    });
}

fn add_lighthouse(at: Vec2, scenery: &mut Scenery) {
    const LAMP: Vec2 = vec2(0.0, -45.0);
    const TURN_TICKS: u32 = 480;
    /// The beam sweeps a circle over the sea, which is seen as flat as this.
    const SWEEP: Vec2 = vec2(1.0, 0.45);
    scenery.add_standing(at.y, move |canvas, moment| {
        let towards = moment.turn(TURN_TICKS, 0.5) * SWEEP;
        canvas.sprite("land/lighthouse", at);
        let beam = canvas.sprite("land/beam", at + LAMP);
        beam.angle(towards.to_angle()).opacity(towards.length());
    });
}
