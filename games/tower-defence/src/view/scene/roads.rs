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
const RUT_WIDTH: f32 = 3.5;
/// The width of the lighter strip along the middle, and of the dark edge.
const CROWN_WIDTH: f32 = 0.62 * WIDTH;
const EDGE_WIDTH: f32 = 2.5;
const PEBBLES_STRAY: Vec2 = Vec2::splat(9.0);
const RAIL: f32 = 31.0;
const PLANK: f32 = 12.0;

/// Draws each layer for every road before the next layer, so that roads which meet merge.
pub fn draw(map: &Map, palette: &Palette, canvas: &mut Canvas) {
    for (colour, margin) in [
        (palette.road.mix(INK, 0.28), EDGE_WIDTH),
        (palette.road, 0.0),
    ] {
        (map.roads.iter()).for_each(|road| draw_surface(road, colour, margin, canvas));
    }
    for road in &map.roads {
        let crown = palette.road.mix(Rgba::WHITE, 0.1);
        canvas.line(road.points(), CROWN_WIDTH, crown);
    }
    for road in &map.roads {
        for side in [-RUT, RUT] {
            let rut = road.every(RAGGED_EVERY).map(|it| beside(road, it.0, side));
            canvas.line(rut, RUT_WIDTH, palette.road.mix(INK, 0.05));
        }
        for (_, point) in road.every(PEBBLES_EVERY) {
            let offset = random_offset(&mut cell_rng(Cell::containing(point)), PEBBLES_STRAY);
            canvas.sprite("pebbles", point.round() + offset);
        }
    }
    for bridge in bridges(map) {
        bridge.draw(palette.bridge, canvas);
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

struct Bridge<'a> {
    road: &'a Road,
    /// How far along the road each plank is.
    planks: Vec<f32>,
}

/// Every bridge of the map. Roads that cross the water together share the longest of theirs.
fn bridges(map: &Map) -> Vec<Bridge<'_>> {
    let mut all = Vec::from_iter(map.roads.iter().flat_map(|it| bridges_of(it, &map.land)));
    all.sort_by_key(|bridge| std::cmp::Reverse(bridge.planks.len()));
    let mut built: Vec<Bridge> = Vec::new();
    for bridge in all {
        if !built.iter().any(|it| it.covers(&bridge)) {
            built.push(bridge);
        }
    }
    built
}

fn bridges_of<'a>(road: &'a Road, land: &Land) -> Vec<Bridge<'a>> {
    /// A bridge rests on this much of each bank.
    const FOOTING: f32 = 20.0;
    /// A shorter crossing gets no bridge, since the road only clips the water there.
    const FEWEST_PLANKS: usize = 7;
    let is_wet = |along| land.ground(Cell::containing(road.point(along))) == Some(Ground::Bridge);
    let is_spanned = |along: &f32| [-FOOTING, 0.0, FOOTING].iter().any(|it| is_wet(along + it));
    let planks = Vec::from_iter(road.every(PLANK).map(|(along, _)| along));
    let stretches = planks.chunk_by(|a, b| is_spanned(a) == is_spanned(b));
    let spans = stretches.filter(|it| it.len() >= FEWEST_PLANKS && is_spanned(&it[0]));
    Vec::from_iter(spans.map(|it| Bridge {
        road,
        planks: it.to_vec(),
    }))
}

impl Bridge<'_> {
    /// A point on each plank, this far to the side of the bridge's middle.
    fn line(&self, side: f32) -> impl DoubleEndedIterator<Item = Vec2> {
        (self.planks.iter()).map(move |&along| beside(self.road, along, side))
    }

    fn covers(&self, other: &Bridge) -> bool {
        let is_on_deck = |point| self.line(0.0).any(|it| it.distance(point) < RAIL / 2.0);
        other.line(0.0).all(is_on_deck)
    }

    fn draw(&self, colour: Rgba, canvas: &mut Canvas) {
        const OUTLINE: f32 = 1.75;
        const SEAM_WIDTH: f32 = 1.5;
        const RAIL_WIDTH: f32 = 4.5;
        let deck = canvas.polygon(self.line(-RAIL).chain(self.line(RAIL).rev()));
        deck.fill(colour).outline(OUTLINE, INK);
        for (left, right) in self.line(-RAIL).zip(self.line(RAIL)) {
            canvas.line([left, right], SEAM_WIDTH, colour.mix(INK, 0.4));
        }
        for side in [-RAIL, RAIL] {
            canvas.line(self.line(side), RAIL_WIDTH + 2.0 * OUTLINE, INK);
            canvas.line(self.line(side), RAIL_WIDTH, colour.mix(Rgba::WHITE, 0.2));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::MapFile;

    #[test]
    fn the_three_roads_of_the_last_map_share_one_bridge_and_two_have_one_of_their_own() {
        let file = MapFile::parse(&crate::ASSETS.levels().pop().unwrap()).unwrap();
        assert_eq!(bridges(file.without_addons()).len(), 3);
    }
}
