//! Rivers, lakes, the sea and ponds: their shores, their waves, and what floats on them.

use igroteka_sdk::prelude::*;

use super::contour::Blur;
use super::look::Climate;
use super::map::{Map, pick, somewhere_in};
use super::season::Quarter;
use super::shore::{Band, Cliff, ICE, RIVER, Shore};
use super::{Scenery, draw_faded, landmarks, middle};
use crate::rules::{Cell, Ground, Land, Side};
use crate::view::scene::to_screen;

/// Boats and ripples keep to where the blur is at least this.
const AFLOAT: f32 = 0.8;

pub fn add(map: &Map, scenery: &mut Scenery) {
    let rng = &mut map.rng("water");
    let is_frozen = map.look.climate == Climate::Frozen;
    let cells = map.cells(|ground| matches!(ground, Ground::Water | Ground::Bridge(_)));
    let ponds = map.cells(|ground| ground == Ground::Pond);
    let pond_shore = if is_frozen { ICE } else { RIVER };
    let blur = Blur::of(&cells, map.look.shore.roughness);
    let pond_blur = Blur::of(&ponds, pond_shore.roughness);
    add_shore(&pond_blur, pond_shore, rng, scenery);
    add_shore(&blur, map.look.shore, rng, scenery);
    let (floor, sunk, _) = map.look.shore.waters[0];
    let is_afloat =
        |at: Vec2| blur.at(at).min(blur.at(at - Vec2::Y * sunk)) > AFLOAT.max(floor + 0.1);
    for &cell in &cells {
        let at = somewhere_in(cell, 0.3, rng);
        match (is_afloat(at), is_frozen) {
            (true, true) => add_ice(at, rng, scenery),
            (true, false) => add_ripple(at, rng, scenery),
            (false, _) => {}
        }
    }
    if map.land == Land::Coast {
        add_surf(&blur, scenery);
        add_parasols(map, &blur, rng, scenery);
    }
    add_boats(map, &cells, is_afloat, rng, scenery);
    for (place, &cell) in ponds.iter().enumerate() {
        match is_frozen {
            true if pond_blur.at(middle(cell)) > AFLOAT => add_ice(middle(cell), rng, scenery),
            true => {}
            false => add_pond_life(map, cell, place, rng, scenery),
        }
    }
}

fn add_shore(blur: &Blur, shore: Shore, rng: &mut Rng, scenery: &mut Scenery) {
    let add_bands = |bands: &[Band], scenery: &mut Scenery| {
        for &(level, sunk, colour) in bands {
            let outline = blur.outline(level, sunk);
            scenery.add_flat(move |canvas| outline.fill(canvas, Rgba::hex(colour)));
        }
    };
    add_bands(shore.banks, scenery);
    if let (Some(cliff), Some(&(rim, ..))) = (shore.cliff, shore.banks.last()) {
        add_cliff(blur, rim, cliff, rng, scenery);
    }
    add_bands(shore.waters, scenery);
}

fn add_cliff(blur: &Blur, rim: f32, cliff: Cliff, rng: &mut Rng, scenery: &mut Scenery) {
    const POINTS_A_FACE: usize = 3;
    const TO_SUN: Vec2 = vec2(-0.9, 0.4);
    /// How far down the face each pale layer of rock runs.
    const STRATA: [f32; 2] = [0.25, 0.55];
    const STRATUM: Rgba = Rgba::hex(0xffe6c0).faded(0.3);
    for ends in blur.outline(rim, 0.0).stretches(POINTS_A_FACE) {
        let down = move |share: f32| {
            ends.map(|(top, inwards)| {
                let depth = cliff.depth * (1.0 + inwards.y.min(0.0));
                top + (inwards * cliff.slope + Vec2::Y * depth) * share
            })
        };
        let light = 0.5 + 0.4 * ends[0].1.dot(TO_SUN) + rng.random_range(-0.14..0.14);
        let colour = Rgba::hex(cliff.shaded).mix(Rgba::hex(cliff.lit), light.clamp(0.0, 1.0));
        scenery.add_flat(move |canvas| {
            let (top, foot) = (down(0.0), down(1.0));
            canvas
                .polygon([top[0], top[1], foot[1], foot[0]])
                .fill(colour);
            for share in STRATA {
                canvas.line(down(share), cliff.depth / 8.0, STRATUM);
            }
        });
    }
}

fn add_ripple(at: Vec2, rng: &mut Rng, scenery: &mut Scenery) {
    const TICKS: u32 = 280;
    const DRIFT: Vec2 = vec2(2.0, 7.0);
    let start = rng.random();
    scenery.add_surface(move |canvas, moment| {
        let at = at + DRIFT * (2.0 * moment.cycle(TICKS, start) - 0.5);
        draw_faded(canvas, "land/glint", at, 0.7 * moment.turn(TICKS, start).y);
    });
}

fn add_ice(at: Vec2, rng: &mut Rng, scenery: &mut Scenery) {
    let lead = rng.random();
    match rng.random() {
        true => scenery.add_flat(move |canvas| _ = canvas.sprite("land/cracks", at)),
        false => scenery.add_surface(move |canvas, moment| {
            let thaw = moment.season.ahead(lead).share(Quarter::Summer);
            draw_faded(canvas, "land/open-water", at, thaw);
        }),
    }
}

/// Lines of foam that light up one after another, so that they seem to roll in.
fn add_surf(blur: &Blur, scenery: &mut Scenery) {
    const LEVELS: [f32; 3] = [0.87, 0.74, 0.62];
    const TICKS: u32 = 260;
    const DELAY: f32 = 0.2;
    for (order, level) in LEVELS.into_iter().enumerate() {
        let foam = blur.outline(level, 0.0);
        scenery.add_surface(move |canvas, moment| {
            let opacity = 0.8 * moment.turn(TICKS, 1.0 - order as f32 * DELAY).y;
            canvas.group(Vec2::ZERO, opacity.max(0.0), |canvas| {
                foam.stroke(canvas, 1.8, Rgba::WHITE);
            });
        });
    }
}

fn add_parasols(map: &Map, blur: &Blur, rng: &mut Rng, scenery: &mut Scenery) {
    const BEACH: std::ops::Range<f32> = 0.12..0.4;
    const SHARE: f64 = 0.35;
    let bridges = map.cells(|ground| matches!(ground, Ground::Bridge(_)));
    for &cell in &map.open {
        let (at, lead) = (middle(cell), rng.random());
        let is_landing = bridges
            .iter()
            .any(|it| it.centre().distance(cell.centre()) < 2.5);
        if BEACH.contains(&blur.at(at)) && !is_landing && rng.random_bool(SHARE) {
            scenery.add_standing(at.y, move |canvas, moment| {
                let warmth = 1.0 - moment.season.ahead(lead).share(Quarter::Winter);
                if !moment.has_track(cell) {
                    draw_faded(canvas, "land/parasol", at, warmth);
                }
            });
        }
    }
}

/// Adds boats. Each goes to and fro on a stretch of its own, clear of the bridges and the
/// landmarks.
fn add_boats(
    map: &Map,
    cells: &[Cell],
    is_afloat: impl Fn(Vec2) -> bool,
    rng: &mut Rng,
    scenery: &mut Scenery,
) {
    const MOST: usize = 5;
    const ATTEMPTS: usize = 400;
    const LENGTHS: std::ops::Range<f32> = 40.0..170.0;
    const CLEARANCE: f32 = 46.0;
    const CHECKS: u8 = 8;
    const TICKS_A_PIXEL: f32 = 22.0;
    if cells.is_empty() || map.look.boats.is_empty() {
        return;
    }
    let mut taken = map.cells(|ground| matches!(ground, Ground::Bridge(_)));
    taken.extend(landmarks::water_site(map));
    let mut taken = Vec::from_iter(taken.into_iter().map(middle));
    let mut boats = map.look.boats.iter().cycle().take(MOST);
    for _ in 0..ATTEMPTS {
        let [from, to] = [(); 2].map(|()| somewhere_in(pick(cells, rng), 0.4, rng));
        let way = (0..=CHECKS).map(|step| from.lerp(to, f32::from(step) / f32::from(CHECKS)));
        let is_free = |at: Vec2| {
            let is_far = |other: &Vec2| other.distance(at) > CLEARANCE;
            map.area.inset(CLEARANCE).contains(at) && is_afloat(at) && taken.iter().all(is_far)
        };
        if !LENGTHS.contains(&from.distance(to)) || !way.clone().all(is_free) {
            continue;
        }
        let Some(&name) = boats.next() else {
            return;
        };
        taken.extend(way);
        let (ticks, start) = ((from.distance(to) * TICKS_A_PIXEL) as u32, rng.random());
        scenery.add_surface(move |canvas, moment| {
            let turn = moment.turn(ticks, start);
            let boat = canvas.sprite(name, from.lerp(to, (1.0 - turn.x) / 2.0));
            boat.mirrored((to.x - from.x) * turn.y < 0.0);
        });
    }
}

/// Reeds, a lily or a duck, by the cell's `place` among those of the ponds.
fn add_pond_life(map: &Map, cell: Cell, place: usize, rng: &mut Rng, scenery: &mut Scenery) {
    const SWIM: Vec2 = vec2(9.0, 4.0);
    const LAP_TICKS: u32 = 900;
    let is_shore = |&side: &Side| map.ground(cell.neighbour(side)) != Ground::Pond;
    let (at, start) = (somewhere_in(cell, 0.1, rng), rng.random());
    match (place % 3, Side::ALL.into_iter().rfind(is_shore)) {
        (2, _) => scenery.add_surface(move |canvas, moment| {
            let turn = moment.turn(LAP_TICKS, start);
            canvas
                .sprite("duck", at + turn * SWIM)
                .mirrored(turn.y > 0.0);
        }),
        (0, Some(side)) => {
            let at = at.midpoint(to_screen(cell.gate(side).point()));
            scenery.add_relief(at.y, move |canvas| _ = canvas.sprite("reeds", at));
        }
        _ => scenery.add_flat(move |canvas| _ = canvas.sprite("lily", at)),
    }
}
