//! The panel that shows while time runs back.

use igroteka_sdk::canvas::Align;
use igroteka_sdk::{Canvas, Rect, SCREEN, Vec2, tr, vec2};

use crate::screens::THEME;
use crate::screens::layout::{self, QUIET, clock_time};

const PANEL: Rect = Rect::around(SCREEN.at_bottom(84.0), vec2(480.0, 104.0));
const ICON: Vec2 = PANEL.at_left(50.0);
const TEXT: Rect = PANEL.part(Rect::new(96.0, 14.0, 360.0, 32.0));
const WARNING: Vec2 = PANEL.part(Rect::new(96.0, 43.0, 360.0, 32.0)).at_left(0.0);
const RAIL: Rect = PANEL.part(Rect::new(99.0, 81.0, 354.0, 6.0));
const RISE: f32 = 24.0;

/// `undone` ticks have been rewound, and `left` more could be.
pub fn draw_rewind(canvas: &mut Canvas, presence: f32, undone: u64, left: u64) {
    canvas.group(Vec2::ZERO, presence, super::draw_frame);
    canvas.group(Vec2::Y * RISE * (1.0 - presence), presence, |canvas| {
        THEME.draw_panel(canvas, PANEL);
        canvas.sprite("rewind", ICON);
        let title = tr(if left > 0 {
            "rewinding"
        } else {
            "rewind-no-further"
        });
        let title = canvas.text(title, TEXT.at_left(0.0)).align(Align::Left);
        title.size(24.0).bold().fit(0.75 * TEXT.width);
        let time = canvas.text(format!("−{}", clock_time(undone)), TEXT.at_right(0.0));
        time.align(Align::Right)
            .size(24.0)
            .bold()
            .colour(THEME.accent);
        let warning = canvas
            .text(tr("rewound-no-record"), WARNING)
            .align(Align::Left);
        warning.size(16.0).colour(QUIET).fit(TEXT.width);
        layout::draw_progress(canvas, RAIL, left as f32 / (left + undone).max(1) as f32);
    });
}
