//! The main menu.

use igroteka_sdk::prelude::*;
use igroteka_sdk::shell::Page;

use super::Play;
use super::style::THEME;
use crate::TowerDefence;

const LOGO: Vec2 = SCREEN.at_top(122.0);
const FIRST_BUTTON: Rect = Rect::new(500.0, 262.0, 280.0, 54.0);
const GAP: f32 = 9.0;
const PADDING: f32 = 20.0;

const ITEMS: [(&str, Key); 4] = [
    ("play", Key::P),
    ("saves", Key::S),
    ("help", Key::H),
    ("leave-game", Key::Q),
];

pub struct Menu;

impl Page<Play> for Menu {
    fn name(&self) -> &'static str {
        "menu"
    }

    fn widgets(&self, game: &TowerDefence, _: &Profile) -> Vec<Widget> {
        Widget::menu(&game.menu_items(&ITEMS), FIRST_BUTTON, GAP)
    }

    fn draw(&self, game: &TowerDefence, canvas: &mut Canvas) {
        let column = FIRST_BUTTON.column(game.menu_items(&ITEMS).len(), GAP);
        THEME.draw_sign(canvas, column.inset(-PADDING));
        let float = 4.0 * ease::wave(canvas.ticks(), 260);
        canvas.sprite("logo", LOGO + Vec2::Y * float);
    }
}
