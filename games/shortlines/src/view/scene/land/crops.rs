//! Hedged fields, in which crops come up, ripen and are cut.

use std::collections::BTreeSet;

use igroteka_sdk::prelude::*;
use pathfinding::prelude::bfs_reach;

use super::look::Climate;
use super::map::Map;
use super::season::Quarter;
use super::{Scenery, draw_faded, middle};
use crate::rules::{Cell, Ground, Side};
use crate::view::scene::to_screen;

/// The sprites of a crop, each with the share of the year at which it appears.
type Crop = [(f32, &'static str); 5];

const WHEAT: Crop = [
    (0.1, "land/grain-green"),
    (0.3, "land/grain-ripe"),
    (0.66, STUBBLE),
    (0.87, PLOUGHED),
    (0.96, "land/shoots"),
];
/// Sown in autumn, so that some fields are green when the year begins.
const WINTER_WHEAT: Crop = [
    (0.18, "land/grain-ripe"),
    (0.54, STUBBLE),
    (0.76, PLOUGHED),
    (0.82, "land/shoots"),
    (0.96, "land/grain-green"),
];
const SUNFLOWERS: Crop = [
    (0.08, "land/leaves"),
    (0.26, "land/sunflowers"),
    (0.72, STUBBLE),
    (0.87, PLOUGHED),
    (0.96, "land/shoots"),
];
const PUMPKINS: Crop = [
    (0.42, "land/pumpkins"),
    (0.78, "land/leaves"),
    (0.84, PLOUGHED),
    (0.92, "land/shoots"),
    (0.96, "land/leaves"),
];
const ROTATION: [Crop; 5] = [WINTER_WHEAT, SUNFLOWERS, WHEAT, PUMPKINS, WHEAT];
const STUBBLE: &str = "land/stubble";
/// The soil itself is always there, so this has no sprite.
const PLOUGHED: &str = "";
/// From a cell's middle to its hedge, in cells.
const HEDGE: f32 = 0.45;
const HAYSTACK_SHARE: f64 = 0.22;
const HAYSTACK_SCALE: f32 = 0.707;

pub fn add(map: &Map, mill: Option<Cell>, scenery: &mut Scenery) {
    let rng = &mut map.rng("crops");
    let is_crop = |cell: &Cell| map.ground(*cell) == Ground::Crops;
    let mut unsown = BTreeSet::from_iter(map.cells(|ground| ground == Ground::Crops));
    let mut rotation = ROTATION.into_iter().cycle();
    while let (Some(&first), Some(crop)) = (unsown.first(), rotation.next()) {
        let field = bfs_reach(first, |it| it.neighbours().into_iter().filter(is_crop));
        let mut field = Vec::from_iter(field);
        field.sort_by_key(|cell| (cell.y, cell.x));
        for (order, &cell) in field.iter().enumerate() {
            unsown.remove(&cell);
            // The harvest sweeps over a field row by row.
            let lead = 1.0 - order as f32 / field.len() as f32;
            let has_stack = Some(cell) != mill && rng.random_bool(HAYSTACK_SHARE);
            add_crop(map, middle(cell), crop, lead, scenery);
            if has_stack {
                add_haystack(middle(cell), crop, lead, scenery);
            }
            for side in Side::ALL
                .into_iter()
                .filter(|&it| !is_crop(&cell.neighbour(it)))
            {
                let at = to_screen(cell.centre() + side.outward() * HEDGE);
                let is_turned = matches!(side, Side::East | Side::West);
                scenery.add_relief(at.y, move |canvas| {
                    canvas.sprite("land/hedge", at).mirrored(is_turned);
                });
            }
        }
    }
}

fn add_crop(map: &Map, at: Vec2, crop: Crop, lead: f32, scenery: &mut Scenery) {
    let climate = map.look.climate;
    scenery.add_flat(move |canvas| _ = canvas.sprite("land/soil", at));
    scenery.add_surface(move |canvas, moment| {
        let season = moment.season.ahead(lead);
        let snow = match climate {
            Climate::Temperate => season.share(Quarter::Winter),
            Climate::Warm => 0.0,
            Climate::Frozen => 1.0 - season.share(Quarter::Summer),
        };
        season.change(&crop).draw(|name, opacity| {
            if name != PLOUGHED {
                draw_faded(canvas, name, at, opacity);
            }
        });
        draw_faded(canvas, "land/furrow-snow", at, snow);
    });
}

/// Adds a haystack that stands for as long as the stubble does.
fn add_haystack(at: Vec2, crop: Crop, lead: f32, scenery: &mut Scenery) {
    scenery.add_standing(at.y, move |canvas, moment| {
        let change = moment.season.ahead(lead).change(&crop);
        change.draw(|name, opacity| {
            if name == STUBBLE {
                let stack = canvas.sprite("haystack", at);
                stack.scale(HAYSTACK_SCALE).opacity(opacity);
            }
        });
    });
}
