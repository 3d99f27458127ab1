//! The adventure's ending.

use igroteka_sdk::prelude::*;
use igroteka_sdk::shell::Page;

use super::Play;
use super::style::{self, PAPER};
use crate::Zuma;
use crate::rules::Colour;

pub const NAME: &str = "finale";

const STORY: Rect = Rect::new(70.0, 586.0, 870.0, 104.0);
const BUTTON: Rect = Rect::around(vec2(1100.0, 640.0), style::SMALL_BUTTON);
const CONFETTI: u64 = 36;
const FALL_TICKS: u32 = 420;

pub struct Finale;

impl Page<Play> for Finale {
    fn name(&self) -> &'static str {
        NAME
    }

    fn widgets(&self, _: &Zuma, _: &Profile) -> Vec<Widget> {
        let back = Widget::button(Widget::BACK, BUTTON, tr("to-map"));
        vec![back.key(Key::ESCAPE).primary()]
    }

    fn draw(&self, _: &Zuma, canvas: &mut Canvas) {
        canvas.sprite("finale", SCREEN.centre());
        draw_confetti(canvas);
        style::draw_title(canvas, tr("finale-title"));
        let plate = canvas.rounded(STORY, style::THEME.radius);
        plate.fill(PAPER).outline(style::OUTLINE, style::INK);
        let story = style::write(canvas, tr("finale-story"), STORY.centre(), 22.0);
        story.within(STORY.inset(12.0).size());
    }
}

fn draw_confetti(canvas: &mut Canvas) {
    for (piece, &colour) in (0..CONFETTI).zip(Colour::ALL.iter().cycle()) {
        // The square of a piece's number serves as a random start.
        let ticks = canvas.ticks() + 37 * piece * piece;
        let x = SCREEN.width * (piece as f32 + 0.5) / CONFETTI as f32;
        let at = vec2(
            x + 18.0 * ease::wave(ticks, 110),
            STORY.y * ease::cycle(ticks, FALL_TICKS),
        );
        let paper = canvas.rect(Rect::around(at, vec2(13.0, 7.0)));
        paper
            .fill(style::ball_colour(colour))
            .angle(ease::wave(ticks, 70));
    }
}
