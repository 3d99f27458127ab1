//! The choice of any level to start at.

use igroteka_sdk::prelude::*;
use igroteka_sdk::shell::Page;

use super::style::{self, BODY, ENAMEL, FADED_CREAM, GRASS, HEADING, SMALL, THEME, TITLE};
use super::{Go, Play, campaign, vignette};
use crate::Shortlines;
use crate::rules::CAMPAIGN;

const PANEL: Rect = Rect::around(SCREEN.centre(), vec2(984.0, 684.0));
const TITLE_AT: Vec2 = PANEL.at_top(38.0);
const NOTE_AT: Vec2 = PANEL.at_top(74.0);
const FIRST_CARD: Rect = PANEL.part(Rect::new(32.0, 98.0, 174.0, 158.0));
const COLUMNS: usize = 5;
const GAP: f32 = 12.5;
const BACK_BUTTON: Rect = PANEL.part(Rect::new(32.0, 614.0, 174.0, 50.0));
const MORE_BUTTON: Rect = BACK_BUTTON.beside(COLUMNS - 1, GAP);
/// The third row has the endless stage, and then the player's own levels.
const OWN_A_PAGE: usize = COLUMNS - 1;

const LEVEL: &str = "level";
const OWN: &str = "own";
const MORE: &str = "more";

pub struct Practice;

impl Page<Play> for Practice {
    fn name(&self) -> &'static str {
        "practice"
    }

    fn widgets(&self, game: &Shortlines, _: &Profile) -> Vec<Widget> {
        let card = |place| FIRST_CARD.cell(place, COLUMNS, GAP);
        let levels = (0..=CAMPAIGN as usize).map(|index| {
            let label = tr(format!("about-level-{}", index + 1));
            Widget::item(LEVEL, index, card(index), label).key(Key::for_item(index))
        });
        let mut widgets = Vec::from_iter(levels);
        let own = campaign::own_levels(&game.lobby);
        if let (Some(endless), []) = (widgets.last_mut(), own) {
            endless.rect.width = card(COLUMNS - 1).right() - FIRST_CARD.x;
        }
        for index in game.pager().shown(own.len(), OWN_A_PAGE) {
            let rect = card(widgets.len());
            widgets.push(Widget::item(OWN, index, rect, own[index].title()));
        }
        if own.len() > OWN_A_PAGE {
            widgets.push(Widget::button(MORE, MORE_BUTTON, tr("more-levels")).key(Key::PAGE_DOWN));
        }
        widgets.push(Widget::back(BACK_BUTTON));
        widgets
    }

    fn tick(&self, game: &mut Shortlines, input: &Input, _: &mut Effects) -> Option<Go> {
        if input.pressed()? == MORE {
            let pages = campaign::own_levels(&game.lobby).len().div_ceil(OWN_A_PAGE);
            game.change_pager(|pager| pager.turn(pages, 1));
        }
        Some(Go::Start(match input.pressed_item(LEVEL) {
            Some(index) => campaign::start_at(index as u32 + 1, &mut game.lobby).map(Play::new),
            None => game
                .lobby
                .start(CAMPAIGN as usize + input.pressed_item(OWN)?),
        }))
    }

    fn draw(&self, _: &Shortlines, canvas: &mut Canvas) {
        THEME.draw_sign(canvas, PANEL);
        THEME.write(canvas, tr("practice"), TITLE_AT, TITLE).bold();
        let note = THEME.write(canvas, tr("practice-note"), NOTE_AT, BODY);
        note.colour(FADED_CREAM);
    }

    fn draw_widget(&self, _: &Shortlines, canvas: &mut Canvas, widget: &Widget, feel: Feel) {
        match widget.index_in(LEVEL) {
            Some(index) => draw_card(index as u32 + 1, canvas, widget, feel),
            None => THEME.draw_bold_button(canvas, widget, feel),
        }
    }
}

fn draw_card(level: u32, canvas: &mut Canvas, widget: &Widget, feel: Feel) {
    const PICTURE_HEIGHT: f32 = 106.0;
    const RIM: f32 = 4.0;
    const CAPTION_HEIGHT: f32 = 44.0;
    let number = match level {
        ..=CAMPAIGN => level.to_string(),
        _ => format!("{level}+"),
    };
    THEME.draw_button_with(canvas, widget, feel, |canvas, ink| {
        let picture = Rect {
            height: PICTURE_HEIGHT,
            ..widget.rect.inset(RIM)
        };
        canvas.rounded(picture, THEME.radius - RIM).fill(GRASS);
        canvas.clipped(picture, |canvas| {
            canvas.group(picture.centre(), 1.0, |canvas| {
                vignette::draw_level(canvas, level)
            })
        });
        draw_number(number, picture, canvas);
        let at = widget.rect.at_bottom(CAPTION_HEIGHT / 2.0 + RIM / 2.0);
        let caption = THEME.write(canvas, widget.label.clone(), at, SMALL + 2.0);
        caption
            .colour(ink)
            .within(vec2(widget.rect.width - GAP, CAPTION_HEIGHT));
        campaign::draw_result(&level.to_string(), picture, canvas);
    });
}

/// Draws a number on a plate in the lower left corner of a card's picture.
pub fn draw_number(number: String, picture: Rect, canvas: &mut Canvas) {
    const PLATE: Rect = Rect::new(4.0, -34.0, 44.0, 30.0);
    const RADIUS: f32 = 6.0;
    let plate = PLATE.shifted(vec2(picture.x, picture.bottom()));
    canvas.rounded(plate, RADIUS).fill(ENAMEL);
    let number = THEME.write(canvas, number, plate.centre(), HEADING);
    number.bold().colour(style::BRASS).fit(plate.width - RADIUS);
}
