//! The choice of a map and a difficulty, with the player's stars.

use igroteka_sdk::prelude::*;
use igroteka_sdk::shell::Page;

use super::style::{self, BODY, HEADING, INK, THEME, TITLE};
use super::{Go, Listed, Play, scene, stars, wording};
use crate::TowerDefence;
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

pub struct MapChoice;

impl Page<Play> for MapChoice {
    fn name(&self) -> &'static str {
        "maps"
    }

    fn widgets(&self, game: &TowerDefence, _: &Profile) -> Vec<Widget> {
        let mut widgets = Vec::new();
        for (listed, card) in cards(game) {
            for (row, difficulty) in Difficulty::ALL.into_iter().enumerate() {
                let rect = card.part(FIRST_ROW).below(row, ROW_GAP);
                let label = wording::difficulty(difficulty);
                let button = Widget::item(difficulty.name(), listed.index, rect, label);
                let is_likely = card == FIRST_CARD && difficulty == Difficulty::Normal;
                let button = if is_likely { button.primary() } else { button };
                widgets.push(button.refused(listed.level().is_err().then(|| tr("map-broken"))));
            }
        }
        if game.lobby.levels.len() > CARDS {
            widgets.push(Widget::button(MORE, MORE_BUTTON, tr("more-maps")).key(Key::PAGE_DOWN));
        }
        widgets.push(Widget::back(BACK_BUTTON));
        widgets
    }

    fn tick(&self, game: &mut TowerDefence, input: &Input, _: &mut Effects) -> Option<Go> {
        if input.pressed()? == MORE {
            let pages = game.lobby.levels.len().div_ceil(CARDS);
            game.change_pager(|pager| pager.turn(pages, 1));
        }
        Difficulty::ALL.into_iter().find_map(|difficulty| {
            let listed = game
                .lobby
                .levels
                .get(input.pressed_item(difficulty.name())?)?;
            Some(Go::Start(Play::of(listed, difficulty)))
        })
    }

    fn draw(&self, game: &TowerDefence, canvas: &mut Canvas) {
        let title = THEME.write(canvas, tr("choose-map"), TITLE_AT, TITLE + 8.0);
        title.bold().outline(4.0, INK);
        for (listed, card) in cards(game) {
            THEME.draw_sign(canvas, card);
            let name = THEME.write(canvas, listed.title(), card.at_top(NAME_Y), HEADING + 4.0);
            name.bold().fit(PICTURE.width);
            let picture = card.part(PICTURE);
            match listed.level() {
                Ok(map) => scene::draw_miniature(map, picture, canvas),
                Err(cause) => {
                    let cause = THEME.write(canvas, cause, picture.centre(), BODY);
                    cause.within(picture.size());
                }
            }
            canvas.rounded(picture, 4.0).outline(3.0, INK);
        }
    }

    fn draw_widget(&self, game: &TowerDefence, canvas: &mut Canvas, widget: &Widget, feel: Feel) {
        let stars = Difficulty::ALL.into_iter().find_map(|difficulty| {
            let listed = game.lobby.levels.get(widget.index_in(difficulty.name())?)?;
            Some(stars::earned(&listed.tag(), difficulty, &canvas.profile()))
        });
        match stars {
            Some(stars) => draw_starred_button(canvas, widget, feel, stars),
            None => THEME.draw_bold_button(canvas, widget, feel),
        }
    }
}

/// Each map on show, and where its card is.
fn cards(game: &TowerDefence) -> impl Iterator<Item = (&Listed, Rect)> {
    let maps = &game.lobby.levels;
    let shown = maps[game.pager().shown(maps.len(), CARDS)].iter();
    shown.zip((0..CARDS).map(|place| FIRST_CARD.beside(place, CARD_GAP)))
}

fn draw_starred_button(canvas: &mut Canvas, widget: &Widget, feel: Feel, stars: i64) {
    const MARGIN: f32 = 22.0;
    const STAR: f32 = 38.0;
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
