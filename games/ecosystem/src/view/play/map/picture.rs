//! Draws the map: its frame, its ground, its objects, and what points at them.

use igroteka_sdk::prelude::*;

use super::{CURSOR_STRIDE, Map};
use crate::view::play::brush::Tool;
use crate::view::play::camera::{WINDOW, middle};
use crate::view::play::run::Run;
use crate::view::play::{dots, land, stage};
use crate::view::style::{self, ACCENT, ALARM, BODY, CARD, INK, RULE};

const RING_RADIUS: f32 = 34.0;
const SMALLEST_RING: f32 = 0.25;
const OVERHANG: f32 = 11.0;
const BANNER: Rect = Rect::around(WINDOW.at_top(48.0), vec2(760.0, 52.0));

impl Map {
    pub fn draw(&self, run: &Run, canvas: &mut Canvas) {
        let shown = self.camera.extent().overlap(WINDOW);
        canvas.rect(shown.inset(-3.0)).fill(RULE);
        canvas.rect(shown.inset(-1.0)).fill(CARD);
        canvas.clipped(shown, |canvas| {
            if self.camera.shows_pictures() {
                land::draw(&run.world.terrain, &self.camera, canvas);
            } else {
                dots::draw(&run.world, &self.camera, canvas);
            }
        });
        // When the whole map shows, those on its rim may stand out over the frame.
        let stage = if self.camera.can_zoom(-1) {
            WINDOW
        } else {
            WINDOW.inset(-OVERHANG)
        };
        canvas.clipped(stage, |canvas| {
            self.draw_ring(run, canvas);
            if self.camera.shows_pictures() {
                run.stage()
                    .draw(run, &self.camera, self.chosen_one(), canvas);
            }
            self.draw_cursor(run, canvas);
            self.marks.draw(&self.camera, canvas);
        });
        self.brush.draw(&run.world.book, &self.camera, canvas);
        if run.is_full {
            let words = tr("full")
                .with("limit", run.world.limit)
                .with("key", Key::R.legend());
            canvas
                .text(words, BANNER.centre())
                .size(BODY + 2.0)
                .within(BANNER.size())
                .plate(ALARM);
        }
    }

    fn draw_ring(&self, run: &Run, canvas: &mut Canvas) {
        if let Some(position) = self
            .chosen_one()
            .and_then(|who| stage::position_of(who.id, run))
        {
            let (at, scale) = (
                self.camera.to_canvas(position),
                self.camera.scale().max(SMALLEST_RING),
            );
            canvas
                .circle(at, RING_RADIUS)
                .fill(CARD.faded(0.55))
                .outline(4.0, ACCENT)
                .scale(scale);
        }
    }

    fn draw_cursor(&self, run: &Run, canvas: &mut Canvas) {
        let Some(cell) = self
            .cursor
            .filter(|_| self.by_keys || self.brush.tool != Tool::Look)
        else {
            return;
        };
        let at = self.camera.to_canvas(middle(cell));
        let square = Rect::around(
            at,
            Vec2::splat(self.camera.cell_size().max(CURSOR_STRIDE).round()),
        );
        canvas
            .rounded(square, 4.0)
            .fill(CARD.faded(0.35))
            .outline(2.0, INK);
        if let Tool::Kind(kind) = self.brush.tool {
            style::portrait(canvas, run.world.book.kind(kind), at, self.camera.scale())
                .opacity(0.6);
        }
    }
}
