//! Rock: the largest peaks or mesas that fit over it, and crags in the gaps between them.

use igroteka_sdk::prelude::*;
use igroteka_sdk::rand::seq::SliceRandom;

use super::contour::Blur;
use super::map::{Map, somewhere_in};
use super::{Scenery, middle, tunnels};
use crate::rules::{Ground, Land};
use crate::view::scene::HALF_CELL;

/// The number of sprites with each name.
const KINDS: u8 = 3;
const SCALES: [f32; 6] = [1.5, 1.3, 1.1, 0.95, 0.8, 0.68];
/// Half the size of the ground that a large sprite stands on.
const FOOT: Vec2 = vec2(56.0, 28.0);
/// Two large sprites may stand as close as this share of the sum of their base radii.
const CROWDING: f32 = 0.62;
/// A mountain may cover ground on which the blur is at least this.
const COVERABLE: f32 = 0.36;

struct Range {
    large: &'static str,
    small: &'static str,
    /// Points on the right half of a large sprite's outline.
    outline: [Vec2; 4],
    /// The ground's colour round the rock, and under it.
    scree: [u32; 2],
}

const ALPINE: Range = Range {
    large: "peak",
    small: "crag",
    outline: [
        vec2(0.0, -66.0),
        vec2(30.0, -38.0),
        vec2(54.0, 0.0),
        vec2(14.0, 22.0),
    ],
    scree: [0xb4bc94, 0x9c9a88],
};
const SNOWY: Range = Range {
    large: "snow-peak",
    small: "snow-crag",
    scree: [0xd2dce8, 0x9ea8b8],
    ..ALPINE
};
const DESERT: Range = Range {
    large: "mesa",
    small: "butte",
    outline: [
        vec2(0.0, -50.0),
        vec2(26.0, -40.0),
        vec2(48.0, 0.0),
        vec2(14.0, 24.0),
    ],
    scree: [0xe8bb86, 0xd49e6c],
};

pub fn add(map: &Map, scenery: &mut Scenery) {
    const SCREE_LEVELS: [f32; 2] = [0.32, 0.5];
    let range = match map.land {
        Land::Canyon => DESERT,
        Land::Winter => SNOWY,
        _ => ALPINE,
    };
    let cells = map.cells(|ground| matches!(ground, Ground::Rock | Ground::Tunnel(_)));
    let (blur, rng) = (Blur::of(&cells, 4.0), &mut map.rng("mountains"));
    for (level, colour) in SCREE_LEVELS.into_iter().zip(range.scree) {
        let outline = blur.outline(level, 0.0);
        scenery.add_flat(move |canvas| outline.fill(canvas, Rgba::hex(colour)));
    }
    let mut add = |name: &str, at: Vec2, scale: f32, rng: &mut Rng| {
        let name = format!("land/{name}-{}", rng.random_range(1..=KINDS));
        scenery.add_relief(at.y, move |canvas| {
            _ = canvas.sprite(&name, at).scale(scale)
        });
    };
    let portals = Vec::from_iter(tunnels::portals(map).map(|gate| gate.cell));
    let is_within = |offset: Vec2, scale: f32| (offset / FOOT).length() < scale;
    let places = cells
        .iter()
        .flat_map(|&it| [0.0, HALF_CELL.y].map(|y| middle(it) + Vec2::Y * y));
    let mut places = Vec::from_iter(places);
    places.shuffle(rng);
    let mut large: Vec<(Vec2, f32)> = Vec::new();
    for (scale, &at) in SCALES
        .into_iter()
        .flat_map(|it| places.iter().map(move |at| (it, at)))
    {
        let mut outline = range.outline.iter().flat_map(|&it| [it, it.with_x(-it.x)]);
        let is_crowded =
            |&(other, size): &(Vec2, f32)| is_within(other - at, (scale + size) * CROWDING);
        let covers = |portal: Vec2| {
            let summit = at + range.outline[0] * scale / 2.0;
            is_within(portal - at, scale) || is_within(portal - summit, scale)
        };
        if outline.all(|point| blur.at(at + point * scale) >= COVERABLE)
            && !large.iter().any(is_crowded)
            && !portals.iter().any(|&it| covers(middle(it)))
        {
            large.push((at, scale));
            add(range.large, at, scale, rng);
        }
    }
    for cell in cells.into_iter().filter(|it| !portals.contains(it)) {
        let at = somewhere_in(cell, 0.1, rng) + Vec2::Y * 3.0;
        if !large
            .iter()
            .any(|&(other, size)| is_within(other - at, size * 0.9))
        {
            add(range.small, at, rng.random_range(0.8..1.15), rng);
        }
    }
}
