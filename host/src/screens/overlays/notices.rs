//! Short messages that appear over any screen and fade by themselves.

use igroteka_sdk::{Canvas, Vec2, ease, vec2};

use crate::feedback::Feedback;
use crate::language::Language;
use crate::screens::THEME;

const FADE_TICKS: u32 = 12;
const SPACING: f32 = 58.0;
const ROOM: Vec2 = vec2(1000.0, 46.0);
const TEXT_SIZE: f32 = 18.0;

/// `top` is the middle of the newest notice.
pub fn draw_notices(canvas: &mut Canvas, feedback: &Feedback, language: Language, top: Vec2) {
    for (row, notice) in feedback.notices().enumerate() {
        let from_either_end = notice.age.min(notice.life - notice.age);
        let presence = ease::out(ease::progress(from_either_end, FADE_TICKS));
        let at = top + Vec2::Y * SPACING * (row as f32 - (1.0 - presence) / 3.0);
        let text = canvas
            .text(notice.text(language), at)
            .size(TEXT_SIZE)
            .within(ROOM);
        text.colour(THEME.on_accent)
            .plate(THEME.accent)
            .opacity(presence);
    }
}
