//! Draws what lies flat: grass, snow or sand, and on it the water, the roads and the litter.

use igroteka_sdk::prelude::*;

use super::palette::palette;
use super::{AREA, cell_rng, random_offset, roads, water};
use crate::rules::{Battle, Cell, Ground, Land, Map};

const PATCHES: usize = 26;
const LITTER_SHARE: f64 = 0.5;
const LITTER_KINDS: u8 = 4;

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

/// A smooth shore cuts the corners of dry cells, so a tower by the water gets ground of its own.
pub fn draw_footings(battle: &Battle, canvas: &mut Canvas) {
    const FOOTING: Rect = Rect::new(-30.0, -2.0, 60.0, 34.0);
    let (map, colour) = (battle.map(), palette(battle.map().scene).ground);
    let is_wet = |cell: &Cell| map.land.ground(*cell).is_some_and(Ground::is_wet);
    for tower in battle.towers() {
        if tower.cell.neighbours().iter().any(is_wet) {
            (canvas.rounded(FOOTING.shifted(tower.cell.centre()), 17.0)).fill(colour);
        }
    }
}

fn draw_litter(map: &Map, canvas: &mut Canvas) {
    let scene = map.scene.name();
    for cell in Land::cells() {
        let mut rng = cell_rng(cell);
        let is_littered = rng.random_bool(LITTER_SHARE);
        let (name, reach) = match map.land.ground(cell) {
            Some(Ground::Tree) => (format!("{scene}-bush"), 24.0),
            _ if !is_littered => continue,
            Some(Ground::Water) => (format!("{scene}-water"), 8.0),
            Some(Ground::Free) => {
                let kind = rng.random_range(1..=LITTER_KINDS);
                (format!("{scene}-litter-{kind}"), 20.0)
            }
            _ => continue,
        };
        canvas.sprite(
            name,
            cell.centre() + random_offset(&mut rng, Vec2::splat(reach)),
        );
    }
}
