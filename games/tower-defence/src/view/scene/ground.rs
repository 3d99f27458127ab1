//! What lies flat: grass or snow, water, and the worn road.

use igroteka_sdk::prelude::*;

use super::{AREA, dice};
use crate::rules::{Cell, Ground, Land, Map, Scene};
use crate::view::style::INK;

const PATCHES: usize = 26;
const LITTER_SHARE: f64 = 0.5;
const LITTER_KINDS: u8 = 4;
const ROAD_WIDTH: f32 = 50.0;

struct Palette {
    ground: Rgba,
    /// Lighter and darker than the ground.
    patches: [Rgba; 2],
    road: Rgba,
    water: Rgba,
}

fn palette(scene: Scene) -> Palette {
    let [ground, light, dark, road, water] = match scene {
        Scene::Meadow => [0x8fc25a, 0xaad46c, 0x74ad4c, 0xdcc08a, 0x62b8dc],
        Scene::Autumn => [0xc2b257, 0xd8c468, 0xb5923f, 0xb58a5a, 0x4f9aa0],
        Scene::Snow => [0xe6eef4, 0xffffff, 0xc6d8ea, 0xb9a894, 0x8fc6e6],
    }
    .map(Rgba::hex);
    Palette {
        ground,
        patches: [light, dark],
        road,
        water,
    }
}

pub fn draw(map: &Map, canvas: &mut Canvas) {
    let (palette, scene) = (palette(map.scene), map.scene.name());
    canvas.rect(AREA).fill(palette.ground);
    let mut scatter = dice(Cell { column: 0, row: 0 });
    for &tint in palette.patches.iter().cycle().take(PATCHES) {
        let patch = canvas.sprite(
            "patch",
            AREA.size() * vec2(scatter.random(), scatter.random()),
        );
        patch
            .tint(tint)
            .scale(scatter.random_range(0.7..1.4))
            .opacity(0.7);
    }
    draw_water(&map.land, &palette, canvas);
    draw_road(map, &palette, canvas);
    for cell in Land::cells() {
        let mut dice = dice(cell);
        let (name, reach) = match map.land.ground(cell) {
            _ if !dice.random_bool(LITTER_SHARE) => continue,
            Some(Ground::Water) => (format!("{scene}-water"), 8.0),
            Some(Ground::Road) => ("pebbles".to_owned(), 9.0),
            Some(Ground::Free) => (
                format!("{scene}-litter-{}", dice.random_range(1..=LITTER_KINDS)),
                20.0,
            ),
            _ => continue,
        };
        let [x, y] = [(); 2].map(|()| dice.random_range(-reach..reach));
        canvas.sprite(name, (cell.centre() + vec2(x, y)).round());
    }
}

fn draw_water(land: &Land, palette: &Palette, canvas: &mut Canvas) {
    let is_water = |cell| land.ground(cell) == Some(Ground::Water);
    // From the bank inwards: each band's colour, and how far inside the cells' edges it begins.
    let bands = [
        (palette.ground.mix(INK, 0.3), 0.0),
        (palette.water.mix(Rgba::WHITE, 0.55), 3.0),
        (palette.water, 7.0),
        (palette.water.mix(INK, 0.1), 20.0),
    ];
    for (colour, inset) in bands {
        for cell in land.all(Ground::Water) {
            // Every block of up to two cells by two, so that neighbours run together.
            for (columns, rows) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
                let corners = [(columns, 0), (0, rows), (columns, rows)];
                if corners
                    .into_iter()
                    .all(|(x, y)| is_water(cell.shifted(x, y)))
                {
                    let (from, to) = (cell.centre(), cell.shifted(columns, rows).centre());
                    let block = Rect::around(from.midpoint(to), to - from + Cell::SIDE);
                    canvas
                        .rounded(block.inset(inset), 28.0 - inset)
                        .fill(colour);
                }
            }
        }
    }
}

fn draw_road(map: &Map, palette: &Palette, canvas: &mut Canvas) {
    const RAGGED_EVERY: f32 = 15.0;
    const RUT: f32 = 11.0;
    let road = &map.road;
    let aside = |along: f32| {
        (road.point(along + 4.0) - road.point(along - 4.0))
            .normalize_or_zero()
            .perp()
    };
    let stops = (0..(road.length() / RAGGED_EVERY) as u32).map(|stop| stop as f32 * RAGGED_EVERY);
    for (colour, margin) in [(palette.road.mix(INK, 0.28), 2.5), (palette.road, 0.0)] {
        canvas.line(road.points(), ROAD_WIDTH + 2.0 * margin, colour);
        // Bulges at uneven places make the edge look trodden, not ruled.
        let mut dice = dice(Cell { column: 1, row: 0 });
        for along in stops.clone() {
            let side = if dice.random() { 1.0 } else { -1.0 };
            let radius = dice.random_range(9.0..15.0);
            let out = ROAD_WIDTH / 2.0 - radius + dice.random_range(0.5..4.0);
            canvas
                .circle(
                    road.point(along) + aside(along) * side * out,
                    radius + margin,
                )
                .fill(colour);
        }
    }
    canvas.line(road.points(), ROAD_WIDTH * 0.62, Rgba::WHITE.faded(0.1));
    for side in [-RUT, RUT] {
        let rut = stops
            .clone()
            .map(|along| road.point(along) + aside(along) * side);
        canvas.line(rut, 3.5, INK.faded(0.09));
    }
}
