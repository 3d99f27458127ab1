//! Tunnels: a portal at each end, and a dashed line over the rock between them.

use super::map::Map;
use super::{Scenery, draw_along, middle};
use crate::rules::{Cell, Gate, Ground, Rail, Side};

/// A portal is drawn over any vehicle that is up to this far down the screen from its cell's middle.
const PORTAL_REACH: f32 = 19.0;
/// The opacity of a far portal that stands in front of a switch.
const OVER_SWITCH: f32 = 0.4;

fn rails(map: &Map) -> impl Iterator<Item = Rail> {
    map.wild.iter().filter_map(|(cell, ground)| match ground {
        Ground::Tunnel(piece) => Some(cell.rail(*piece)),
        _ => None,
    })
}

fn ends(map: &Map, rail: Rail) -> impl Iterator<Item = Gate> {
    let gates = rail.piece.sides().map(|side| rail.cell.gate(side));
    (gates.into_iter()).filter(move |it| map.ground(it.across().cell) != Ground::Tunnel(rail.piece))
}

/// Every way into a tunnel.
pub fn portals(map: &Map) -> impl Iterator<Item = Gate> {
    rails(map).flat_map(|rail| ends(map, rail))
}

pub fn add(map: &Map, scenery: &mut Scenery) {
    for rail in rails(map) {
        let foot = middle(rail.cell).y;
        let mut is_inner = true;
        for gate in ends(map, rail) {
            is_inner = false;
            let faces_player = matches!(gate.side, Side::East | Side::South);
            // The sprite lies in the western half of its cell, or after its turn in the northern.
            let approach = match faces_player {
                true => middle(gate.across().cell),
                false => middle(rail.cell).midpoint(middle(gate.across().cell)),
            };
            scenery.add_flat(move |canvas| {
                canvas.group(approach - middle(rail.cell), 1.0, |canvas| {
                    draw_along(canvas, "land/approach", rail);
                });
            });
            let (name, foot) = match faces_player {
                true => ("land/portal-front", foot + PORTAL_REACH),
                false => ("land/portal-back", foot + PORTAL_REACH / 2.0),
            };
            let above = Cell::at(rail.cell.column(), rail.cell.row() - 2);
            let hidden = (!faces_player).then_some([gate.across().cell, above]);
            scenery.add_standing(foot, move |canvas, moment| {
                let hides_switch = hidden.iter().flatten().any(|&it| moment.has_switch(it));
                let opacity = if hides_switch { OVER_SWITCH } else { 1.0 };
                draw_along(canvas, name, rail).opacity(opacity);
            });
            if faces_player {
                let mouth = move |canvas: &mut _| _ = draw_along(canvas, "land/portal-mouth", rail);
                scenery.add_relief(foot, mouth);
            }
        }
        if is_inner {
            // The tunnel's line is drawn over the mountains, and under everything that stands.
            scenery.add_standing(f32::MIN, move |canvas, moment| {
                let name = match moment.has_track(rail.cell) {
                    true => "land/tunnel-track",
                    false => "land/tunnel-dashes",
                };
                draw_along(canvas, name, rail);
            });
        }
    }
}
