//! Draws what lies flat: grass, snow or sand, and on it the water, the roads and the litter.

use igroteka_sdk::prelude::*;

use super::{AREA, dice, nudge, roads, water};
use crate::rules::{Battle, Cell, Ground, Land, Map, Scene};

const PATCHES: usize = 26;
const LITTER_SHARE: f64 = 0.5;
const LITTER_KINDS: u8 = 4;

pub struct Palette {
    pub ground: Rgba,
    /// Lighter and darker than the ground.
    patches: [Rgba; 2],
    pub road: Rgba,
    pub water: Rgba,
    /// The colour of the water's edge.
    pub foam: Rgba,
    pub bridge: Rgba,
}

fn palette(scene: Scene) -> Palette {
    let [ground, light, dark, road, water, foam, bridge] = match scene {
        Scene::Meadow => [
            0x8fc25a, 0xaad46c, 0x74ad4c, 0xdcc08a, 0x62b8dc, 0xb8e0f0, 0xb9834e,
        ],
        Scene::Autumn => [
            0xc2b257, 0xd8c468, 0xb5923f, 0xb58a5a, 0x4f9aa0, 0xb0d2d4, 0x9a6a3e,
        ],
        Scene::Snow => [
            0xe6eef4, 0xffffff, 0xc6d8ea, 0xb9a894, 0x8fc6e6, 0xd8eef8, 0xa07850,
        ],
        Scene::Swamp => [
            0x7d9a58, 0x93ad62, 0x62834e, 0xa8946a, 0x3c6a6c, 0x7fae94, 0x8f7046,
        ],
        Scene::Desert => [
            0xe9c982, 0xf5dc9c, 0xdbb06a, 0xc49a62, 0x4fc0c8, 0xbdeae0, 0xa87444,
        ],
        Scene::Ash => [
            0x6b5d5c, 0x7f706c, 0x554849, 0xa08a78, 0xf0762b, 0xffc247, 0x8a8288,
        ],
    }
    .map(Rgba::hex);
    Palette {
        ground,
        patches: [light, dark],
        road,
        water,
        foam,
        bridge,
    }
}

pub fn draw(map: &Map, canvas: &mut Canvas) {
    let palette = palette(map.scene);
    canvas.rect(AREA).fill(palette.ground);
    let mut scatter = dice(Cell { column: 0, row: 0 });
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
        let mut dice = dice(cell);
        let is_littered = dice.random_bool(LITTER_SHARE);
        let (name, reach) = match map.land.ground(cell) {
            Some(Ground::Tree) => (format!("{scene}-bush"), 24.0),
            _ if !is_littered => continue,
            Some(Ground::Water) => (format!("{scene}-water"), 8.0),
            Some(Ground::Free) => {
                let kind = dice.random_range(1..=LITTER_KINDS);
                (format!("{scene}-litter-{kind}"), 20.0)
            }
            _ => continue,
        };
        canvas.sprite(name, cell.centre() + nudge(&mut dice, Vec2::splat(reach)));
    }
}
