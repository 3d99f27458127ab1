//! The mark of a run that sets no record: a crossed-out cup on the pause button's corner.

use igroteka_sdk::canvas::Align;
use igroteka_sdk::ui::Widget;
use igroteka_sdk::{Canvas, Vec2, tr, vec2};

use crate::screens::THEME;

const MARK: Vec2 = vec2(
    Widget::PAUSE_RECT.right() + 11.0,
    Widget::PAUSE_RECT.bottom() - 6.0,
);
const RADIUS: f32 = 15.0;
const TOOLTIP: Vec2 = vec2(MARK.x, MARK.y + 38.0);
const TOOLTIP_SIZE: f32 = 16.0;

pub fn draw_record_mark(canvas: &mut Canvas, pointer: Option<Vec2>) {
    canvas.sprite("no-record", MARK);
    if pointer.is_some_and(|at| at.distance(MARK) < RADIUS && !Widget::PAUSE_RECT.contains(at)) {
        let tooltip = canvas.text(tr("went-back"), TOOLTIP).align(Align::Right);
        tooltip
            .size(TOOLTIP_SIZE)
            .colour(THEME.panel)
            .plate(THEME.text);
    }
}
