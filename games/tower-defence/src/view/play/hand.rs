//! The hand is the player's cursor on the field, which the mouse or the arrow keys move.

use igroteka_sdk::prelude::*;

use super::FIELD;
use crate::rules::Cell;

const ARROWS: [(Key, Vec2); 4] = [
    (Key::LEFT, Vec2::NEG_X),
    (Key::RIGHT, Vec2::X),
    (Key::UP, Vec2::NEG_Y),
    (Key::DOWN, Vec2::Y),
];

#[derive(Default, Serialize, Deserialize)]
pub struct Hand {
    /// The position on the screen.
    pub at: Vec2,
    pub by_keyboard: bool,
    /// Whether the hand has moved since a tower was last chosen in the shop.
    pub has_moved: bool,
}

impl Hand {
    /// Returns the cell that was clicked, or that Enter was pressed on.
    pub fn tick(&mut self, input: &Input) -> Option<Cell> {
        let before = self.at;
        let is_clicked = input.clicked(Button::Left).is_some();
        self.by_keyboard &= !input.pointer_moved() && !is_clicked;
        if !self.by_keyboard {
            self.at = input.pointer();
        }
        for (key, way) in ARROWS {
            if input.key_or_repeat(key) {
                let from = self.cell().map(|cell| FIELD.corner() + cell.centre());
                let to = from.map_or(FIELD.centre(), |from| from + way * Cell::SIDE);
                self.at = FIELD.inset(Cell::SIDE / 2.0).nearest_to(to);
                self.by_keyboard = true;
            }
        }
        self.has_moved |= self.at != before;
        let is_entered = input.key(Key::ENTER) || input.key(Key::KEYPAD_ENTER);
        self.cell().filter(|_| is_clicked || is_entered)
    }

    /// Where the mouse is, unless the keyboard has taken over.
    pub fn pointer(&self) -> Option<Vec2> {
        (!self.by_keyboard).then_some(self.at)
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
