//! The track, and what shows its state: switches' settings, signals, buffers and damage.

use igroteka_sdk::canvas::{Placed, Sprite};
use igroteka_sdk::prelude::*;

use super::{Depths, to_screen};
use crate::rules::{Aspect, Gate, Ground, Obstacle, Piece, Post, Rail, Railway, Side};
use crate::view::style::{ALARM, BRASS, CREAM, INK};

const SETTING: Rgba = Rgba::hex(0xffd83d);
const RED_LIGHT: Rgba = Rgba::hex(0xff3b30);
const GREEN_LIGHT: Rgba = Rgba::hex(0x35e06a);
/// How much the branch that a switch is not set to is darkened.
const CLOSED_BRANCH: f32 = 0.55;
const SIGNAL_SCALE: f32 = 0.84;
/// From a signal's foot to the middle of its lamps.
const LAMP: Vec2 = vec2(0.0, -22.0 * SIGNAL_SCALE);
/// From the middle of the track to a signal's foot, in cells.
const WAYSIDE: f32 = 0.42;

pub fn name(piece: Piece) -> &'static str {
    match piece {
        Piece::EastWest => "east-west",
        Piece::NorthSouth => "north-south",
        Piece::WestNorth => "west-north",
        Piece::EastSouth => "east-south",
        Piece::SouthWest => "south-west",
        Piece::NorthEast => "north-east",
    }
}

fn draw_part<'a>(canvas: &'a mut Canvas, part: &str, piece: Piece, at: Vec2) -> Placed<'a, Sprite> {
    canvas.sprite(format!("{part}-{}", name(piece)), at)
}

fn place(rail: Rail) -> Vec2 {
    to_screen(rail.cell.centre())
}

pub fn draw_piece(canvas: &mut Canvas, piece: Piece, at: Vec2) {
    draw_part(canvas, "bed", piece, at);
    draw_part(canvas, "rails", piece, at);
}

/// A wash of colour over the whole width of a rail.
pub fn draw_band(canvas: &mut Canvas, rail: Rail, colour: Rgba, opacity: f32) {
    let band = draw_part(canvas, "band", rail.piece, place(rail));
    band.tint(colour).opacity(opacity);
}

/// Draws a band wider than the rail, which shows as a border once the track is drawn over it.
pub fn draw_way(canvas: &mut Canvas, rail: Rail, colour: Rgba) {
    draw_part(canvas, "way", rail.piece, place(rail)).tint(colour);
}

/// Draws the track. All the ballast goes down first, so that none covers a neighbour's rails.
pub fn draw_track(railway: &Railway, canvas: &mut Canvas) {
    let track = railway.track();
    for switch in track.switches() {
        let pad = canvas.sprite("ring", place(switch.rail));
        pad.tint(CREAM.mix(BRASS, 0.5));
    }
    let is_seen = |it: &Rail| !matches!(railway.field().ground(it.cell), Ground::Tunnel(_));
    // A switch lists the branch that is set first, and a throw must not reorder its rails.
    let mut rails = Vec::from_iter(track.rails().filter(is_seen));
    rails.sort();
    for part in ["bed", "rails"] {
        for &rail in &rails {
            draw_part(canvas, part, rail.piece, place(rail));
        }
    }
}

/// The branch that a switch is set to lies over the other, with a bright stripe.
pub fn draw_setting(canvas: &mut Canvas, piece: Piece, at: Vec2) {
    draw_piece(canvas, piece, at);
    draw_part(canvas, "line", piece, at).tint(SETTING);
}

pub fn draw_fittings(railway: &Railway, canvas: &mut Canvas) {
    for switch in railway.track().switches() {
        for closed in railway.track().ways(switch.entry()).skip(1) {
            draw_band(canvas, closed.rail, INK, CLOSED_BRANCH);
        }
        draw_setting(canvas, switch.rail.piece, place(switch.rail));
    }
    for (&post, aspect) in railway.signals() {
        let light = match aspect {
            Aspect::Red => RED_LIGHT,
            Aspect::Green => GREEN_LIGHT,
        };
        let line = canvas.sprite("stop-line", stop_point(post));
        line.mirrored(!runs_east(post.gate())).tint(light);
    }
    for rail in railway.damage() {
        canvas.sprite("damage", to_screen(rail.middle()));
    }
}

fn runs_east(gate: Gate) -> bool {
    matches!(gate.side, Side::East | Side::West)
}

/// The middle of the coloured line across the track, which shows whose signal it is.
pub fn stop_point(post: Post) -> Vec2 {
    /// Moves the line into the crossing, so that two crossings side by side have a line each.
    const INSIDE_CROSSING: f32 = 0.09;
    match post {
        Post::Crossing(gate) => to_screen(gate.point() - gate.side.outward() * INSIDE_CROSSING),
        Post::Block(gate) => to_screen(gate.point()),
    }
}

/// A signal stands behind its track, so as to hide nothing on it.
fn foot(post: Post) -> Vec2 {
    /// Moves the signal back from the crossing, or two of its signals would share the far corner.
    const BEFORE_CROSSING: f32 = 0.3;
    let gate = post.gate();
    let behind = if runs_east(gate) {
        Vec2::NEG_Y
    } else {
        Vec2::NEG_X
    };
    let before = match post {
        Post::Crossing(_) => gate.side.outward() * BEFORE_CROSSING,
        Post::Block(_) => Vec2::ZERO,
    };
    to_screen(gate.point() + before + behind * WAYSIDE).round()
}

pub fn lamp_point(post: Post) -> Vec2 {
    (foot(post) + LAMP).round()
}

pub fn draw_ghost_signal(canvas: &mut Canvas, post: Post) {
    const FAINT: f32 = 0.7;
    canvas.sprite("ring", stop_point(post)).scale(FAINT);
    let ghost = canvas.sprite("signal-red", foot(post));
    ghost.scale(SIGNAL_SCALE).opacity(FAINT);
}

pub(super) fn add_posts(railway: &Railway, depths: &mut Depths) {
    for (&post, aspect) in railway.signals() {
        let at = foot(post);
        let name = match aspect {
            Aspect::Red => "signal-red",
            Aspect::Green => "signal-green",
        };
        // The arm points away from the middle of a crossing.
        let mirrored = at.x < to_screen(post.gate().cell.centre()).x;
        depths.add(at.y, move |canvas| {
            // The glow sets the lamp off from grass and trees.
            canvas.sprite("glow", at + LAMP).scale(0.7);
            canvas
                .sprite(name, at)
                .mirrored(mirrored)
                .scale(SIGNAL_SCALE);
        });
    }
    for gate in railway.dead_ends() {
        let at = to_screen(gate.point());
        depths.add(at.y, move |canvas| {
            canvas.sprite("buffer", at).mirrored(!runs_east(gate));
        });
    }
}

/// Draws a pulsing red ring round what stops a train.
pub fn draw_obstacle(canvas: &mut Canvas, obstacle: Obstacle) {
    let at = match obstacle {
        Obstacle::Signal(post) => stop_point(post),
        Obstacle::Switch(cell) => to_screen(cell.centre()),
        Obstacle::DeadEnd(gate) => to_screen(gate.point()),
        Obstacle::Damage(_) => return,
    };
    let pulse = 0.75 + 0.25 * ease::wave(canvas.ticks(), 50);
    canvas
        .sprite("ring", at)
        .tint(ALARM)
        .scale(1.1)
        .opacity(pulse);
}
