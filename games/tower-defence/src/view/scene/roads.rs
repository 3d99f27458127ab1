//! The worn roads, and their bridges.

use igroteka_sdk::prelude::*;

use super::palette::Palette;
use super::{cell_rng, random_offset};
use crate::rules::{Cell, Ground, Land, Map, Road};
use crate::view::style::INK;

const WIDTH: f32 = 50.0;
const RAGGED_EVERY: f32 = 18.0;
const PEBBLES_EVERY: f32 = 130.0;
/// The distance of a rut from the middle of the road.
const RUT: f32 = 11.0;
const RAIL: f32 = 31.0;
const PLANK: f32 = 12.0;

/// Draws each layer for every road before the next layer, so that roads which meet merge.
pub fn draw(map: &Map, palette: &Palette, canvas: &mut Canvas) {
    for (colour, margin) in [(palette.road.mix(INK, 0.28), 2.5), (palette.road, 0.0)] {
        (map.roads.iter()).for_each(|road| draw_surface(road, colour, margin, canvas));
    }
    for road in &map.roads {
        let crown = palette.road.mix(Rgba::WHITE, 0.1);
        canvas.line(road.points(), WIDTH * 0.62, crown);
    }
    for road in &map.roads {
        for side in [-RUT, RUT] {
            let rut = road.every(RAGGED_EVERY).map(|it| beside(road, it.0, side));
            canvas.line(rut, 3.5, palette.road.mix(INK, 0.05));
        }
        for (_, point) in road.every(PEBBLES_EVERY) {
            let offset = random_offset(&mut cell_rng(Cell::containing(point)), Vec2::splat(9.0));
            canvas.sprite("pebbles", point.round() + offset);
        }
    }
    for road in &map.roads {
        draw_bridges(road, &map.land, palette.bridge, canvas);
    }
}

/// The point that is this far to the side of the road's middle.
fn beside(road: &Road, along: f32, distance: f32) -> Vec2 {
    const LOOK_AHEAD: f32 = 8.0;
    let onward = road.point(along + LOOK_AHEAD) - road.point(along - LOOK_AHEAD);
    road.point(along) + onward.normalize_or_zero().perp() * distance
}

fn draw_surface(road: &Road, colour: Rgba, margin: f32, canvas: &mut Canvas) {
    canvas.line(road.points(), WIDTH + 2.0 * margin, colour);
    // Bulges at uneven places make the edge look trodden, not ruled.
    let mut rng = cell_rng(Cell { column: 1, row: 0 });
    for (along, _) in road.every(RAGGED_EVERY) {
        let side = if rng.random() { 1.0 } else { -1.0 };
        let radius = rng.random_range(9.0..15.0);
        let out = WIDTH / 2.0 - radius + rng.random_range(0.5..4.0);
        (canvas.circle(beside(road, along, side * out), radius + margin)).fill(colour);
    }
}

fn draw_bridges(road: &Road, land: &Land, colour: Rgba, canvas: &mut Canvas) {
    /// A bridge rests on this much of each bank.
    const FOOTING: f32 = 20.0;
    /// A shorter crossing gets no bridge, since the road only clips the water there.
    const FEWEST_PLANKS: usize = 7;
    let is_wet = |along| land.ground(Cell::containing(road.point(along))) == Some(Ground::Bridge);
    let is_spanned = |along: &f32| [-FOOTING, 0.0, FOOTING].iter().any(|it| is_wet(along + it));
    let planks = Vec::from_iter(road.every(PLANK).map(|(along, _)| along));
    let stretches = planks.chunk_by(|a, b| is_spanned(a) == is_spanned(b));
    for bridge in stretches.filter(|it| it.len() >= FEWEST_PLANKS && is_spanned(&it[0])) {
        let rail = |side| bridge.iter().map(move |&along| beside(road, along, side));
        let deck = canvas.polygon(rail(-RAIL).chain(rail(RAIL).rev()));
        deck.fill(colour).outline(2.0, INK);
        for (left, right) in rail(-RAIL).zip(rail(RAIL)) {
            canvas.line([left, right], 1.5, colour.mix(INK, 0.4));
        }
        for side in [-RAIL, RAIL] {
            canvas.line(rail(side), 8.0, INK);
            canvas.line(rail(side), 4.5, colour.mix(Rgba::WHITE, 0.2));
        }
    }
}
