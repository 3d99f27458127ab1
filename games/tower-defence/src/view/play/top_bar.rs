//! The strip above the field: gold, lives, kills, the wave and the speeds.

use igroteka_sdk::prelude::*;
use igroteka_sdk::shell::Tag;
use igroteka_sdk::ui::Pace;

use super::{BAR_RIM, FIELD};
use crate::rules::{Battle, Mode};
use crate::view::style::{self, FADED_CREAM, SMALL, THEME};
use crate::view::{progress, wording};

pub const MENU: &str = "menu";
pub const HELP: &str = "help";

pub const STRIP: Rect = Rect::new(0.0, 0.0, SCREEN.width, FIELD.y - BAR_RIM);
const MENU_BUTTON: Rect = Rect::new(16.0, 13.0, 40.0, 40.0);
const TITLE: Rect = Rect::new(68.0, 10.0, 172.0, 26.0);
const TITLE_SIZE: f32 = 20.0;
const DIFFICULTY: Vec2 = vec2(68.0, 45.0);
const GOLD: Rect = Rect::new(252.0, 17.0, 116.0, 30.0);
const LIVES: Rect = Rect::new(372.0, 17.0, 80.0, 30.0);
const KILLS: Rect = Rect::new(456.0, 17.0, 92.0, 30.0);
const WAVE: Rect = Rect::new(552.0, 17.0, 190.0, 30.0);
const FIRST_SPEED: Rect = Rect::new(950.0, 13.0, 44.0, 40.0);
const SPEED_GAP: f32 = 4.0;
const SPEED_KEYS: [Key; 4] = [Key::SPACE, Key::Z, Key::X, Key::C];
const HELP_BUTTON: Rect = Rect::new(1164.0, 13.0, 40.0, 40.0);

pub fn widgets(pace: Pace) -> Vec<Widget> {
    let mut widgets = Vec::from_iter(pace.widgets(FIRST_SPEED, SPEED_GAP, SPEED_KEYS));
    widgets.push(Widget::icon_button(MENU, MENU_BUTTON).key(Key::M));
    widgets.push(Widget::icon_button(HELP, HELP_BUTTON).key(Key::F1));
    widgets
}

pub fn draw(map: &Tag, battle: &Battle, canvas: &mut Canvas) {
    let title = THEME.write(canvas, map.title(), TITLE.at_left(0.0), TITLE_SIZE);
    title.bold().align(Align::Left).fit(TITLE.width);
    let difficulty = match battle.mode() {
        Mode::Siege => wording::difficulty(battle.difficulty()),
        Mode::Endless => wording::endless(progress::record(map, &canvas.profile())),
    };
    let difficulty = THEME.write(canvas, difficulty, DIFFICULTY, SMALL);
    (difficulty.colour(FADED_CREAM).align(Align::Left)).fit(TITLE.width);

    style::draw_stat(canvas, "gold", battle.gold().to_string(), GOLD);
    style::draw_stat(canvas, "lives", battle.lives().to_string(), LIVES);
    style::draw_stat(canvas, "kills", battle.tally().kills.to_string(), KILLS);
    style::draw_stat(canvas, "wave", wording::waves("wave-of", battle), WAVE);
}
