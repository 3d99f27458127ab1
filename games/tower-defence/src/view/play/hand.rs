//! The hand is the player's cursor: the mouse, or a frame that the arrow keys move.
//!
//! The frame also steps off the field onto the buttons, since a gamepad has no keys for them. The
//! SDK's focus cannot do that, because it would keep the arrows from the field.

use igroteka_sdk::prelude::*;

use super::{FIELD, shop};
use crate::rules::Cell;

const ARROWS: [(Key, Vec2); 4] = [
    (Key::LEFT, Vec2::NEG_X),
    (Key::RIGHT, Vec2::X),
    (Key::UP, Vec2::NEG_Y),
    (Key::DOWN, Vec2::Y),
];

#[derive(Default, Serialize, Deserialize)]
pub struct Hand {
    /// The position on the screen. While the frame is on a button, this is where it will return.
    pub at: Vec2,
    pub by_keyboard: bool,
    /// Whether the hand has moved since a tower was last chosen in the shop.
    pub has_moved: bool,
    /// The middle of the button that the frame is on.
    #[serde(default)]
    button: Option<Vec2>,
}

/// What was clicked, or what Enter was pressed on.
pub enum Target<'a> {
    Cell(Cell),
    Button(&'a Widget),
}

impl Hand {
    /// Moves the hand. The frame can stop at any of `buttons`.
    pub fn tick<'a>(&mut self, input: &Input, buttons: &'a [Widget]) -> Option<Target<'a>> {
        let before = self.at;
        let is_clicked = input.clicked(Button::Left).is_some();
        if input.pointer_moved() || is_clicked {
            (self.by_keyboard, self.button) = (false, None);
        }
        if !self.by_keyboard {
            self.at = input.pointer();
        }
        // The buttons change places as a tower's panel opens, changes and closes.
        self.button = self.button.and_then(|at| nearest(at, buttons.iter()));
        for (key, way) in ARROWS.into_iter().filter(|it| input.key_or_repeat(it.0)) {
            match self.button {
                Some(from) => self.button = next_button(from, way, buttons),
                // A held arrow stops at the edge of the field.
                None if input.key(key) => self.step(way, buttons),
                None => self.step(way, &[]),
            }
        }
        if input.key(Key::TAB) {
            self.switch_between_field_and_ready();
        }
        self.has_moved |= self.at != before;
        let is_entered = input.key(Key::ENTER) || input.key(Key::KEYPAD_ENTER);
        let target = match buttons.iter().find(|it| self.is_framing(it)) {
            Some(button) => Some(Target::Button(button)),
            None => self.cell().map(Target::Cell),
        };
        target.filter(|_| is_clicked || is_entered)
    }

    /// Moves the frame by one cell, or from the field's top or bottom row to the nearest button.
    fn step(&mut self, way: Vec2, buttons: &[Widget]) {
        let from = self.cell().map(|cell| FIELD.corner() + cell.centre());
        let to = from.map_or(FIELD.centre(), |from| from + way * Cell::SIDE);
        self.at = FIELD.inset(Cell::SIDE / 2.0).nearest_to(to);
        self.by_keyboard = true;
        if to.y != self.at.y {
            self.button = nearest(to, buttons.iter().filter(|it| shares_bar(it, to)));
        }
    }

    fn switch_between_field_and_ready(&mut self) {
        match self.button {
            Some(_) => self.return_to_field(),
            None => {
                self.step(Vec2::ZERO, &[]);
                self.jump_to(shop::READY_BUTTON);
            }
        }
    }

    /// Puts the frame on a button. The mouse stays where it is.
    pub fn jump_to(&mut self, button: Rect) {
        self.button = self.by_keyboard.then(|| button.centre());
    }

    pub fn return_to_field(&mut self) {
        self.button = None;
    }

    pub fn is_on_button(&self) -> bool {
        self.button.is_some()
    }

    pub fn is_framing(&self, button: &Widget) -> bool {
        self.button.is_some_and(|at| button.rect.contains(at))
    }

    /// Where the mouse is, or the button that the frame is on. `None` for a frame on the field.
    pub fn pointer(&self) -> Option<Vec2> {
        self.button.or((!self.by_keyboard).then_some(self.at))
    }

    pub fn is_over(&self, rect: Rect) -> bool {
        self.pointer().is_some_and(|at| rect.contains(at))
    }

    /// The position in the map's coordinates, or `None` off the field.
    pub fn point(&self) -> Option<Vec2> {
        (FIELD.contains(self.at)).then(|| self.at - FIELD.corner())
    }

    pub fn cell(&self) -> Option<Cell> {
        self.point().map(Cell::containing)
    }
}

/// The middle of the button that an arrow leads to. `None` if it leads back to the field.
fn next_button(from: Vec2, way: Vec2, buttons: &[Widget]) -> Option<Vec2> {
    let is_ahead = |button: &&Widget| {
        let offset = button.rect.centre() - from;
        let is_in_line = way.y == 0.0 || offset.x == 0.0;
        shares_bar(button, from) && is_in_line && offset.dot(way) > 0.0
    };
    let leads_to_field = way.y * (FIELD.centre().y - from.y) > 0.0;
    nearest(from, buttons.iter().filter(is_ahead)).or((!leads_to_field).then_some(from))
}

/// Whether the button and the point are both above the field, or both below it.
fn shares_bar(button: &Widget, point: Vec2) -> bool {
    (button.rect.y < FIELD.y) == (point.y < FIELD.y)
}

fn nearest<'a>(to: Vec2, buttons: impl Iterator<Item = &'a Widget>) -> Option<Vec2> {
    let middles = buttons.map(|it| it.rect.centre());
    middles.min_by(|a, b| a.distance(to).total_cmp(&b.distance(to)))
}
