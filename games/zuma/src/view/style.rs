//! The look that every screen shares: the palette, balls, buttons, titles and the backdrop.

use igroteka_sdk::canvas::{Placed, Text};
use igroteka_sdk::prelude::*;
use igroteka_sdk::ui::Emphasis;

use crate::rules::Colour;

pub const INK: Rgba = Rgba::hex(0x2b2140);
pub const PAPER: Rgba = Rgba::hex(0xfff8e7);
pub const RED: Rgba = Rgba::hex(0xf0443c);
pub const YELLOW: Rgba = Rgba::hex(0xffd22e);
pub const GREEN: Rgba = Rgba::hex(0x3fc24c);
pub const LAVA: Rgba = Rgba::hex(0xff9a2e);
pub const SKY: Rgba = Rgba::hex(0x9be7ff);
pub const FADED_INK: Rgba = Rgba::hex(0x756a85);
pub const SHADOW: Rgba = INK.faded(0.2);
pub const SHADOW_OFFSET: Vec2 = vec2(4.0, 5.0);
pub const OUTLINE: f32 = 4.0;

pub const THEME: Theme = Theme {
    panel: PAPER,
    surface: Rgba::WHITE,
    text: INK,
    accent: YELLOW,
    on_accent: INK,
    danger: RED,
    edge: INK,
    edge_width: 3.0,
    radius: 12.0,
};

/// The sizes of the two button sprites.
pub const BUTTON: Vec2 = vec2(340.0, 76.0);
pub const SMALL_BUTTON: Vec2 = vec2(230.0, 64.0);
/// The offset of a button's face from its sprite's centre, since the sprite includes a shadow.
const FACE_OFFSET: Vec2 = vec2(-2.0, -4.0);

/// The screen colour of a ball.
pub fn ball_colour(colour: Colour) -> Rgba {
    match colour {
        Colour::Red => RED,
        Colour::Yellow => YELLOW,
        Colour::Blue => Rgba::hex(0x2f8cf0),
        Colour::Green => GREEN,
        Colour::Purple => Rgba::hex(0x9b4fe0),
        Colour::White => Rgba::WHITE,
    }
}

/// Draws a ball. Only its mark rotates by `turn`, so that the highlight stays in place.
pub fn draw_ball(canvas: &mut Canvas, colour: Colour, at: Vec2, turn: f32, scale: f32) {
    canvas
        .sprite(format!("ball-{}", colour.name()), at)
        .scale(scale);
    canvas
        .sprite(format!("mark-{}", colour.name()), at)
        .scale(scale)
        .angle(turn);
}

/// Writes bold dark text, for light backgrounds.
pub fn write(
    canvas: &mut Canvas,
    words: impl Into<Words>,
    at: Vec2,
    size: f32,
) -> Placed<'_, Text> {
    THEME.write(canvas, words, at, size).bold()
}

/// Writes outlined text, which can be read on any scene.
pub fn write_outlined(
    canvas: &mut Canvas,
    words: impl Into<Words>,
    at: Vec2,
    size: f32,
) -> Placed<'_, Text> {
    canvas
        .text(words, at)
        .size(size)
        .bold()
        .outline(1.5 + size / 16.0, INK)
}

/// A centred line of text on a panel: how far below the panel's top it is, and its size.
#[derive(Clone, Copy)]
pub struct Line {
    pub y: f32,
    pub size: f32,
}

impl Line {
    pub const fn new(y: f32, size: f32) -> Self {
        Self { y, size }
    }

    pub fn write(
        self,
        canvas: &mut Canvas,
        words: impl Into<Words>,
        panel: Rect,
    ) -> Placed<'_, Text> {
        self.write_plain(canvas, words, panel).bold()
    }

    pub fn write_plain(
        self,
        canvas: &mut Canvas,
        words: impl Into<Words>,
        panel: Rect,
    ) -> Placed<'_, Text> {
        THEME.write(canvas, words, panel.at_top(self.y), self.size)
    }

    pub fn write_outlined(
        self,
        canvas: &mut Canvas,
        words: impl Into<Words>,
        panel: Rect,
    ) -> Placed<'_, Text> {
        write_outlined(canvas, words, panel.at_top(self.y), self.size)
    }
}

/// Two facts on one line.
pub fn two_facts(first: Words, second: Words) -> Words {
    tr("two-facts").with("first", first).with("second", second)
}

/// Draws only in the lowest `share` of a rectangle, as for a timer that fills or empties.
pub fn draw_up_to(canvas: &mut Canvas, rect: Rect, share: f32, draw: impl FnOnce(&mut Canvas)) {
    let height = rect.height * share;
    let y = rect.bottom() - height;
    canvas.clipped(Rect { y, height, ..rect }, draw);
}

pub fn draw_title(canvas: &mut Canvas, words: Words) {
    const AT: Vec2 = SCREEN.at_top(50.0);
    const SIZE: f32 = 52.0;
    const ROOM: f32 = 640.0;
    write_outlined(canvas, words, AT, SIZE)
        .colour(YELLOW)
        .fit(ROOM);
}

pub fn back_button() -> Widget {
    let rect = Rect::around(vec2(140.0, 50.0), SMALL_BUTTON);
    Widget::back(rect)
}

/// Draws a paper button that turns yellow and rises under the pointer, and lets `face` draw on it.
pub fn draw_button_with(
    canvas: &mut Canvas,
    widget: &Widget,
    feel: Feel,
    face: impl FnOnce(&mut Canvas),
) {
    const RISE: f32 = 3.0;
    let sprite = if widget.rect.size() == BUTTON {
        "button"
    } else {
        "button-small"
    };
    let rise = if feel.held { -RISE } else { RISE * feel.hover };
    canvas.group(Vec2::NEG_Y * rise, 1.0, |canvas| {
        canvas.sprite(sprite, widget.rect.centre());
        canvas
            .sprite(format!("{sprite}-hot"), widget.rect.centre())
            .opacity(feel.hover);
        canvas.group(FACE_OFFSET, 1.0, face);
    });
}

pub fn draw_button(canvas: &mut Canvas, widget: &Widget, feel: Feel) {
    const MARGIN: f32 = 22.0;
    if ![BUTTON, SMALL_BUTTON].contains(&widget.rect.size()) {
        return THEME.draw_widget(canvas, widget, feel);
    }
    draw_button_with(canvas, widget, feel, |canvas| {
        let colour = if widget.emphasis == Emphasis::Primary {
            RED.mix(INK, 0.15)
        } else {
            INK
        };
        let label = write(
            canvas,
            widget.label.clone(),
            widget.rect.centre(),
            0.38 * widget.rect.height,
        );
        label.colour(colour).fit(widget.rect.width - 2.0 * MARGIN);
    });
}

/// Draws the pond that drifts behind the menus.
pub fn draw_backdrop(canvas: &mut Canvas) {
    const TILE: Rect = Rect::new(0.0, 0.0, 640.0, 360.0);
    const WATER: Rgba = Rgba::hex(0xb4ebe4);
    const TILES_ACROSS: usize = 3;
    const TICKS_PER_TILE: u32 = 1280;
    // At some scales, rounding to pixels leaves a hairline between two tiles.
    canvas.rect(SCREEN).fill(WATER);
    let drift = -TILE.size() * ease::cycle(canvas.ticks(), TICKS_PER_TILE);
    for tile in 0..TILES_ACROSS * TILES_ACROSS {
        canvas.sprite(
            "backdrop",
            TILE.cell(tile, TILES_ACROSS, 0.0).centre() + drift.round(),
        );
    }
}

/// Whether a frog's eyes are shut at this tick.
pub fn blinks(ticks: u64) -> bool {
    ease::cycle(ticks, 230) > 0.965
}
