//! The ground: meadow, beach and lake in bands, drawn in square patches that the host can keep.

use igroteka_sdk::glam::{IVec2, ivec2};
use igroteka_sdk::prelude::*;

use super::camera::Camera;
use super::shores;
use crate::rules::{Cell, Medium, Terrain};
use crate::view::style::{BEACH, CELL, DEEPS, FOAM, GRASS, LAKE, MEADOW, SHALLOWS};

/// The side of a patch, in cells.
const PATCH: u16 = 8;
/// The cells around a patch that can bend a line inside it.
const MARGIN: i32 = 2;
/// Patches overlap by this share of a cell, so that no seam opens between them.
const OVERLAP: f32 = 0.125;
const ORNAMENTS_ON_LAND: [&str; 3] = ["tuft-1", "tuft-2", "tuft-3"];
const ORNAMENTS_ON_WATER: [&str; 2] = ["wave-1", "wave-2"];
/// One cell in this many has an ornament.
const ORNAMENT_RARITY: u32 = 5;

/// A band of colour. Each lies within the one before it.
struct Band {
    /// A squared distance. If it is positive, the band's cells have some water within that
    /// distance. Otherwise they have only water within it.
    spread: i32,
    /// How far its edge is from the middles of its cells.
    reach: f32,
    colour: Rgba,
}

const BANDS: [Band; 6] = [
    Band {
        spread: 5,
        reach: 0.5,
        colour: GRASS,
    },
    Band {
        spread: 0,
        reach: 0.84,
        colour: BEACH,
    },
    Band {
        spread: 0,
        reach: 0.57,
        colour: FOAM,
    },
    Band {
        spread: 0,
        reach: 0.49,
        colour: SHALLOWS,
    },
    Band {
        spread: -1,
        reach: 0.5,
        colour: LAKE,
    },
    Band {
        spread: -5,
        reach: 0.5,
        colour: DEEPS,
    },
];

pub fn draw(terrain: &Terrain, camera: &Camera, canvas: &mut Canvas) {
    let [columns, rows] = camera
        .in_view(0.0)
        .map(|cells| cells.start / PATCH..cells.end.div_ceil(PATCH));
    for (x, y) in rows.flat_map(|y| columns.clone().map(move |x| (x, y))) {
        let corner = ivec2((x * PATCH).into(), (y * PATCH).into());
        let middle = corner.as_vec2() + f32::from(PATCH) / 2.0;
        let patch = Rect::around(
            Vec2::ZERO,
            Vec2::splat((f32::from(PATCH) + 2.0 * OVERLAP) * CELL),
        );
        // The patch is drawn about the origin and then moved, so that panning does not change the
        // cached layer.
        canvas.group(camera.to_canvas(middle), 1.0, |canvas| {
            let layer = canvas.layer(patch, |canvas| {
                canvas.rect(patch.inset(-CELL)).fill(MEADOW);
                draw_bands(terrain, corner, |point| (point - middle) * CELL, canvas);
                draw_ornaments(terrain, corner, |point| (point - middle) * CELL, canvas);
            });
            layer.scale(camera.scale());
        });
    }
}

fn draw_bands(terrain: &Terrain, corner: IVec2, place: impl Fn(Vec2) -> Vec2, canvas: &mut Canvas) {
    let window = corner
        .to_array()
        .map(|first| first - MARGIN..first + i32::from(PATCH) + MARGIN);
    let mut shapes = Vec::new();
    for (depth, band) in (0..).zip(&BANDS) {
        let borders = shores::borders(window.clone(), |cell| band.has(cell, terrain));
        shapes.extend(
            borders
                .into_iter()
                .map(|border| (border.area(), depth, border)),
        );
    }
    // Borders never cross, so the larger go under the smaller. A hole undoes the bands in reverse.
    shapes.sort_by_key(|&(area, depth, _)| (-area.abs(), depth * area.signum()));
    for (area, depth, border) in shapes {
        let band = &BANDS[depth as usize];
        let outside = (depth as usize)
            .checked_sub(1)
            .map_or(MEADOW, |outer| BANDS[outer].colour);
        let outline = border.outline(band.reach).map(&place);
        canvas
            .polygon(outline)
            .fill(if area > 0 { band.colour } else { outside });
    }
}

impl Band {
    fn has(&self, cell: IVec2, terrain: &Terrain) -> bool {
        let radius = self.spread.abs().isqrt();
        let offsets = (-radius..=radius).flat_map(|y| (-radius..=radius).map(move |x| ivec2(x, y)));
        let mut near = offsets.filter(|offset| offset.length_squared() <= self.spread.abs());
        let is_water = |offset| is_water(terrain, cell + offset);
        if self.spread > 0 {
            near.any(is_water)
        } else {
            near.all(is_water)
        }
    }
}

/// Beyond the edge, the map goes on as it is at the edge.
fn is_water(terrain: &Terrain, cell: IVec2) -> bool {
    let last = ivec2(terrain.width().into(), terrain.height().into()) - 1;
    let cell = cell.clamp(IVec2::ZERO, last);
    terrain.medium(Cell::new(cell.x as u16, cell.y as u16)) == Medium::Water
}

fn draw_ornaments(
    terrain: &Terrain,
    corner: IVec2,
    place: impl Fn(Vec2) -> Vec2,
    canvas: &mut Canvas,
) {
    let side = 0..i32::from(PATCH);
    for cell in side
        .clone()
        .flat_map(|y| side.clone().map(move |x| corner + ivec2(x, y)))
    {
        let mut rng = Rng::seed_from_u64((cell.y as u64) << 32 | cell.x as u64);
        let wet = is_water(terrain, cell);
        let is_inland = IVec2::AXES.iter().all(|&axis| {
            [axis, -axis]
                .iter()
                .all(|&it| is_water(terrain, cell + it) == wet)
        });
        let ornaments: &[&str] = if wet {
            &ORNAMENTS_ON_WATER
        } else {
            &ORNAMENTS_ON_LAND
        };
        if rng.random_ratio(1, ORNAMENT_RARITY) && is_inland {
            let at = cell.as_vec2() + vec2(rng.random_range(0.4..0.6), rng.random_range(0.4..0.6));
            canvas.sprite(ornaments[rng.random_range(0..ornaments.len())], place(at));
        }
    }
}
