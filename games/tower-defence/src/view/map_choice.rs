//! The choice of a map and a difficulty, with the player's stars.

use igroteka_sdk::prelude::*;

use super::shelf::Entry;
use super::style::{self, BACK, BODY, HEADING, INK, THEME, TITLE};
use super::{Go, Screen, Start, scene, wording};
use crate::rules::Difficulty;

const TITLE_AT: Vec2 = SCREEN.at_top(66.0);
const BACK_BUTTON: Rect = Rect::new(40.0, 42.0, 160.0, 50.0);
const MORE_BUTTON: Rect = Rect::around(SCREEN.at_bottom(66.0), vec2(240.0, 50.0));
const FIRST_CARD: Rect = Rect::new(40.0, 140.0, 384.0, 464.0);
const CARD_GAP: f32 = 24.0;
const CARDS: usize = 3;

const NAME_Y: f32 = 34.0;
const PICTURE: Rect = Rect::new(16.0, 64.0, 352.0, 158.4);
const FIRST_ROW: Rect = Rect::new(16.0, 242.0, 352.0, 62.0);
const ROW_GAP: f32 = 9.0;

const MORE: &str = "more";

#[derive(Default, Serialize, Deserialize)]
pub struct MapChoice {
    /// The first map on show.
    first: usize,
}

impl MapChoice {
    /// Each map on show, with its index and its card.
    fn cards<'a>(&self, shelf: &'a [Entry]) -> impl Iterator<Item = (usize, &'a Entry, Rect)> {
        let shown = shelf
            .iter()
            .enumerate()
            .skip(self.first)
            .take(CARDS)
            .enumerate();
        shown.map(|(place, (index, entry))| (index, entry, FIRST_CARD.beside(place, CARD_GAP)))
    }

    pub fn widgets(&self, shelf: &[Entry]) -> Vec<Widget> {
        let mut widgets = Vec::new();
        for (map, entry, card) in self.cards(shelf) {
            for (row, difficulty) in Difficulty::ALL.into_iter().enumerate() {
                let rect = card.part(FIRST_ROW).below(row, ROW_GAP);
                let button = Widget::item(
                    difficulty.name(),
                    map,
                    rect,
                    wording::difficulty(difficulty),
                );
                let is_likely = map == self.first && difficulty == Difficulty::Normal;
                let button = if is_likely { button.primary() } else { button };
                widgets.push(button.refused(entry.map.is_err().then(|| tr("map-broken"))));
            }
        }
        if shelf.len() > CARDS {
            widgets.push(Widget::button(MORE, MORE_BUTTON, tr("more-maps")).key(Key::PAGE_DOWN));
        }
        widgets.push(Widget::button(BACK, BACK_BUTTON, tr("back")).key(Key::BACKSPACE));
        widgets
    }

    pub fn tick(&mut self, shelf: &[Entry], input: &Input) -> Option<Go> {
        match input.pressed()? {
            BACK => return Some(Go::To(Screen::Menu)),
            MORE if self.first.saturating_add(CARDS) < shelf.len() => self.first += CARDS,
            MORE => self.first = 0,
            _ => {}
        }
        Difficulty::ALL.into_iter().find_map(|difficulty| {
            let map = input.pressed_item(difficulty.name())?;
            Some(Go::Start(Start { map, difficulty }))
        })
    }

    pub fn draw(&self, shelf: &[Entry], canvas: &mut Canvas) {
        let title = THEME.write(canvas, tr("choose-map"), TITLE_AT, TITLE + 8.0);
        title.bold().outline(4.0, INK);
        for (_, entry, card) in self.cards(shelf) {
            THEME.draw_sign(canvas, card);
            let name = THEME.write(
                canvas,
                entry.name.title(),
                card.at_top(NAME_Y),
                HEADING + 4.0,
            );
            name.bold().fit(PICTURE.width);
            let picture = card.part(PICTURE);
            match &entry.map {
                Ok(map) => scene::draw_miniature(map, picture, canvas),
                Err(cause) => {
                    let cause = THEME.write(canvas, cause.as_str(), picture.centre(), BODY);
                    cause.within(picture.size());
                }
            }
            canvas.rounded(picture, 4.0).outline(3.0, INK);
        }
    }
}

pub fn draw_widget(shelf: &[Entry], canvas: &mut Canvas, widget: &Widget, feel: Feel) {
    const MARGIN: f32 = 22.0;
    const STAR: f32 = 38.0;
    let stars = Difficulty::ALL.into_iter().find_map(|difficulty| {
        let entry = shelf.get(widget.index_in(difficulty.name())?)?;
        Some(entry.name.stars(difficulty, &canvas.profile()))
    });
    let Some(stars) = stars else {
        return THEME.draw_bold_button(canvas, widget, feel);
    };
    THEME.draw_button_with(canvas, widget, feel, |canvas, ink| {
        let label = THEME.write(
            canvas,
            widget.label.clone(),
            widget.rect.at_left(MARGIN),
            HEADING,
        );
        label.colour(ink).bold().align(Align::Left);
        style::draw_stars(
            canvas,
            stars as f32,
            widget.rect.at_right(MARGIN + 1.3 * STAR),
            STAR,
        );
    });
}
