//! Trees and bushes, which blossom, turn and shed their leaves.

use igroteka_sdk::prelude::*;

use super::contour::Blur;
use super::look::Climate;
use super::map::{Map, pick, somewhere_in};
use super::season::{Change, QUARTERS, Quarter};
use super::{Moment, Scenery};
use crate::rules::{Cell, Ground, Side};

/// The offsets of a cell's two trees, each with the side on which it could hide track.
const PLACES: [(Vec2, Side); 2] = [
    (vec2(-13.0, 1.0), Side::West),
    (vec2(12.0, 5.0), Side::North),
];
const BUSH_SHARE: f64 = 0.15;
/// The blur's level at the edge of each patch of shade under the trees.
const FLOORS: [f32; 2] = [0.36, 0.55];
const FLOOR_OPACITY: f32 = 0.2;
const BROADLEAVES: [&str; 5] = ["tree-1", "tree-2", "tree-3", "bush-1", "bush-2"];
const FIRS: [&str; 2] = ["tree-4", "tree-5"];

pub fn add(map: &Map, mill: Option<Cell>, scenery: &mut Scenery) {
    let cells = map.cells(|ground| ground == Ground::Wood);
    let (blur, shade) = (Blur::of(&cells, 3.0), Rgba::hex(map.look.patches));
    for floor in FLOORS.map(|level| blur.outline(level, 0.0)) {
        scenery.add_flat(move |canvas| floor.fill(canvas, shade.faded(FLOOR_OPACITY)));
    }
    let (rng, climate) = (&mut map.rng("woods"), map.look.climate);
    for cell in cells.into_iter().filter(|&cell| Some(cell) != mill) {
        for (place, side) in PLACES {
            let at = somewhere_in(cell, 0.12, rng) + place;
            let bush = pick(map.look.bushes, rng);
            let tree = match rng.random_bool(BUSH_SHARE) {
                true => bush,
                false => pick(map.look.trees, rng),
            };
            let behind = [
                cell.neighbour(side),
                Cell::at(cell.column(), cell.row() - 2),
            ];
            let lead = rng.random();
            scenery.add_standing(at.y, move |canvas, moment| {
                // A tree would hide the trains on a track just behind it, so a bush takes its place.
                let is_in_the_way = behind.into_iter().any(|it| moment.has_track(it));
                let plant = if is_in_the_way { bush } else { tree };
                let Change { from, to, progress } = moment.season.ahead(lead).change(&QUARTERS);
                let [from, to] = [from, to].map(|it| sprite_suffix(plant, climate, it, lead));
                Change { from, to, progress }.draw(|suffix, opacity| {
                    canvas.sprite([plant, suffix].concat(), at).opacity(opacity);
                });
                if plant != bush && climate == Climate::Temperate && BROADLEAVES.contains(&plant) {
                    draw_falling_leaf(canvas, moment, at, lead);
                }
            });
        }
    }
}

/// What follows a plant's name in the name of its sprite for this quarter.
fn sprite_suffix(plant: &str, climate: Climate, quarter: Quarter, lead: f32) -> &'static str {
    /// In the frozen land, only the trees with more of a lead lose their snow in summer.
    const THAWING_LEAD: f32 = 0.55;
    let quarter = match (climate, quarter) {
        (Climate::Warm, Quarter::Winter) => Quarter::Autumn,
        (Climate::Frozen, Quarter::Summer) if lead > THAWING_LEAD => Quarter::Summer,
        (Climate::Frozen, _) => Quarter::Winter,
        _ => quarter,
    };
    let is_broadleaf = BROADLEAVES.contains(&plant);
    match quarter {
        Quarter::Spring if is_broadleaf => "-spring",
        Quarter::Autumn if is_broadleaf => "-autumn",
        Quarter::Winter if is_broadleaf || FIRS.contains(&plant) => "-winter",
        _ => "",
    }
}

/// A petal in spring, and a leaf in autumn.
fn draw_falling_leaf(canvas: &mut Canvas, moment: Moment, tree: Vec2, lead: f32) {
    const KINDS: [(Quarter, Rgba); 2] = [
        (Quarter::Spring, Rgba::hex(0xffe2ec)),
        (Quarter::Autumn, Rgba::hex(0xe08a34)),
    ];
    const FALL: [Vec2; 2] = [vec2(4.0, -26.0), vec2(52.0, 16.0)];
    const FALL_TICKS: u32 = 260;
    const FLUTTER: Vec2 = vec2(5.0, 2.0);
    const FLUTTER_TICKS: u32 = 70;
    let (fallen, flutter) = (
        moment.cycle(FALL_TICKS, lead),
        moment.turn(FLUTTER_TICKS, lead),
    );
    let at = tree + FALL[0].lerp(FALL[1], fallen) + flutter * FLUTTER;
    for (quarter, colour) in KINDS {
        let opacity = moment.season.ahead(lead).share(quarter) * ease::out(1.0 - fallen);
        if opacity > 0.0 {
            let leaf = canvas.sprite("land/leaf", at).tint(colour);
            leaf.mirrored(flutter.y > 0.0).opacity(opacity);
        }
    }
}
