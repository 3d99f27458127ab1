//! Draws the map: its frame, its ground, its objects, and what points at them.

use igroteka_sdk::prelude::*;

use super::{CURSOR_STRIDE, Map};
use crate::view::play::brush::Tool;
use crate::view::play::camera::{WINDOW, middle};
use crate::view::play::run::Run;
use crate::view::play::shading::Shading;
use crate::view::play::{dots, land, stage};
use crate::view::style::{self, ACCENT, CARD, INK, RULE};

const RING_RADIUS: f32 = 34.0;
const SMALLEST_RING: f32 = 0.25;
const OVERHANG: f32 = 11.0;
const RING_WIDTH: f32 = 4.0;
const RING_FILL: Rgba = CARD.faded(0.7);
/// How far the frame, and the pale line inside it, stand out from the map.
const FRAME: f32 = 3.0;
const MOUNT: f32 = 1.0;
const CURSOR_RADIUS: f32 = 4.0;
const CURSOR_EDGE: f32 = 2.0;
const CURSOR_FILL: Rgba = CARD.faded(0.35);
const PREVIEW_OPACITY: f32 = 0.6;

impl Map {
    pub fn draw(&self, run: &Run, shading: Option<Shading>, canvas: &mut Canvas) {
        let shown = self.camera.extent().overlap(WINDOW);
        canvas.rect(shown.inset(-FRAME)).fill(RULE);
        canvas.rect(shown.inset(-MOUNT)).fill(CARD);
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
            self.draw_objects(run, shading, canvas);
            self.draw_cursor(run, canvas);
            self.marks.draw(&self.camera, canvas);
        });
        self.brush.draw(&run.world.book, &self.camera, canvas);
    }

    /// The chosen object and its ring go over the rest, so that no crowd hides them.
    fn draw_objects(&self, run: &Run, shading: Option<Shading>, canvas: &mut Canvas) {
        if !self.camera.shows_pictures() {
            return self.draw_ring(run, canvas);
        }
        let (stage, chosen) = (run.stage(), self.chosen_one());
        stage.draw_except(chosen, run, &self.camera, shading, canvas);
        self.draw_ring(run, canvas);
        if let Some(actor) = chosen.and_then(|who| stage.actor(who.id)) {
            actor.draw(run, &self.camera, shading, canvas);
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
                .fill(RING_FILL)
                .outline(RING_WIDTH, ACCENT)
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
            .rounded(square, CURSOR_RADIUS)
            .fill(CURSOR_FILL)
            .outline(CURSOR_EDGE, INK);
        if let Tool::Kind(kind) = self.brush.tool {
            style::portrait(canvas, run.world.book.kind(kind), at, self.camera.scale())
                .opacity(PREVIEW_OPACITY);
        }
    }
}
