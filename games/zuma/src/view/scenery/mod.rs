//! Draws a level's static parts: its scene, its track, and the tunnels and bridges over it.
//!
//! The track is drawn from the level's data, so a player's own level looks like a built-in one.

mod props;

use igroteka_sdk::libm::sinf;
use igroteka_sdk::prelude::*;

use super::style::{INK, OUTLINE, PAPER, SHADOW, SHADOW_OFFSET};
use crate::rules::{Level, Scene, Span, Stand, Track};

const BED_WIDTH: f32 = 50.0;
const GROOVE_WIDTH: f32 = 26.0;
const ROOF_WIDTH: f32 = 70.0;
const TIMBER: Rgba = Rgba::hex(0xdfa96c);
/// The distance between the points of a drawn line.
const DETAIL: f32 = 10.0;
const WOBBLE: f32 = 0.9;
const ARROW_SPACING: f32 = 150.0;
const ARROW_SIZE: f32 = 7.0;
const STONE_LENGTH: f32 = 36.0;
const PLANK_WIDTH: f32 = 17.0;

/// The colours of the track's bed and of a tunnel's roof that suit a scene.
fn track_colours(scene: Scene) -> (Rgba, Rgba) {
    const STONE: u32 = 0xa79cc2;
    let (bed, roof) = match scene {
        Scene::Meadow | Scene::Marsh => (0xe3c795, STONE),
        Scene::Spiral => (0xdcb888, STONE),
        Scene::Serpentine => (0xd6a87c, STONE),
        Scene::Portal => (0xb9b3dc, STONE),
        Scene::Tunnel | Scene::Caves => (0xd9c3a0, STONE),
        Scene::Crossing => (0xd9b98f, STONE),
        Scene::Butterfly => (0xe3c99a, STONE),
        Scene::Slalom => (0xa9c3e3, STONE),
        Scene::Volcano => (0xdfc7a4, 0x75627e),
        Scene::Dunes => (0xcf9c70, 0xc47f5e),
        Scene::Shore => (0xd2ac80, 0x7fb5bd),
        Scene::Glacier => (0xa9c3e3, 0x7f9fd0),
        Scene::Crater => (0xcdb5a2, 0x8a7492),
        Scene::Space => (0xb9b3dc, 0x7f78c4),
    };
    (Rgba::hex(bed), Rgba::hex(roof))
}

/// A lane without its very end, which is already the far side of the portal.
fn short_of_portal(lane: Span) -> Span {
    Span(lane.0, lane.1 - 0.01)
}

/// The point `aside` to the right of the track's centre line, with a slight wobble.
fn beside(track: &Track, along: f32, aside: f32) -> Vec2 {
    let tremor = WOBBLE * (sinf(along / 17.0 + aside) + sinf(along / 41.0 - aside)) / 2.0;
    track.point(along) + track.heading(along).perp() * (aside + tremor)
}

fn edge(track: &Track, span: Span, aside: f32) -> Vec<Vec2> {
    span.steps(DETAIL)
        .map(|along| beside(track, along, aside))
        .collect()
}

/// The outline of a band along the track, cut square at both ends.
fn band(track: &Track, span: Span, width: f32) -> Vec<Vec2> {
    let back = edge(track, span, -width / 2.0).into_iter().rev();
    edge(track, span, width / 2.0)
        .into_iter()
        .chain(back)
        .collect()
}

/// Everything under the balls.
pub fn draw_ground(canvas: &mut Canvas, level: &Level) {
    draw_scene(canvas, level.scene);
    if !level.scene.is_painted() {
        props::draw(canvas, level);
    }
    let (bed, _) = track_colours(level.scene);
    level
        .tracks()
        .for_each(|track| draw_road(canvas, track, bed));
    draw_stand(canvas, level);
}

pub fn draw_scene(canvas: &mut Canvas, scene: Scene) {
    let folder = if scene.is_painted() {
        "scenes"
    } else {
        "lands"
    };
    canvas.sprite(format!("{folder}/{}", scene.name()), SCREEN.centre());
}

/// The tracks as plain lines, which are quick enough to draw afresh in every frame.
pub fn draw_sketch(canvas: &mut Canvas, level: &Level) {
    const COARSE_DETAIL: f32 = 25.0;
    for track in level.tracks() {
        for &lane in track.lanes() {
            let middle = short_of_portal(lane).steps(COARSE_DETAIL);
            let bed = track_colours(level.scene).0.mix(INK, 0.15);
            canvas.line(middle.map(|along| track.point(along)), BED_WIDTH, bed);
        }
    }
    draw_stand(canvas, level);
}

/// The frog's pads, or its rail.
fn draw_stand(canvas: &mut Canvas, level: &Level) {
    const GAUGE: f32 = 34.0;
    const SLEEPER_SPACING: f32 = 38.0;
    const OVERHANG: f32 = 50.0;
    let Stand::Rail(end) = level.stand else {
        let seats = [level.frog].into_iter().chain(level.stand.other_place());
        return seats.for_each(|seat| _ = canvas.sprite("pad", seat));
    };
    let way = (end - level.frog).normalize_or(Vec2::X);
    let rail = Span(-OVERHANG, level.frog.distance(end) + OVERHANG);
    let point = |along: f32, aside: f32| level.frog + way * along + way.perp() * aside;
    for along in rail.steps(SLEEPER_SPACING) {
        let sleeper = [-1.35, 1.35].map(|side| point(along, side * GAUGE));
        canvas.line(sleeper, 17.0, INK);
        canvas.line(sleeper, 11.0, TIMBER);
    }
    for side in [-GAUGE, GAUGE] {
        let bar = [rail.0, rail.1].map(|along| point(along, side));
        canvas.line(bar, 12.0, INK);
        canvas.line(bar, 6.0, PAPER.mix(INK, 0.2));
    }
}

fn draw_road(canvas: &mut Canvas, track: &Track, bed: Rgba) {
    let groove = bed.mix(INK, 0.08);
    for &lane in track.lanes() {
        let middle = edge(track, short_of_portal(lane), 0.0);
        let shadow = middle.iter().map(|&point| point + SHADOW_OFFSET);
        canvas.line(shadow, BED_WIDTH + 2.0 * OUTLINE, SHADOW);
        for (width, colour) in [
            (BED_WIDTH + 2.0 * OUTLINE, INK),
            (BED_WIDTH, bed),
            (GROOVE_WIDTH, groove),
        ] {
            canvas.line(middle.iter().copied(), width, colour);
        }
        for along in short_of_portal(lane).steps(ARROW_SPACING) {
            let (at, ahead) = (track.point(along), track.heading(along) * ARROW_SIZE);
            canvas.line(
                [at + ahead.perp(), at + ahead, at - ahead.perp()],
                3.0,
                bed.mix(PAPER, 0.6),
            );
        }
    }
}

/// Everything over the balls that are on the ground.
pub fn draw_covers(canvas: &mut Canvas, level: &Level) {
    let (_, roof) = track_colours(level.scene);
    for track in level.tracks() {
        for &tunnel in track.tunnels() {
            draw_cover(canvas, track, tunnel, roof, |canvas| {
                draw_stonework(canvas, track, tunnel, roof)
            });
        }
        for &bridge in track.bridges() {
            draw_cover(canvas, track, bridge, TIMBER, |canvas| {
                draw_planks(canvas, track, bridge)
            });
        }
    }
}

/// Draws a tunnel's roof or a bridge. Its layer is no larger than needed, since a layer is blended
/// over its whole area.
fn draw_cover(
    canvas: &mut Canvas,
    track: &Track,
    span: Span,
    fill: Rgba,
    detail: impl FnOnce(&mut Canvas),
) {
    const MARGIN: f32 = 32.0;
    let outline = band(track, span, ROOF_WIDTH);
    let low = outline
        .iter()
        .fold(Vec2::MAX, |low, &point| low.min(point))
        .floor();
    let high = outline
        .iter()
        .fold(Vec2::MIN, |high, &point| high.max(point))
        .ceil();
    canvas.layer(
        Rect::around(low.midpoint(high), high - low).inset(-MARGIN),
        |canvas| {
            canvas
                .polygon(outline.iter().map(|&point| point + SHADOW_OFFSET))
                .fill(SHADOW);
            canvas.polygon(outline).fill(fill).outline(OUTLINE, INK);
            detail(canvas);
        },
    );
}

fn draw_stonework(canvas: &mut Canvas, track: &Track, tunnel: Span, roof: Rgba) {
    let (mortar, course_width) = (roof.mix(INK, 0.35), ROOF_WIDTH / 3.0 - 1.0);
    canvas
        .polygon(band(track, tunnel, course_width))
        .fill(roof.mix(PAPER, 0.25))
        .outline(2.0, mortar);
    for (row, along) in tunnel.steps(STONE_LENGTH / 2.0).enumerate() {
        let courses: &[f32] = if row % 2 == 0 { &[0.0] } else { &[-1.0, 1.0] };
        for middle in courses {
            let joint =
                [-0.5, 0.5].map(|end| beside(track, along, (middle + end) * course_width * 0.96));
            canvas.line(joint, 2.0, mortar);
        }
    }
    for mouth in [tunnel.0, tunnel.1] {
        canvas
            .sprite("tunnel-mouth", track.point(mouth))
            .angle(track.heading(mouth).to_angle());
    }
}

fn draw_planks(canvas: &mut Canvas, track: &Track, bridge: Span) {
    let sides = [-ROOF_WIDTH / 2.0, ROOF_WIDTH / 2.0];
    for along in bridge.steps(PLANK_WIDTH) {
        canvas.line(
            sides.map(|side| beside(track, along, side)),
            2.0,
            TIMBER.mix(INK, 0.55),
        );
    }
    let rail = TIMBER.mix(INK, 0.3);
    for side in sides {
        canvas.line(edge(track, bridge, side), 11.0, INK);
        canvas.line(edge(track, bridge, side), 5.0, rail);
        for post in bridge.steps(4.0 * PLANK_WIDTH) {
            canvas
                .circle(beside(track, post, side), 7.0)
                .fill(rail)
                .outline(3.0, INK);
        }
    }
}

/// The portals: at the start, where the balls come from, and at both ends of each jump.
fn portals(track: &Track) -> impl Iterator<Item = Vec2> {
    let lanes = track.lanes().iter().map(|&lane| short_of_portal(lane));
    let ends = lanes.flat_map(|lane| [lane.0, lane.1]);
    let portals = ends.take(2 * track.lanes().len() - 1);
    (portals.map(|along| track.point(along))).filter(|&at| SCREEN.contains(at))
}

pub fn draw_portals(canvas: &mut Canvas, level: &Level, turn: f32) {
    for at in level.tracks().flat_map(portals) {
        canvas.sprite("portal", at).angle(turn);
    }
}

/// The whole level, empty and at rest.
pub fn draw_miniature(canvas: &mut Canvas, level: &Level) {
    draw_ground(canvas, level);
    draw_covers(canvas, level);
    draw_characters(canvas, level);
}

/// The portals, the monsters, the king and the frog, at rest.
pub fn draw_characters(canvas: &mut Canvas, level: &Level) {
    draw_portals(canvas, level, 0.0);
    level
        .tracks()
        .for_each(|track| _ = canvas.sprite("hole", track.end()));
    (level.king.iter()).for_each(|king| _ = canvas.sprite("king", king.at()));
    if let Stand::Rail(_) = level.stand {
        canvas.sprite("cart", level.frog);
    }
    canvas
        .sprite("frog", level.frog)
        .angle(Vec2::NEG_Y.to_angle());
}
