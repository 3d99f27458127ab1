//! The look of a nature atlas: its colours, its type, and the pictures of kinds and events.

use igroteka_sdk::canvas::{Placed, Sprite, Text};
use igroteka_sdk::prelude::*;

pub use crate::graph::{FADED_INK, INK};
use crate::rules::{Class, Measure, Mode, Rulebook, Species, What};

pub const PAPER: Rgba = Rgba::hex(0xf7f1e1);
pub const CARD: Rgba = Rgba::hex(0xfffcf2);
pub const RULE: Rgba = Rgba::hex(0xd6c9a6);
pub const ACCENT: Rgba = Rgba::hex(0xf0b254);
pub const ALARM: Rgba = Rgba::hex(0xb5403a);

pub const MEADOW: Rgba = Rgba::hex(0xadcc7f);
pub const GRASS: Rgba = Rgba::hex(0xbad48b);
pub const BEACH: Rgba = Rgba::hex(0xeadfb0);
pub const FOAM: Rgba = Rgba::hex(0xe4f3ec);
pub const SHALLOWS: Rgba = Rgba::hex(0xa5d8dc);
pub const LAKE: Rgba = Rgba::hex(0x8fcbd8);
pub const DEEPS: Rgba = Rgba::hex(0x7cbdd2);

pub const THEME: Theme = Theme {
    panel: CARD,
    surface: Rgba::hex(0xebe1c8),
    text: INK,
    accent: ACCENT,
    on_accent: INK,
    danger: ALARM,
    edge: RULE,
    edge_width: 1.0,
    radius: 10.0,
};

/// The side of a cell at the sprites' own size.
pub const CELL: f32 = 48.0;

/// The scale of a kind's picture in a list or on a small button.
pub const ICON_SCALE: f32 = 0.5;

pub const TINY: f32 = 13.0;
pub const SMALL: f32 = 14.0;
pub const BODY: f32 = 16.0;
pub const HEADING: f32 = 22.0;

pub fn write_left(
    canvas: &mut Canvas,
    words: impl Into<Words>,
    at: Vec2,
    size: f32,
) -> Placed<'_, Text> {
    THEME.write(canvas, words, at, size).align(Align::Left)
}

/// Draws only a button's background, for a button that draws its own content.
pub fn draw_blank(canvas: &mut Canvas, widget: &Widget, feel: Feel, chosen: bool) {
    let blank = Widget::button("", widget.rect, "");
    THEME.draw_widget(canvas, &if chosen { blank.primary() } else { blank }, feel);
}

/// Draws a kind at rest. A kind with no picture gets a plain shape in its colour, beside its
/// letter.
pub fn portrait<'a>(
    canvas: &'a mut Canvas,
    species: &Species,
    at: Vec2,
    scale: f32,
) -> Placed<'a, Sprite> {
    const LETTER_OFFSET: Vec2 = vec2(-24.0, 18.0);
    const LETTER_HALO: f32 = 3.0;
    const SMALLEST_LETTERED: f32 = 0.45;
    const PALENESS: f32 = 0.25;
    if species.has_assets() {
        return canvas
            .sprite(species.owner.asset(&species.name), at)
            .scale(scale);
    }
    if scale >= SMALLEST_LETTERED {
        let letter = THEME.write(
            canvas,
            species.letter.to_string(),
            at + LETTER_OFFSET * scale,
            HEADING,
        );
        letter
            .bold()
            .outline(LETTER_HALO, CARD)
            .scale(scale.min(1.0));
    }
    let figure = match species.class {
        Class::Animal => "animal",
        Class::Plant => "plant",
        Class::Thing => "thing",
    };
    canvas
        .sprite(figure, at)
        .tint(species.colour.mix(Rgba::WHITE, PALENESS))
        .scale(scale)
}

/// Draws the symbol of a chart's line, at the size that a portrait of this scale has.
pub fn emblem(canvas: &mut Canvas, book: &Rulebook, measure: Measure, at: Vec2, scale: f32) {
    match measure {
        Measure::Count(kind) | Measure::Mean(kind, _) => {
            _ = portrait(canvas, book.kind(kind), at, scale)
        }
        Measure::Tally(tally) => tally_mark(canvas, book, tally, at, 2.0 * scale),
    }
}

/// Draws the mark on an object that a tally counts.
pub fn tally_mark(canvas: &mut Canvas, book: &Rulebook, tally: usize, at: Vec2, scale: f32) {
    const SPOT_RADIUS: f32 = 7.0;
    const SPOT_EDGE: f32 = 1.5;
    let tally = &book.tallies[tally];
    match &tally.mark {
        Some(mark) => _ = canvas.sprite(tally.owner.asset(mark), at).scale(scale),
        None => {
            _ = (canvas.circle(at, SPOT_RADIUS).fill(tally.colour))
                .outline(SPOT_EDGE, INK)
                .scale(scale)
        }
    }
}

/// A small button with its label, or its icon if it has one.
pub fn draw_chip(canvas: &mut Canvas, widget: &Widget, feel: Feel, chosen: bool) {
    const SCALE: f32 = 0.84;
    draw_blank(canvas, widget, feel, chosen);
    let (centre, room) = (widget.rect.centre(), widget.rect.width - SMALL);
    match &widget.icon {
        Some(icon) => _ = canvas.sprite(icon.as_str(), centre).scale(SCALE),
        None => {
            _ = THEME
                .write(canvas, widget.label.clone(), centre, SMALL)
                .fit(room)
        }
    }
}

/// The name of one of a kind's two frames for a way of moving, if it has them.
pub fn frame(species: &Species, mode: Mode, second: bool) -> Option<String> {
    let name = || format!("{}-{}-{}", species.name, mode.name(), 1 + u8::from(second));
    species
        .drawn
        .contains(&mode)
        .then(|| species.owner.asset(&name()))
}

/// The sprite that stands for an event.
pub fn mark(book: &Rulebook, what: What) -> String {
    let own = match what {
        What::Deed(rule) => {
            let rule = &book.rules[usize::from(rule)];
            return rule
                .mark
                .as_ref()
                .map_or("mark-rule".to_owned(), |mark| rule.owner.asset(mark));
        }
        What::Move { .. } | What::Miss => "mark-move",
        What::Eat => "mark-eat",
        What::Mate => "mark-mate",
        What::Birth { .. } | What::Nurse => "mark-birth",
        What::Grow | What::Sprout => "mark-sprout",
        What::Hunger | What::Tire => "mark-hunger",
        What::Die => "mark-die",
    };
    own.to_owned()
}
