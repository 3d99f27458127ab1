//! Draws what lies flat: grass, snow or sand, and on it the water, the roads and the litter.

use igroteka_sdk::prelude::*;

use super::palette::palette;
use super::{AREA, cell_rng, random_offset, roads, water};
use crate::rules::{Cell, Ground, Land, Map};

const PATCHES: usize = 26;
const LITTER_SHARE: f64 = 0.5;
const LITTER_KINDS: u8 = 4;
/// How far from the middle of its cell each kind of litter may lie.
const BUSH_STRAY: f32 = 24.0;
const FLOTSAM_STRAY: f32 = 8.0;
const LITTER_STRAY: f32 = 20.0;

pub fn draw(map: &Map, canvas: &mut Canvas) {
    let palette = palette(map.scene);
    canvas.rect(AREA).fill(palette.ground);
    let mut scatter = cell_rng(Cell { column: 0, row: 0 });
    for &tint in palette.patches.iter().cycle().take(PATCHES) {
        let at = AREA.size() * vec2(scatter.random(), scatter.random());
        let patch = canvas.sprite("patch", at).tint(tint);
        patch.scale(scatter.random_range(0.7..1.4)).opacity(0.7);
    }
    water::draw(map, &palette, canvas);
    roads::draw(map, &palette, canvas);
    draw_litter(map, canvas);
}

fn draw_litter(map: &Map, canvas: &mut Canvas) {
    let scene = map.scene.name();
    for cell in Land::cells() {
        let mut rng = cell_rng(cell);
        let is_littered = rng.random_bool(LITTER_SHARE);
        let (name, reach) = match map.land.ground(cell) {
            Some(Ground::Tree) => (format!("{scene}-bush"), BUSH_STRAY),
            _ if !is_littered => continue,
            Some(Ground::Water) => (format!("{scene}-water"), FLOTSAM_STRAY),
            Some(Ground::Free) => {
                let kind = rng.random_range(1..=LITTER_KINDS);
                (format!("{scene}-litter-{kind}"), LITTER_STRAY)
            }
            _ => continue,
        };
        canvas.sprite(
            name,
            cell.centre() + random_offset(&mut rng, Vec2::splat(reach)),
        );
    }
}
