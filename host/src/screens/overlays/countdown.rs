//! The count before a loaded game moves. It stands in the host's corner, clear of the field.

use igroteka_sdk::canvas::Align;
use igroteka_sdk::ui::Widget;
use igroteka_sdk::{Canvas, Vec2, ease, tr};

use crate::screens::THEME;

const RADIUS: f32 = 30.0;
const EDGE: f32 = 3.0;
const DIGIT_SIZE: f32 = 40.0;
const CAPTION_SIZE: f32 = 22.0;
/// From the middle of the number to the end of the caption.
const CAPTION_DISTANCE: f32 = RADIUS + 22.0;
const POP_TICKS: u32 = 12;

/// `age` is the ticks since this number appeared.
pub fn draw_countdown(canvas: &mut Canvas, number: u32, age: u32) {
    let at: Vec2 = Widget::PAUSE_RECT.centre();
    super::draw_frame(canvas);
    let caption = canvas.text(tr("get-ready"), at - Vec2::X * CAPTION_DISTANCE);
    let caption = caption.align(Align::Right).size(CAPTION_SIZE).bold();
    caption.colour(THEME.on_accent).plate(THEME.accent);
    canvas
        .circle(at, RADIUS)
        .fill(THEME.accent)
        .outline(EDGE, THEME.on_accent);
    let digit = canvas.text(number.to_string(), at).size(DIGIT_SIZE).bold();
    digit
        .colour(THEME.on_accent)
        .scale(ease::pop(ease::progress(age + 1, POP_TICKS)));
}
