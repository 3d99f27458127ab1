//! What stands on a map before any tower does: groves, rocks, houses, the caves and the castles.

use std::collections::BTreeSet;

use igroteka_sdk::canvas::Depths;
use igroteka_sdk::prelude::*;

use super::{cell_rng, random_offset};
use crate::rules::{Cell, Ground, Land, Map, Road, Tower};

const STRAY: Vec2 = vec2(13.0, 11.0);
/// The chance of an extra tree or rock between two neighbouring ones.
const THICKET_SHARE: f64 = 0.55;
/// The opacity of scenery just above or below a tower, which would otherwise seem to be part of it.
const FAINT: f32 = 0.4;

pub fn add(map: &Map, towers: &[Tower], depths: &mut Depths) {
    let sites = BTreeSet::from_iter(towers.iter().map(|tower| tower.cell));
    for cell in Land::cells() {
        let opacity = match [-1, 1]
            .iter()
            .any(|&rows| sites.contains(&cell.shifted(0, rows)))
        {
            true => FAINT,
            false => 1.0,
        };
        // Scenery goes behind a tower beside or above it, so as not to hide the tower.
        let hidden = [(0, -1), (-1, 0), (1, 0)].map(|(columns, rows)| cell.shifted(columns, rows));
        let furthest = |at: Vec2| {
            let tower = hidden.iter().find(|it| sites.contains(it));
            tower.map_or(at.y, |it| at.y.min(it.centre().y - 1.0))
        };
        for (name, at, is_mirrored) in standing_on(map, cell) {
            depths.add(furthest(at), move |canvas| {
                canvas
                    .sprite(name, at)
                    .mirrored(is_mirrored)
                    .opacity(opacity);
            });
        }
    }
    add_gates("cave", map.roads.iter().map(Road::cave), depths);
    add_gates("castle", map.roads.iter().map(Road::castle), depths);
}

/// Each sprite of a cell, with its place and whether it is mirrored.
fn standing_on(map: &Map, cell: Cell) -> Vec<(String, Vec2, bool)> {
    let (scene, ground) = (map.scene.name(), map.land.ground(cell));
    let (what, kinds) = match ground {
        Some(Ground::Tree) => ("tree", 3),
        Some(Ground::Rock) => ("rock", 2),
        Some(Ground::House) => {
            let earlier = map.land.all(Ground::House).take_while(|&it| it != cell);
            let name = format!("{scene}-house-{}", 1 + earlier.count() % 2);
            return vec![(name, cell.centre(), false)];
        }
        _ => return Vec::new(),
    };
    let mut rng = cell_rng(cell.shifted(0, Land::ROWS as i16));
    let neighbours = [cell.shifted(1, 0), cell.shifted(0, 1)].into_iter();
    let alike = neighbours.filter(|&it| map.land.ground(it) == ground);
    let thicket = Vec::from_iter(alike.filter(|_| rng.random_bool(THICKET_SHARE)));
    let towards = |other: Cell| {
        let at = cell.centre().midpoint(other.centre()) + random_offset(&mut rng, STRAY);
        let name = format!("{scene}-{what}-{}", rng.random_range(1..=kinds));
        (name, at, rng.random())
    };
    [cell].into_iter().chain(thicket).map(towards).collect()
}

/// Adds caves or castles, once each where roads share one. Creatures in a gateway are drawn in front.
fn add_gates(sprite: &'static str, places: impl Iterator<Item = Vec2>, depths: &mut Depths) {
    let mut built = Vec::new();
    for at in places.map(Vec2::round) {
        if !built.contains(&at) {
            built.push(at);
            depths.add(at.y - 1.0, move |canvas| _ = canvas.sprite(sprite, at));
        }
    }
}
