//! The main menu.

use std::f32::consts::TAU;

use igroteka_sdk::prelude::*;
use igroteka_sdk::shell::Page;

use super::{Go, Play, style};
use crate::Zuma;
use crate::rules::Colour;

pub const FROG: Vec2 = vec2(350.0, 440.0);
const ORBIT: Vec2 = vec2(215.0, 190.0);
const ORBIT_TICKS: u32 = 600;
const LOGO: Vec2 = SCREEN.at_top(115.0);
const SHIELD: Vec2 = vec2(1206.0, 640.0);
const FIRST_BUTTON: Rect = Rect::around(vec2(890.0, 0.0), style::BUTTON);
const BUTTONS_MIDDLE: f32 = 375.0;
const BUTTON_GAP: f32 = 8.0;
/// From the last of the large buttons to the middle of the small ones' first row.
const TO_SMALL_BUTTONS: f32 = 48.0;

const MODES: [(&str, Key); 3] = [("adventure", Key::A), ("play", Key::P), ("endless", Key::N)];
const OTHERS: [(&str, Key); 4] = [
    ("editor", Key::E),
    ("hall", Key::F),
    ("help", Key::H),
    ("leave", Key::Q),
];

pub struct Menu;

impl Page<Play> for Menu {
    fn name(&self) -> &'static str {
        "menu"
    }

    fn widgets(&self, zuma: &Zuma, _: &Profile) -> Vec<Widget> {
        let items = zuma.menu_items(&MODES);
        let top =
            BUTTONS_MIDDLE - (items.len() - 1) as f32 * (FIRST_BUTTON.height + BUTTON_GAP) / 2.0;
        let mut widgets = Widget::menu(&items, FIRST_BUTTON.shifted(Vec2::Y * top), BUTTON_GAP);
        (widgets.iter_mut().filter(|it| it.id == "play")).for_each(|it| it.label = tr("classic"));

        let under = widgets[widgets.len() - 1].rect.at_bottom(-TO_SMALL_BUTTONS);
        let aside = Vec2::X * (style::SMALL_BUTTON.x + BUTTON_GAP) / 2.0;
        let first = Rect::around(under - aside, style::SMALL_BUTTON);
        widgets.extend(OTHERS.iter().enumerate().map(|(cell, &(id, key))| {
            Widget::button(id, first.cell(cell, 2, BUTTON_GAP), tr(id)).key(key)
        }));
        widgets
    }

    fn tick(&self, zuma: &mut Zuma, input: &Input, _: &mut Effects) -> Option<Go> {
        zuma.lobby.common.playground.tick(input);
        None
    }

    fn draw(&self, zuma: &Zuma, canvas: &mut Canvas) {
        zuma.lobby.common.playground.draw(canvas);
        draw_title_picture(canvas);
    }
}

fn draw_title_picture(canvas: &mut Canvas) {
    let ticks = canvas.ticks();
    canvas.sprite("logo", LOGO + Vec2::Y * 5.0 * ease::wave(ticks, 240));
    canvas
        .sprite("shield", SHIELD)
        .angle(0.08 * ease::wave(ticks, 300));

    let frog = if style::blinks(ticks) {
        "frog-front-blink"
    } else {
        "frog-front"
    };
    canvas.sprite(frog, FROG + Vec2::Y * 4.0 * ease::wave(ticks, 150));
    let circling = Colour::ALL.iter().chain(&Colour::ALL);
    for (place, &colour) in circling.enumerate() {
        let angle =
            TAU * (ease::cycle(ticks, ORBIT_TICKS) + place as f32 / (2 * Colour::ALL.len()) as f32);
        style::draw_ball(
            canvas,
            colour,
            FROG + Vec2::from_angle(angle) * ORBIT,
            2.0 * angle,
            1.0,
        );
    }
}
