//! The news at the top of the map: a species has died out, or the world is full.

use igroteka_sdk::prelude::*;

use super::camera::WINDOW;
use super::run::Run;
use crate::rules::{KindId, World};
use crate::view::style::{self, ACCENT, BODY, CARD, FADED_INK, HEADING, THEME};
use crate::wording;

const FULL: Rect = Rect::around(WINDOW.at_top(62.0), vec2(640.0, 100.0));
const FULL_PICTURE: Vec2 = FULL.at_left(48.0);
const FULL_TITLE: Rect = FULL.part(Rect::new(96.0, 10.0, 528.0, 30.0));
const FULL_TEXT: Rect = FULL.part(Rect::new(96.0, 42.0, 528.0, 48.0));

const FIRST_LOSS: Rect = Rect::around(WINDOW.at_top(32.0), vec2(300.0, 44.0));
const LOSS_PICTURE_X: f32 = 28.0;
const LOSS_TEXT: Rect = Rect::new(56.0, 0.0, 232.0, FIRST_LOSS.height);
const LOSS_GAP: f32 = 6.0;
const MOST_LOSSES: usize = 3;
/// A loss is on show for this long, the fade included.
const LOSS_TICKS: u32 = 200;
const FADE_TICKS: u32 = 20;
const EDGE_WIDTH: f32 = 2.0;

pub fn draw(run: &Run, canvas: &mut Canvas) {
    if run.is_full {
        return draw_full(&run.world, canvas);
    }
    for (row, (kind, age)) in losses(run).take(MOST_LOSSES).enumerate() {
        let opacity = ease::progress(age.min(LOSS_TICKS - age), FADE_TICKS);
        canvas.group(Vec2::ZERO, opacity, |canvas| {
            draw_loss(&run.world, kind, FIRST_LOSS.below(row, LOSS_GAP), canvas);
        });
    }
}

/// The animals that have just died out, each with the ticks since it did.
fn losses(run: &Run) -> impl Iterator<Item = (KindId, u32)> {
    let World { book, objects, .. } = &run.world;
    book.ids()
        .filter(|&kind| book.kind(kind).is_animal() && objects.census()[usize::from(kind)] == 0)
        .filter_map(|kind| Some((kind, run.ticks_since(run.history.extinction(kind)?))))
        .filter(|&(_, age)| age < LOSS_TICKS)
}

fn draw_loss(world: &World, kind: KindId, rect: Rect, canvas: &mut Canvas) {
    draw_plate(canvas, rect);
    let picture = rect.at_left(LOSS_PICTURE_X);
    style::portrait(canvas, world.book.kind(kind), picture, style::ICON_SCALE);
    let words = tr("died-out").with("kind", wording::kind(&world.book, kind));
    style::write_left(canvas, words, rect.part(LOSS_TEXT).at_left(0.0), BODY)
        .bold()
        .fit(LOSS_TEXT.width);
}

fn draw_full(world: &World, canvas: &mut Canvas) {
    draw_plate(canvas, FULL);
    let counts = world.book.ids().zip(world.objects.census());
    if let Some((kind, &count)) = counts.max_by_key(|&(_, count)| count) {
        style::portrait(canvas, world.book.kind(kind), FULL_PICTURE, 1.0);
        let title = tr("full-title")
            .with("kind", wording::kind(&world.book, kind))
            .with("count", count);
        style::write_left(canvas, title, FULL_TITLE.at_left(0.0), HEADING)
            .bold()
            .fit(FULL_TITLE.width);
    }
    let words = tr("full")
        .with("limit", world.limit)
        .with("key", Key::R.legend());
    style::write_left(canvas, words, FULL_TEXT.at_left(0.0), BODY)
        .colour(FADED_INK)
        .within(FULL_TEXT.size());
}

fn draw_plate(canvas: &mut Canvas, rect: Rect) {
    canvas
        .rounded(rect, THEME.radius)
        .fill(CARD)
        .outline(EDGE_WIDTH, ACCENT);
}
