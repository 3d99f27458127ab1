//! The tool that places a signal on the track.

use igroteka_sdk::prelude::*;

use super::bar::FIELD;
use crate::rules::{Cell, Command, Gate, Post, Railway, Refusal, Side};
use crate::view::scene::{self, to_ground, to_screen};

/// How near, in pixels, a click must be to an edge. Every point on the track is near one.
const REACH: f32 = 26.0;

/// The nearest edge that track runs over.
fn edge_at(railway: &Railway, point: Vec2) -> Option<Gate> {
    let middle = Cell::containing(to_ground(point));
    let cells = middle.neighbours().into_iter().chain([middle]);
    let gates = cells.flat_map(|cell| Side::ALL.map(|side| cell.gate(side)));
    let distance = |gate: &Gate| to_screen(gate.point()).distance(point);
    let near = gates.filter(|&it| railway.track().crosses(it) && distance(&it) <= REACH);
    near.min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

pub fn click(railway: &Railway, point: Vec2) -> Result<Command, Refusal> {
    let gate = edge_at(railway, point).ok_or(Refusal::NoTrack)?;
    Ok(Command::PlaceSignal(gate))
}

/// The signal that a click would place.
pub fn draw_ghost(railway: &Railway, pointer: Vec2, canvas: &mut Canvas) {
    let edge = edge_at(railway, pointer).filter(|_| FIELD.contains(pointer));
    if let Some(gate) = edge.filter(|&it| railway.check(&Command::PlaceSignal(it)).is_ok()) {
        scene::draw_ghost_signal(canvas, Post::block(gate));
    }
}
