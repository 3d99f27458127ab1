//! Open ground: its patches and litter, and the flowers, leaves and snow that come and go on it.

use igroteka_sdk::prelude::*;

use super::contour::Weights;
use super::look::Climate;
use super::map::{Map, pick};
use super::season::Quarter;
use super::{Scenery, draw_faded, town};
use crate::rules::{Cell, Ground};
use crate::view::scene::to_ground;

/// Each spacing is the side, in pixels, of a square that holds one such thing on average.
const PATCH_SPACING: f32 = 210.0;
const LITTER_SPACING: f32 = 72.0;
const FLOWER_SPACING: f32 = 135.0;
const SNOW_SPACING: f32 = 105.0;
const PATCH_OPACITY: f32 = 0.13;
/// Flowers and snow keep to where the blur of the obstacles is less than this.
const WILDEST: f32 = 0.02;

pub fn add(map: &Map, scenery: &mut Scenery) {
    let rng = &mut map.rng("meadow");
    let shades = [Rgba::hex(map.look.patches), Rgba::WHITE];
    for (index, at) in map.scatter(PATCH_SPACING, rng).into_iter().enumerate() {
        let (shade, scale) = (
            shades[usize::from(index % 3 == 2)],
            rng.random_range(0.9..1.6),
        );
        scenery.add_flat(move |canvas| {
            let patch = canvas.sprite("patch", at).tint(shade);
            patch.scale(scale).opacity(PATCH_OPACITY);
        });
    }
    for at in map.scatter(LITTER_SPACING, rng) {
        let name = pick(map.look.litter, rng);
        scenery.add_flat(move |canvas| _ = canvas.sprite(name, at));
    }
    let wild = Weights::of(&map.cells(|ground| ground != Ground::Wood));
    let is_clear = |&at: &Vec2| {
        wild.at(at) < WILDEST && !town::is_street(map, Cell::containing(to_ground(at)))
    };
    for at in map
        .scatter(FLOWER_SPACING, rng)
        .into_iter()
        .filter(is_clear)
    {
        add_flowers(map, at, rng, scenery);
    }
    for at in map.scatter(SNOW_SPACING, rng).into_iter().filter(is_clear) {
        add_snow(map, at, rng, scenery);
    }
}

fn add_flowers(map: &Map, at: Vec2, rng: &mut Rng, scenery: &mut Scenery) {
    let Some(&name) = map.look.flowers.choose(rng) else {
        return;
    };
    let (lead, sheds) = (rng.random(), map.look.climate == Climate::Temperate);
    scenery.add_surface(move |canvas, moment| {
        let season = moment.season.ahead(lead);
        let bloom = season.share(Quarter::Spring) + season.share(Quarter::Summer);
        if !moment.has_track(Cell::containing(to_ground(at))) {
            draw_faded(canvas, name, at, bloom);
        }
        if sheds {
            draw_faded(
                canvas,
                "land/fallen-leaves",
                at,
                season.share(Quarter::Autumn),
            );
        }
    });
}

fn add_snow(map: &Map, at: Vec2, rng: &mut Rng, scenery: &mut Scenery) {
    const THAWING_SHARE: f64 = 0.5;
    let drift = pick(&["land/drift-1", "land/drift-2"], rng);
    let (name, quarter) = match map.look.climate {
        Climate::Warm => return,
        Climate::Temperate => (drift, Quarter::Winter),
        Climate::Frozen if rng.random_bool(THAWING_SHARE) => ("land/thaw", Quarter::Summer),
        Climate::Frozen => return scenery.add_flat(move |canvas| _ = canvas.sprite(drift, at)),
    };
    let lead = rng.random();
    scenery.add_surface(move |canvas, moment| {
        draw_faded(canvas, name, at, moment.season.ahead(lead).share(quarter));
    });
}
