//! The choice of any level to start at.

use igroteka_sdk::prelude::*;

use super::shelf::{self, Shelf, Start};
use super::style::{self, BACK, BODY, ENAMEL, FADED_CREAM, GRASS, HEADING, SMALL, THEME, TITLE};
use super::{Go, Screen, vignette};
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

#[derive(Default, Serialize, Deserialize)]
pub struct Practice {
    /// The first of the player's own levels on show.
    first_own: usize,
}

impl Practice {
    pub fn widgets(&self, shelf: &Shelf) -> Vec<Widget> {
        let card = |place| FIRST_CARD.cell(place, COLUMNS, GAP);
        let levels = (0..=CAMPAIGN as usize).map(|index| {
            let label = tr(format!("about-level-{}", index + 1));
            Widget::item(LEVEL, index, card(index), label).key(Key::for_item(index))
        });
        let mut widgets = Vec::from_iter(levels);
        if let (Some(endless), []) = (widgets.last_mut(), shelf.own()) {
            endless.rect.width = card(COLUMNS - 1).right() - FIRST_CARD.x;
        }
        let own = shelf.own().iter().enumerate();
        for (index, file) in own.skip(self.first_own).take(OWN_A_PAGE) {
            widgets.push(Widget::item(OWN, index, card(widgets.len()), file.name()));
        }
        if shelf.own().len() > OWN_A_PAGE {
            widgets.push(Widget::button(MORE, MORE_BUTTON, tr("more-levels")).key(Key::PAGE_DOWN));
        }
        widgets.push(Widget::button(BACK, BACK_BUTTON, tr("back")).key(Key::BACKSPACE));
        widgets
    }

    pub fn tick(&mut self, shelf: &Shelf, input: &Input) -> Option<Go> {
        if input.pressed()? == MORE {
            let next = Some(self.first_own.saturating_add(OWN_A_PAGE));
            self.first_own = next.filter(|&next| next < shelf.own().len()).unwrap_or(0);
        }
        let level = (input.pressed_item(LEVEL)).map(|index| Start::Level(index as u32 + 1));
        let start = level.or(input.pressed_item(OWN).map(Start::Own));
        let back = (input.pressed()? == BACK).then_some(Go::To(Screen::Menu));
        start.map(Go::Start).or(back)
    }
}

pub fn draw(canvas: &mut Canvas) {
    THEME.draw_sign(canvas, PANEL);
    THEME.write(canvas, tr("practice"), TITLE_AT, TITLE).bold();
    THEME
        .write(canvas, tr("practice-note"), NOTE_AT, BODY)
        .colour(FADED_CREAM);
}

pub fn draw_widget(canvas: &mut Canvas, widget: &Widget, feel: Feel) {
    const PICTURE_HEIGHT: f32 = 106.0;
    const RIM: f32 = 4.0;
    const CAPTION_HEIGHT: f32 = 44.0;
    /// From the picture's lower left corner.
    const NUMBER: Rect = Rect::new(4.0, -34.0, 44.0, 30.0);
    /// From its lower right corner.
    const TICK: Vec2 = vec2(-16.0, -16.0);
    let Some(level) = widget.index_in(LEVEL).map(|index| index as u32 + 1) else {
        return THEME.draw_bold_button(canvas, widget, feel);
    };
    let passed = canvas
        .profile()
        .progress
        .contains_key(&shelf::passed_key(level));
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
        let plate = NUMBER.shifted(vec2(picture.x, picture.bottom()));
        canvas.rounded(plate, THEME.radius - RIM).fill(ENAMEL);
        let number = THEME.write(canvas, number, plate.centre(), HEADING);
        number.bold().colour(style::BRASS).fit(plate.width - RIM);
        let at = widget.rect.at_bottom(CAPTION_HEIGHT / 2.0 + RIM / 2.0);
        let caption = THEME.write(canvas, widget.label.clone(), at, SMALL + 2.0);
        caption
            .colour(ink)
            .within(vec2(widget.rect.width - GAP, CAPTION_HEIGHT));
        if passed {
            canvas.sprite("icon-passed", picture.corner() + picture.size() + TICK);
        }
    });
}
