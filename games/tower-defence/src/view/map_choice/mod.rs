//! The choice of a map and of a difficulty: the campaign first, and then the player's own maps.

mod campaign;
mod own;

use igroteka_sdk::prelude::*;
use igroteka_sdk::shell::Page;

use super::style::{self, BACK_BUTTON, INK, Price, THEME, TITLE, TITLE_AT};
use super::{Go, Listed, Lobby, Play, progress, wording};
use crate::TowerDefence;
use crate::rules::{Difficulty, Mode};

const PERKS_BUTTON: Rect = Rect::new(1022.0, BACK_BUTTON.y, 230.0, BACK_BUTTON.height);
const MORE_BUTTON: Rect = Rect::new(1022.0, 660.0, 230.0, BACK_BUTTON.height);
const TITLE_OUTLINE: f32 = 4.0;

const MORE: &str = "more";
const PERKS: &str = "perks";
const ENDLESS: &str = "endless";

/// Each way to play a map, with the id prefix of its buttons.
const PLAY_MODES: [(&str, Mode, Difficulty); 4] = [
    ("easy", Mode::Siege, Difficulty::Easy),
    ("normal", Mode::Siege, Difficulty::Normal),
    ("hard", Mode::Siege, Difficulty::Hard),
    (ENDLESS, Mode::Endless, Difficulty::Normal),
];

pub struct MapChoice;

impl Page<Play> for MapChoice {
    fn name(&self) -> &'static str {
        "maps"
    }

    fn widgets(&self, game: &TowerDefence, profile: &Profile) -> Vec<Widget> {
        let mut widgets = match own_page(game) {
            None => campaign::widgets(&game.lobby, profile),
            Some(page) => own::widgets(&game.lobby, page),
        };
        if own::pages(&game.lobby) > 0 {
            let is_last = own_page(game) == Some(own::pages(&game.lobby) - 1);
            let label = tr(if is_last { "campaign" } else { "more-maps" });
            widgets.push(Widget::button(MORE, MORE_BUTTON, label).key(Key::PAGE_DOWN));
        }
        widgets.push(Widget::button(PERKS, PERKS_BUTTON, tr(PERKS)).key(Key::U));
        widgets.push(Widget::back(BACK_BUTTON));
        widgets
    }

    fn tick(&self, game: &mut TowerDefence, input: &Input, _: &mut Effects) -> Option<Go> {
        if input.pressed()? == MORE {
            let pages = 1 + own::pages(&game.lobby);
            game.change_pager(|pager| pager.turn(pages, 1));
        }
        PLAY_MODES.into_iter().find_map(|(name, mode, difficulty)| {
            let listed = game.lobby.levels.get(input.pressed_item(name)?)?;
            let common = &game.lobby.common;
            Some(Go::Start(Play::of(listed, common, mode, difficulty)))
        })
    }

    fn draw(&self, game: &TowerDefence, canvas: &mut Canvas) {
        match own_page(game) {
            None => campaign::draw(&game.lobby, canvas),
            Some(page) => own::draw(&game.lobby, page, canvas),
        }
        let title = THEME.write(canvas, tr("choose-map"), TITLE_AT, TITLE);
        title.bold().outline(TITLE_OUTLINE, INK);
    }

    fn draw_widget(&self, game: &TowerDefence, canvas: &mut Canvas, widget: &Widget, feel: Feel) {
        let profile = canvas.profile();
        let choice = PLAY_MODES.into_iter().find_map(|(name, mode, difficulty)| {
            let listed = game.lobby.levels.get(widget.index_in(name)?)?;
            Some((listed, mode, difficulty))
        });
        match choice {
            Some((listed, ..)) if campaign::is_locked(&game.lobby, listed, &profile) => {}
            Some((listed, Mode::Endless, _)) => draw_endless_button(canvas, widget, feel, listed),
            Some((listed, Mode::Siege, difficulty)) => {
                let stars = progress::stars(&listed.tag(), difficulty, &profile) as f32;
                THEME.draw_button_with(canvas, widget, feel, |canvas, ink| match own_page(game) {
                    None => campaign::draw_face(canvas, widget, ink, stars),
                    Some(_) => own::draw_face(canvas, widget, ink, stars),
                });
            }
            None if widget.id == PERKS => {
                let stars = Price::Stars(progress::stars_to_spend(&profile));
                THEME.draw_button_with(canvas, widget, feel, |canvas, ink| {
                    style::draw_priced(canvas, widget, ink, stars)
                });
            }
            None => THEME.draw_bold_button(canvas, widget, feel),
        }
    }
}

/// The index of the page of the player's maps that is shown, or `None` on the campaign's page.
fn own_page(game: &TowerDefence) -> Option<usize> {
    let pages = 1 + own::pages(&game.lobby);
    game.pager().page(pages).checked_sub(1)
}

fn load_error(lobby: &Lobby, listed: &Listed) -> Option<Words> {
    let checked = listed.level().and_then(|it| it.check(&lobby.common.addons));
    checked.err()
}

/// A map's button for each of the [`PLAY_MODES`].
fn buttons(listed: &Listed, rects: [Rect; 4], refusal: Option<Words>) -> [Widget; 4] {
    std::array::from_fn(|way| {
        let (name, mode, difficulty) = PLAY_MODES[way];
        let label = match mode {
            Mode::Siege => wording::difficulty(difficulty),
            Mode::Endless => tr(ENDLESS),
        };
        let button = Widget::item(name, listed.index, rects[way], label);
        button
            .hint(tr(format!("about-{name}")))
            .refused(refusal.clone())
    })
}

fn draw_endless_button(canvas: &mut Canvas, widget: &Widget, feel: Feel, listed: &Listed) {
    let label = wording::endless(progress::record(&listed.tag(), &canvas.profile()));
    let size = (0.5 * widget.rect.height).min(style::HEADING);
    THEME.draw_button_with(canvas, widget, feel, |canvas, ink| {
        let label = THEME.write(canvas, label, widget.rect.centre(), size);
        label.colour(ink).bold().fit(widget.rect.width - size);
    });
}
