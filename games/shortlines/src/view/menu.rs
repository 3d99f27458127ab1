//! The main menu.

use igroteka_sdk::prelude::*;
use igroteka_sdk::shell::Page;

use super::style::THEME;
use super::{Go, Play, campaign};
use crate::Shortlines;

const LOGO: Vec2 = SCREEN.at_top(104.0);
const FIRST_BUTTON: Rect = Rect::new(490.0, 214.0, 300.0, 50.0);
const GAP: f32 = 7.0;
const PADDING: f32 = 22.0;

const NEW_GAME: &str = "new-game";
const ITEMS: [(&str, Key); 7] = [
    (NEW_GAME, Key::N),
    ("practice", Key::P),
    ("scenarios", Key::L),
    ("players", Key::U),
    ("saves", Key::S),
    ("help", Key::H),
    ("leave-game", Key::Q),
];

pub struct Menu;

impl Page<Play> for Menu {
    fn name(&self) -> &'static str {
        "menu"
    }

    fn widgets(&self, game: &Shortlines, _: &Profile) -> Vec<Widget> {
        Widget::menu(&game.menu_items(&ITEMS), FIRST_BUTTON, GAP)
    }

    fn tick(&self, game: &mut Shortlines, input: &Input, _: &mut Effects) -> Option<Go> {
        (input.pressed()? == NEW_GAME)
            .then(|| Go::Start(campaign::start_at(1, &mut game.lobby).map(Play::new)))
    }

    fn draw(&self, game: &Shortlines, canvas: &mut Canvas) {
        let column = FIRST_BUTTON.column(game.menu_items(&ITEMS).len(), GAP);
        THEME.draw_sign(canvas, column.inset(-PADDING));
        canvas.sprite("logo", LOGO);
    }
}
