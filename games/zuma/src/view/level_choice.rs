//! The screen on which a level is chosen.

use igroteka_sdk::prelude::*;
use igroteka_sdk::shell::Page;

use super::campaign::{self, CAMPAIGN};
use super::style::{self, INK, PAPER, YELLOW};
use super::{Go, Listed, Play, scenery};
use crate::Zuma;

const LEVEL: &str = "level";
const MORE: &str = "more-levels";

const MINIATURE: f32 = 0.25;
const FIRST_CARD: Rect = Rect::new(
    138.0,
    106.0,
    SCREEN.width * MINIATURE,
    SCREEN.height * MINIATURE,
);
const CARD_GAP: f32 = 22.0;
const COLUMNS: usize = 3;
const CAPTION_HEIGHT: f32 = 38.0;
const CAPTION_MARGIN: f32 = 12.0;
const HOVER_RISE: f32 = 5.0;
const MORE_BUTTON: Rect = Rect::around(vec2(1085.0, 50.0), style::SMALL_BUTTON);

pub struct LevelChoice;

impl Page<Play> for LevelChoice {
    fn name(&self) -> &'static str {
        "levels"
    }

    fn widgets(&self, zuma: &Zuma, profile: &Profile) -> Vec<Widget> {
        let levels = &zuma.lobby.levels;
        let is_unwon = |it: &Listed| campaign::best(&it.tag(), profile).is_none();
        let next_up = levels.iter().take(CAMPAIGN).position(is_unwon);
        let shown = zuma.pager().shown(levels.len(), CAMPAIGN);
        let cards = shown.enumerate().map(|(cell, index)| {
            let refusal = match levels[index].level() {
                Err(mistake) => Some(mistake),
                Ok(_) if campaign::is_open(levels, index, profile) => None,
                Ok(_) => Some(tr("locked").with("number", index)),
            };
            let rect = FIRST_CARD.cell(cell, COLUMNS, CARD_GAP);
            let card = Widget::item(LEVEL, index, rect, levels[index].title()).hint(tr("play"));
            let card = card.key(Key::for_item(cell)).refused(refusal);
            if next_up == Some(index) {
                card.primary()
            } else {
                card
            }
        });
        let more = Widget::button(MORE, MORE_BUTTON, tr(MORE)).key(Key::PAGE_DOWN);
        let more = (levels.len() > CAMPAIGN).then_some(more);
        cards.chain(more).chain([style::back_button()]).collect()
    }

    fn tick(&self, zuma: &mut Zuma, input: &Input, _: &mut Effects) -> Option<Go> {
        if input.pressed()? == MORE {
            let pages = zuma.lobby.levels.len().div_ceil(CAMPAIGN);
            zuma.change_pager(|pager| pager.turn(pages, 1));
        }
        Some(Go::Start(zuma.lobby.start(input.pressed_item(LEVEL)?)))
    }

    fn draw(&self, _: &Zuma, canvas: &mut Canvas) {
        style::draw_title(canvas, tr("choose-level"));
    }

    fn draw_widget(&self, zuma: &Zuma, canvas: &mut Canvas, widget: &Widget, feel: Feel) {
        match widget.index_in(LEVEL) {
            Some(index) => draw_card(&zuma.lobby.levels[index], canvas, widget, feel),
            None => style::draw_button(canvas, widget, feel),
        }
    }
}

fn draw_card(listed: &Listed, canvas: &mut Canvas, widget: &Widget, feel: Feel) {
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

    match listed.level() {
        Ok(level) => {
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
        Err(_) => {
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
    draw_caption(listed, caption, canvas);
}

fn draw_caption(listed: &Listed, caption: Rect, canvas: &mut Canvas) {
    const SIZE: f32 = 20.0;
    const SCORE_WIDTH: f32 = 110.0;
    const BADGE_WIDTH: f32 = 30.0;
    let title = campaign::numbered_title(listed.index, listed.title());
    let title = style::write(canvas, title, caption.at_left(CAPTION_MARGIN), SIZE);
    title
        .align(Align::Left)
        .fit(caption.width - CAPTION_MARGIN - SCORE_WIDTH);
    if let Some(best) = campaign::best(&listed.tag(), &canvas.profile()) {
        let at = caption.at_right(CAPTION_MARGIN + BADGE_WIDTH);
        // A level that was won only by rewinding has no score.
        if best > 0 {
            style::write(canvas, best.to_string(), at, SIZE).align(Align::Right);
        }
        canvas
            .sprite("tick", caption.at_right(CAPTION_MARGIN + BADGE_WIDTH / 3.0))
            .scale(0.7);
    }
}
