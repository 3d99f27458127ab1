//! The main menu.

use std::f32::consts::FRAC_PI_2;

use igroteka_sdk::prelude::*;
use igroteka_sdk::shell::Page;

use super::style::{BODY, CREAM, INK, THEME};
use super::{Go, Play, campaign};
use crate::Shortlines;

const LOGO: Vec2 = SCREEN.at_top(104.0);
const FIRST_BUTTON: Rect = Rect::new(490.0, 214.0, 300.0, 50.0);
const GAP: f32 = 7.0;
const PADDING: f32 = 22.0;

const NEW_GAME: &str = "new-game";
const SCENARIOS: &str = "scenarios";
const ITEMS: [(&str, Key); 7] = [
    (NEW_GAME, Key::N),
    ("practice", Key::P),
    (SCENARIOS, Key::L),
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
        let items = game.menu_items(&ITEMS);
        let column = FIRST_BUTTON.column(items.len(), GAP);
        THEME.draw_sign(canvas, column.inset(-PADDING));
        canvas.sprite("logo", LOGO);
        if campaign::is_newcomer(&canvas.profile())
            && let Some(row) = items.iter().position(|&(id, _)| id == SCENARIOS)
        {
            draw_invitation(FIRST_BUTTON.below(row, GAP), canvas);
        }
    }
}

/// Draws a note to the right of the lessons' button, and a hand that points at it.
fn draw_invitation(button: Rect, canvas: &mut Canvas) {
    const HAND_DISTANCE: f32 = 8.0;
    const TAP: f32 = 4.0;
    const TAP_TICKS: u32 = 45;
    const NOTE_DISTANCE: f32 = 176.0;
    const NOTE_SIZE: Vec2 = vec2(236.0, 68.0);
    const NOTE_PADDING: f32 = 8.0;
    const RIM: f32 = 2.0;
    let note = Rect::around(button.at_right(-NOTE_DISTANCE), NOTE_SIZE);
    canvas
        .rounded(note, THEME.radius)
        .fill(CREAM)
        .outline(RIM, THEME.panel);
    let words = THEME.write(canvas, tr("lessons-invitation"), note.centre(), BODY);
    words
        .bold()
        .colour(INK)
        .within(note.inset(NOTE_PADDING).size());
    let distance = HAND_DISTANCE + TAP * ease::wave(canvas.ticks(), TAP_TICKS);
    canvas
        .sprite("hand", button.at_right(-distance))
        .angle(-FRAC_PI_2);
}
