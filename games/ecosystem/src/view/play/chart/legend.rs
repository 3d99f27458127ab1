//! The list under the chart: each line's picture, name and present count.

use igroteka_sdk::prelude::*;

use crate::rules::{Measure, Rulebook, World};
use crate::view::play::panel::{self, ARROWS, PAGE};
use crate::view::style::{self, FADED_INK, ICON_SCALE, RULE, TINY};

pub const PER_PAGE: usize = 12;
pub const COLUMNS: usize = 2;
const ENTRY: Vec2 = vec2(PAGE.width / COLUMNS as f32, 35.0);
const TEXT_X: f32 = 38.0;
/// From the middle of an entry to that of each of its two lines.
const HALF_LEADING: Vec2 = vec2(0.0, 8.0);
const NAME_WIDTH: f32 = ENTRY.x - TEXT_X - 4.0;
const SWATCH: Vec2 = vec2(14.0, 6.0);
const SWATCH_RADIUS: f32 = SWATCH.y / 2.0;
const SWATCH_EDGE: f32 = 1.0;
const COUNT_SIZE: f32 = 15.0;
const FOOT: f32 = ARROWS[0].y - 2.0;
/// The picture of a kind that has none left is this faint.
const ABSENT_OPACITY: f32 = 0.35;

/// The first entry's rectangle. The legend sits at the foot of the page, and leaves the rest to the
/// plot.
pub fn first_entry(entries: usize) -> Rect {
    let rows = entries.min(PER_PAGE).div_ceil(COLUMNS);
    Rect::new(PAGE.x, FOOT - rows as f32 * ENTRY.y, ENTRY.x, ENTRY.y)
}

pub fn id(measure: Measure, book: &Rulebook) -> String {
    match measure {
        Measure::Tally(_) => format!("tally-{}", measure.name(book)),
        Measure::Count(_) | Measure::Mean(..) => format!("line-{}", measure.name(book)),
    }
}

pub fn measure_of(id: &str, book: &Rulebook) -> Option<Measure> {
    match id.split_once('-')? {
        ("line", name) => book.find(name).map(Measure::Count),
        ("tally", name) => Measure::tallies(book).find(|tally| tally.name(book) == name),
        _ => None,
    }
}

pub fn draw_entry(
    canvas: &mut Canvas,
    widget: &Widget,
    feel: Feel,
    world: &World,
    (measure, is_on_show): (Measure, bool),
) {
    let (rect, text) = (widget.rect, widget.rect.at_left(TEXT_X));
    panel::draw_row_highlight(canvas, widget, feel);
    let count = measure.of(world).unwrap_or_default();
    let opacity = if count > 0.0 { 1.0 } else { ABSENT_OPACITY };
    canvas.group(Vec2::ZERO, opacity, |canvas| {
        let at = rect.at_left(TEXT_X / 2.0);
        style::emblem(canvas, &world.book, measure, at, ICON_SCALE);
    });
    let name = style::write_left(canvas, widget.label.clone(), text - HALF_LEADING, TINY);
    name.colour(FADED_INK).fit(NAME_WIDTH);

    let swatch = Rect::around(
        text + HALF_LEADING + Vec2::X * (SWATCH.x / 2.0 + SWATCH_EDGE),
        SWATCH,
    );
    match is_on_show {
        true => canvas
            .rounded(swatch, SWATCH_RADIUS)
            .fill(measure.colour(&world.book)),
        false => canvas
            .rounded(swatch, SWATCH_RADIUS)
            .outline(SWATCH_EDGE, RULE),
    };
    style::write_left(
        canvas,
        count.to_string(),
        swatch.at_right(-SWATCH.y),
        COUNT_SIZE,
    )
    .bold();
}
