//! The look that every screen shares: the palette, type, buttons and the stations' badges.

use igroteka_sdk::canvas::{Placed, Text};
use igroteka_sdk::prelude::*;
use igroteka_sdk::ui::{Control, Emphasis};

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

pub const BACK: &str = "back";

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

pub fn write(
    canvas: &mut Canvas,
    words: impl Into<Words>,
    at: Vec2,
    size: f32,
) -> Placed<'_, Text> {
    canvas.text(words, at).size(size).colour(CREAM)
}

/// An enamel sign with a brass rim.
pub fn draw_panel(canvas: &mut Canvas, rect: Rect) {
    const RADIUS: f32 = 20.0;
    const RIM: f32 = 3.0;
    const SHADOW: Vec2 = vec2(4.0, 6.0);
    // One layer is one pass over these pixels, where the shadow and the sign would be two.
    canvas.layer(rect.inset(-SHADOW.y - RIM), |canvas| {
        canvas.rounded(rect.shifted(SHADOW), RADIUS).fill(SHADE);
        let sign = canvas.rounded(rect, RADIUS);
        sign.fill(ENAMEL).outline(RIM, BRASS);
    });
}

pub fn icon_button(id: &str, rect: Rect) -> Widget {
    Widget::button(id, rect, tr(id)).icon(&format!("icon-{id}"))
}

/// Draws a button's ground, in brass if it is chosen, and lets `face` draw on it in the right ink.
pub fn draw_button_with(
    canvas: &mut Canvas,
    widget: &Widget,
    feel: Feel,
    face: impl FnOnce(&mut Canvas, Rgba),
) {
    const DISABLED_OPACITY: f32 = 0.35;
    let is_lit = widget.control == Control::Choice(true) || widget.emphasis == Emphasis::Primary;
    let blank = Widget::button("", widget.rect, "").refused(widget.refusal.clone());
    let (blank, ink) = match widget.emphasis {
        _ if is_lit && widget.enabled() => (blank.primary(), THEME.on_accent),
        Emphasis::Danger => (blank.dangerous(), CREAM),
        Emphasis::Plain | Emphasis::Primary => (blank, CREAM),
    };
    THEME.draw_widget(canvas, &blank, feel);
    let opacity = if widget.enabled() {
        1.0
    } else {
        DISABLED_OPACITY
    };
    canvas.group(Vec2::Y * f32::from(feel.held), opacity, |canvas| {
        face(canvas, ink)
    });
}

pub fn draw_button(canvas: &mut Canvas, widget: &Widget, feel: Feel) {
    const ICON_ROOM: f32 = 42.0;
    const MARGIN: f32 = 6.0;

    draw_button_with(canvas, widget, feel, |canvas, ink| {
        let mut room = widget.rect.inset(MARGIN);
        if let Some(icon) = &widget.icon {
            if room.width < 2.0 * ICON_ROOM {
                canvas.sprite(icon, room.centre()).tint(ink);
                return;
            }
            canvas.sprite(icon, room.at_left(ICON_ROOM / 2.0)).tint(ink);
            room = room.overlap(room.shifted(Vec2::X * (ICON_ROOM - MARGIN / 2.0)));
        }
        let size = (0.45 * widget.rect.height).min(HEADING);
        let label = write(canvas, widget.label.clone(), room.centre(), size);
        label.colour(ink).bold().fit(room.width);
    });
}
