//! The main menu.

use igroteka_sdk::prelude::*;

use super::map_choice::MapChoice;
use super::style::THEME;
use super::{Go, Screen};

const LOGO: Vec2 = SCREEN.at_top(122.0);
const FIRST_BUTTON: Rect = Rect::new(500.0, 262.0, 280.0, 54.0);
const GAP: f32 = 9.0;
const PADDING: f32 = 20.0;

fn items(battle_waits: bool) -> &'static [(&'static str, Key)] {
    let all = &[
        ("continue", Key::C),
        ("play", Key::P),
        ("saves", Key::S),
        ("help", Key::H),
        ("leave-game", Key::Q),
    ];
    &all[usize::from(!battle_waits)..]
}

pub fn widgets(battle_waits: bool) -> Vec<Widget> {
    Widget::menu(items(battle_waits), FIRST_BUTTON, GAP)
}

pub fn tick(input: &Input, effects: &mut Effects) -> Option<Go> {
    match input.pressed()? {
        "continue" => return Some(Go::To(Screen::Play)),
        "play" => return Some(Go::To(Screen::Maps(MapChoice::default()))),
        "help" => return Some(Go::To(Screen::Help { from_play: false })),
        "saves" => effects.open(HostScreen::Saves),
        "leave-game" => effects.leave(),
        _ => {}
    }
    None
}

pub fn draw(battle_waits: bool, canvas: &mut Canvas) {
    let column = FIRST_BUTTON.column(items(battle_waits).len(), GAP);
    THEME.draw_sign(canvas, column.inset(-PADDING));
    canvas.sprite(
        "logo",
        LOGO + Vec2::Y * 4.0 * ease::wave(canvas.ticks(), 260),
    );
}
