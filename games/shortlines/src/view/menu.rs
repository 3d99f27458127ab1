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
    let items = ITEMS[usize::from(!game_waits)..].iter().enumerate();
    let buttons = items.map(|(row, &(id, key))| {
        let button = Widget::button(id, FIRST_BUTTON.below(row, GAP), tr(id)).key(key);
        if row == 0 { button.primary() } else { button }
    });
    buttons.collect()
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
    let last = FIRST_BUTTON.below(ITEMS.len() - 1 - usize::from(!game_waits), GAP);
    let column = Rect {
        height: last.bottom() - FIRST_BUTTON.y,
        ..FIRST_BUTTON
    };
    THEME.draw_sign(canvas, column.inset(-PADDING));
    canvas.sprite("logo", LOGO);
}
