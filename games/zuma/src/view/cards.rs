//! A level's card: its miniature, its title and the score that goes with it.

use igroteka_sdk::prelude::*;

use super::scenery;
use super::style::{self, INK, PAPER, YELLOW};
use crate::rules::Level;

const MINIATURE: f32 = 0.25;
pub const SIZE: Vec2 = vec2(SCREEN.width * MINIATURE, SCREEN.height * MINIATURE);
const CAPTION_HEIGHT: f32 = 38.0;
const CAPTION_MARGIN: f32 = 12.0;
const HOVER_RISE: f32 = 5.0;

pub struct Card<'a> {
    pub title: Words,
    /// `None` if the level's file has a mistake.
    pub level: Option<&'a Level>,
    /// A score, and the sprite beside it.
    pub result: Option<(i64, &'static str)>,
}

pub fn draw(shown: &Card, canvas: &mut Canvas, widget: &Widget, feel: Feel) {
    canvas
        .rect(widget.rect.inset(-2.0).shifted(style::SHADOW_OFFSET))
        .fill(style::SHADOW);
    let rise = if feel.held || !widget.enabled() {
        0.0
    } else {
        HOVER_RISE * feel.hover
    };
    let card = widget.rect.shifted(Vec2::NEG_Y * rise);
    let caption = Rect {
        y: card.bottom() - CAPTION_HEIGHT,
        height: CAPTION_HEIGHT,
        ..card
    };
    let emblem = card.centre() - Vec2::Y * CAPTION_HEIGHT / 2.0;

    match shown.level {
        Some(level) => {
            canvas.group(card.centre() - SCREEN.centre(), 1.0, |canvas| {
                canvas
                    .layer(SCREEN, |canvas| scenery::draw_miniature(canvas, level))
                    .scale(MINIATURE);
            });
            if !widget.enabled() {
                canvas.rect(card).fill(INK.faded(0.5));
                canvas.sprite("lock", emblem);
            }
        }
        None => {
            canvas.rect(card).fill(style::FADED_INK);
            canvas.sprite("warning", emblem);
        }
    }
    let light = if widget.enabled() {
        YELLOW
    } else {
        PAPER.mix(INK, 0.15)
    };
    canvas.rect(caption).fill(PAPER.mix(light, feel.hover));
    canvas.line(
        [caption.corner(), vec2(caption.right(), caption.y)],
        style::OUTLINE - 1.0,
        INK,
    );
    canvas.rounded(card, 4.0).outline(style::OUTLINE, INK);
    draw_caption(shown, caption, canvas);
}

fn draw_caption(shown: &Card, caption: Rect, canvas: &mut Canvas) {
    const SIZE: f32 = 20.0;
    const SCORE_WIDTH: f32 = 110.0;
    const BADGE_WIDTH: f32 = 30.0;
    let taken = shown.result.map_or(CAPTION_MARGIN, |_| SCORE_WIDTH);
    let title = style::write(
        canvas,
        shown.title.clone(),
        caption.at_left(CAPTION_MARGIN),
        SIZE,
    );
    title
        .align(Align::Left)
        .fit(caption.width - CAPTION_MARGIN - taken);
    if let Some((score, badge)) = shown.result {
        let at = caption.at_right(CAPTION_MARGIN + BADGE_WIDTH);
        // A level that was won only by rewinding has no score.
        if score > 0 {
            let score = style::write(canvas, score.to_string(), at, SIZE);
            score
                .align(Align::Right)
                .fit(SCORE_WIDTH - CAPTION_MARGIN - BADGE_WIDTH);
        }
        canvas
            .sprite(badge, caption.at_right(CAPTION_MARGIN + BADGE_WIDTH / 3.0))
            .scale(0.65);
    }
}
