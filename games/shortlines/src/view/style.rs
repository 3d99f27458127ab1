//! The look that every screen shares: the palette, type, buttons and the stations' badges.

use igroteka_sdk::prelude::*;

use crate::rules::Colour;

pub const INK: Rgba = Rgba::hex(0x33302e);
pub const ENAMEL: Rgba = Rgba::hex(0x22403a);
pub const CREAM: Rgba = Rgba::hex(0xfff6e0);
pub const FADED_CREAM: Rgba = Rgba::hex(0xb9c8b4);
pub const BRASS: Rgba = Rgba::hex(0xf2b84b);
pub const ALARM: Rgba = Rgba::hex(0xc8372d);
pub const ALL_CLEAR: Rgba = Rgba::hex(0x23803c);
pub const GRASS: Rgba = Rgba::hex(0xb3cf7c);
pub const SAND: Rgba = Rgba::hex(0xe9dcae);
pub const SHADE: Rgba = Rgba::hex(0x10201c).faded(0.45);

pub const THEME: Theme = Theme {
    panel: ENAMEL,
    surface: Rgba::hex(0x345a51),
    text: CREAM,
    accent: BRASS,
    on_accent: Rgba::hex(0x2a2412),
    danger: ALARM,
    edge: Rgba::hex(0x4c766a),
    edge_width: 1.0,
    radius: 10.0,
};

pub const SMALL: f32 = 14.0;
pub const BODY: f32 = 17.0;
pub const HEADING: f32 = 22.0;
pub const TITLE: f32 = 34.0;

/// The paint of a destination. A repair train has none, and is black.
pub fn paint(to: impl Into<Option<Colour>>) -> Rgba {
    Rgba::hex(match to.into() {
        Some(Colour::Red) => 0xe0453a,
        Some(Colour::Blue) => 0x2f62d9,
        Some(Colour::Green) => 0x2aa04a,
        Some(Colour::Orange) => 0xf7941d,
        Some(Colour::Brown) => 0x8a5630,
        Some(Colour::LightBlue) => 0x6fd0f2,
        None => 0x2c2c32,
    })
}

/// The shape that goes with a destination's paint, for those who cannot tell the paints apart.
pub fn draw_mark(canvas: &mut Canvas, to: Option<Colour>, at: Vec2, scale: f32) {
    let name = to.map_or("repair", Colour::name);
    let ink = (to == Some(Colour::LightBlue)).then_some(ENAMEL);
    (canvas.sprite(format!("mark-{name}"), at).tint(ink)).scale(scale);
}

pub fn draw_badge(canvas: &mut Canvas, to: Option<Colour>, at: Vec2, radius: f32) {
    const RADIUS_AT_FULL_SIZE: f32 = 12.0;
    let disc = canvas.circle(at, radius);
    disc.fill(paint(to)).outline(1.5, CREAM);
    draw_mark(canvas, to, at, radius / RADIUS_AT_FULL_SIZE);
}

pub fn draw_star(canvas: &mut Canvas, is_earned: bool, at: Vec2, scale: f32) {
    let name = if is_earned { "star" } else { "star-empty" };
    canvas.sprite(name, at).scale(scale);
}
