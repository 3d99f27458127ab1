//! The screen on which a level is chosen.

use igroteka_sdk::prelude::*;

use super::shelf::{CAMPAIGN, Shelf};
use super::style::{self, BACK, INK, PAPER, THEME, YELLOW};
use super::{Go, Screen, scenery};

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

#[derive(Default, Serialize, Deserialize)]
pub struct LevelChoice {
    page: usize,
    /// The player chose this level while another round waits, and is being asked about that.
    asking: Option<usize>,
}

impl LevelChoice {
    fn cards(&self, shelf: &Shelf, profile: &Profile) -> Vec<Widget> {
        let shown = (0..shelf.len()).skip(self.page * CAMPAIGN).take(CAMPAIGN);
        let next_up = (0..CAMPAIGN).find(|&index| shelf.best(index, profile).is_none());
        let cards = shown.enumerate().map(|(cell, index)| {
            let refusal = match shelf.level(index) {
                Err(mistake) => Some(mistake.into()),
                Ok(_) if shelf.is_open(index, profile) => None,
                Ok(_) => Some(tr("locked").with("number", index)),
            };
            let rect = FIRST_CARD.cell(cell, COLUMNS, CARD_GAP);
            let card = Widget::item(LEVEL, index, rect, shelf.title(index)).hint(tr("play"));
            let card = card.key(Key::for_item(cell)).refused(refusal);
            if next_up == Some(index) {
                card.primary()
            } else {
                card
            }
        });
        cards.collect()
    }

    pub fn widgets(&self, shelf: &Shelf, profile: &Profile) -> Vec<Widget> {
        if self.asking.is_some() {
            return Dialog::abandon().widgets().into();
        }
        let more = Widget::button(MORE, MORE_BUTTON, tr(MORE)).key(Key::PAGE_DOWN);
        let more = (shelf.len() > CAMPAIGN).then_some(more);
        self.cards(shelf, profile)
            .into_iter()
            .chain(more)
            .chain([style::back_button()])
            .collect()
    }

    pub fn tick(&mut self, shelf: &Shelf, round_waits: bool, input: &Input) -> Option<Go> {
        match (input.pressed()?, input.pressed_item(LEVEL)) {
            (_, Some(index)) if round_waits => self.asking = Some(index),
            (_, Some(index)) => return Some(Go::Level(index)),
            (Dialog::CONFIRM, _) => return self.asking.map(Go::Level),
            (Dialog::CANCEL, _) => self.asking = None,
            (MORE, _) => self.page = (self.page + 1) % shelf.len().div_ceil(CAMPAIGN),
            (BACK, _) => return Some(Go::To(Screen::Menu)),
            _ => {}
        }
        None
    }

    pub fn draw(&self, shelf: &Shelf, canvas: &mut Canvas) {
        style::draw_title(canvas, tr("choose-level"));
        if self.asking.is_some() {
            for card in self.cards(shelf, &canvas.profile()) {
                draw_widget(shelf, canvas, &card, Feel::default());
            }
            Dialog::abandon().draw(canvas, &THEME);
        }
    }
}

pub fn draw_widget(shelf: &Shelf, canvas: &mut Canvas, widget: &Widget, feel: Feel) {
    let Some(index) = widget.index_in(LEVEL) else {
        return style::draw_button(canvas, widget, feel);
    };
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

    match shelf.level(index) {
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
    draw_caption(shelf, index, caption, canvas);
}

fn draw_caption(shelf: &Shelf, index: usize, caption: Rect, canvas: &mut Canvas) {
    const SIZE: f32 = 20.0;
    const SCORE_WIDTH: f32 = 110.0;
    const BADGE_WIDTH: f32 = 30.0;
    let title = shelf.numbered_title(index);
    let title = style::write(canvas, title, caption.at_left(CAPTION_MARGIN), SIZE);
    title
        .align(Align::Left)
        .fit(caption.width - CAPTION_MARGIN - SCORE_WIDTH);
    if let Some(best) = shelf.best(index, &canvas.profile()) {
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
