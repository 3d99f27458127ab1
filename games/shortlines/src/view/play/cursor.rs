//! The point that the player acts on, moved by the mouse or by the arrow keys.

use igroteka_sdk::prelude::*;

use super::bar::{FIELD, Mode};
use super::target::Target;
use crate::rules::{Cell, Field, Railway};
use crate::view::scene::{to_ground, to_screen};
use crate::view::style::BRASS;

const ARROWS: [(Key, Vec2); 4] = [
    (Key::LEFT, Vec2::NEG_X),
    (Key::RIGHT, Vec2::X),
    (Key::UP, Vec2::NEG_Y),
    (Key::DOWN, Vec2::Y),
];
/// The key that acts as a right click.
const RIGHT_CLICK_KEY: Key = Key::E;

#[derive(Default, Serialize, Deserialize)]
pub struct Cursor {
    pub at: Vec2,
    by_keyboard: bool,
    /// Enter has begun a drag, and will end it.
    gripping: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Gesture {
    Idle,
    Press,
    Hold,
    Release,
    RightClick,
}

impl Cursor {
    pub fn tick(&mut self, railway: &Railway, mode: Mode, input: &Input) -> Gesture {
        let clicked = [Button::Left, Button::Right].map(|it| input.clicked(it).is_some());
        self.by_keyboard &= !input.pointer_moved() && clicked == [false; 2];
        if !self.by_keyboard {
            self.at = input.pointer();
        }
        for (_, way) in ARROWS
            .into_iter()
            .filter(|&(key, _)| input.key_or_repeat(key))
        {
            let from = FIELD.nearest_to(self.at);
            self.by_keyboard = true;
            self.at = match mode {
                Mode::Dispatch => next_target(railway, from, way).unwrap_or(from),
                Mode::Build | Mode::Demolish | Mode::Signal => next_cell(from, way),
            };
        }

        let enter = input.key(Key::ENTER) || input.key(Key::KEYPAD_ENTER);
        let gesture = match clicked {
            [_, true] => Gesture::RightClick,
            _ if input.key(RIGHT_CLICK_KEY) => Gesture::RightClick,
            _ if enter && self.gripping => Gesture::Release,
            _ if (enter || clicked[0]) && FIELD.contains(self.at) => Gesture::Press,
            _ if input.released(Button::Left).is_some() => Gesture::Release,
            _ if input.button_held(Button::Left) || self.gripping => Gesture::Hold,
            _ => Gesture::Idle,
        };
        self.gripping = match gesture {
            Gesture::Press => enter,
            Gesture::Hold => self.gripping,
            Gesture::Idle | Gesture::Release | Gesture::RightClick => false,
        };
        gesture
    }

    pub fn is_by_keyboard(&self) -> bool {
        self.by_keyboard
    }

    /// Call when no drag is in progress, so that the next Enter is a new click.
    pub fn let_go(&mut self) {
        self.gripping = false;
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        if self.by_keyboard {
            canvas.sprite("hand", self.at).tint(BRASS);
        }
    }
}

/// The nearest thing in a direction, preferring what is straight ahead.
fn next_target(railway: &Railway, from: Vec2, way: Vec2) -> Option<Vec2> {
    const SIDEWAYS_PENALTY: f32 = 2.0;
    let cost = |point: &Vec2| {
        let offset = *point - from;
        offset.dot(way) + SIDEWAYS_PENALTY * offset.perp_dot(way).abs()
    };
    let points = Target::all(railway).filter_map(|target| target.point(railway));
    let ahead = points.filter(|point| (*point - from).dot(way) >= 1.0);
    ahead.min_by(|a, b| cost(a).total_cmp(&cost(b)))
}

/// The next cell in a direction. Sideways it zigzags between two rows, since no cell is straight
/// beside another.
fn next_cell(from: Vec2, way: Vec2) -> Vec2 {
    let cell = Cell::containing(to_ground(from));
    let (across, down) = (way.x as i16, way.y as i16);
    let column = (cell.column() + across).clamp(-Field::SHED_COLUMN, Field::SHED_COLUMN);
    let pair_of_rows = (cell.row() / 2 + down).clamp(0, Field::LAST_ROW / 2);
    let row = 2 * pair_of_rows + column.rem_euclid(2);
    to_screen(Cell::at(column, row).centre())
}
