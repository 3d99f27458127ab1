//! The main menu.

use igroteka_sdk::prelude::*;

use super::practice::Practice;
use super::shelf::Start;
use super::{Go, Screen};
use crate::view::style::THEME;

const LOGO: Vec2 = SCREEN.at_top(104.0);
const FIRST_BUTTON: Rect = Rect::new(490.0, 214.0, 300.0, 54.0);
const GAP: f32 = 9.0;
const PADDING: f32 = 22.0;

const ITEMS: [(&str, Key); 7] = [
    ("continue", Key::C),
    ("new-game", Key::N),
    ("practice", Key::P),
    ("players", Key::U),
    ("saves", Key::S),
    ("help", Key::H),
    ("leave-game", Key::Q),
];

pub fn widgets(game_waits: bool) -> Vec<Widget> {
    Widget::menu(&ITEMS[usize::from(!game_waits)..], FIRST_BUTTON, GAP)
}

pub fn tick(input: &Input, effects: &mut Effects) -> Option<Go> {
    match input.pressed()? {
        "continue" => return Some(Go::To(Screen::Play)),
        "new-game" => return Some(Go::Start(Start::FIRST)),
        "practice" => return Some(Go::To(Screen::Practice(Practice::default()))),
        "help" => return Some(Go::To(Screen::Help { from_play: false })),
        "players" => effects.open(HostScreen::Players),
        "saves" => effects.open(HostScreen::Saves),
        "leave-game" => effects.leave(),
        _ => {}
    }
    None
}

pub fn draw(game_waits: bool, canvas: &mut Canvas) {
    let column = FIRST_BUTTON.column(ITEMS.len() - usize::from(!game_waits), GAP);
    THEME.draw_sign(canvas, column.inset(-PADDING));
    canvas.sprite("logo", LOGO);
}
