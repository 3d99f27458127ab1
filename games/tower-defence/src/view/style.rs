//! The look that every screen shares: the palette, text sizes, and numbers with their icons.

use igroteka_sdk::prelude::*;

pub const INK: Rgba = Rgba::hex(0x3a2a24);
pub const WOOD: Rgba = Rgba::hex(0x4a3226);
pub const CREAM: Rgba = Rgba::hex(0xfff3d6);
pub const FADED_CREAM: Rgba = Rgba::hex(0xd2bc9c);
pub const GOLD: Rgba = Rgba::hex(0xf6c343);
pub const RED: Rgba = Rgba::hex(0xd9483b);
pub const GREEN: Rgba = Rgba::hex(0x8fd13f);
/// The dark background of a recessed box.
pub const WELL: Rgba = Rgba::hex(0x38251b);
pub const LAWN: Rgba = Rgba::hex(0x8fc25a);
pub const SHADE: Rgba = Rgba::hex(0x1c120c).faded(0.5);

pub const THEME: Theme = Theme {
    panel: WOOD,
    surface: Rgba::hex(0x6e4b35),
    text: CREAM,
    accent: GOLD,
    on_accent: INK,
    danger: Rgba::hex(0xb83a2f),
    edge: Rgba::hex(0x8f6848),
    edge_width: 1.5,
    radius: 10.0,
};

pub const BACK_BUTTON: Rect = Rect::new(28.0, 14.0, 150.0, 46.0);
pub const TITLE_AT: Vec2 = SCREEN.at_top(38.0);

/// The radius of a card's corners.
pub const CARD_RADIUS: f32 = 12.0;

pub const SMALL: f32 = 14.0;
pub const BODY: f32 = 16.0;
pub const HEADING: f32 = 22.0;
pub const TITLE: f32 = 36.0;

const ICON_SIDE: f32 = 30.0;
const STAR_SIDE: f32 = 64.0;

/// Draws a card's background, and a lawn on the part of it that holds a picture.
pub fn draw_card(canvas: &mut Canvas, card: Rect, colour: Rgba, picture: Rect) {
    canvas.rounded(card, CARD_RADIUS).fill(colour);
    canvas.rounded(card.part(picture), CARD_RADIUS).fill(LAWN);
}

/// An icon at the left of `room`, and words in the rest of it.
pub fn draw_stat(canvas: &mut Canvas, icon: &str, words: impl Into<Words>, room: Rect) {
    let side = room.height;
    let icon = canvas.sprite(format!("icon-{icon}"), room.at_left(side / 2.0));
    icon.scale(side / ICON_SIDE);
    let indent = 1.2 * side;
    let words = THEME.write(canvas, words, room.at_left(indent), 0.76 * side);
    words.bold().align(Align::Left).fit(room.width - indent);
}

pub fn draw_gauge(canvas: &mut Canvas, rect: Rect, share: f32, colour: Rgba) {
    let width = (rect.width * share).ceil();
    canvas.rect(rect.inset(-1.0)).fill(INK);
    canvas.rect(Rect { width, ..rect }).fill(colour);
}

/// Draws three stars in a row about a point. A fraction in `earned` is a star that is still appearing.
pub fn draw_stars(canvas: &mut Canvas, earned: f32, at: Vec2, side: f32) {
    for place in [0.0, 1.0, 2.0] {
        let (at, scale) = (at + Vec2::X * side * (place - 1.0), side / STAR_SIDE);
        canvas.sprite("star-empty", at).scale(scale).opacity(0.4);
        canvas
            .sprite("star", at)
            .scale(scale * ease::pop(earned - place));
    }
}

/// A button's face: its label at the left, and a number with its sprite at the right.
pub fn draw_priced(canvas: &mut Canvas, widget: &Widget, ink: Rgba, price: Price) {
    const MARGIN: f32 = 10.0;
    let (rect, size) = (widget.rect, (0.48 * widget.rect.height).min(BODY + 2.0));
    let (sprite, side, figure) = match price {
        Price::Gold(gold) => ("icon-gold", ICON_SIDE, gold.to_string()),
        Price::Reward(gold) => ("icon-gold", ICON_SIDE, format!("+{gold}")),
        Price::Stars(stars) => ("star", STAR_SIDE, stars.to_string()),
    };
    let room = MARGIN + size * (1.8 + 0.62 * figure.len() as f32);
    let label = THEME.write(canvas, widget.label.clone(), rect.at_left(MARGIN), size);
    (label.colour(ink).bold().align(Align::Left)).fit(rect.width - MARGIN - room);
    let figure = THEME.write(canvas, figure, rect.at_right(MARGIN + 1.4 * size), size);
    figure.colour(ink).bold().align(Align::Right);
    let sprite = canvas.sprite(sprite, rect.at_right(MARGIN + 0.6 * size));
    sprite.scale(1.25 * size / side);
}

#[derive(Clone, Copy)]
pub enum Price {
    Gold(u32),
    /// Gold that the button pays.
    Reward(u32),
    Stars(u32),
}
