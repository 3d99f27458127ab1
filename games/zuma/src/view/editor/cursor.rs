//! What points at the draft: the mouse, or a cursor that the keyboard moves.

use igroteka_sdk::prelude::*;

use super::handles::{AREA, Handle};
use crate::rules::Level;

/// The cursor's first and full speed, in pixels a tick. A tap moves it finely.
const SPEED: (f32, f32) = (2.0, 9.0);
const TICKS_TO_FULL_SPEED: u32 = 30;
const ARROWS: [(Key, Vec2); 4] = [
    (Key::LEFT, Vec2::NEG_X),
    (Key::RIGHT, Vec2::X),
    (Key::UP, Vec2::NEG_Y),
    (Key::DOWN, Vec2::Y),
];

/// What the mouse or the cursor has done in one tick.
pub struct Pointing {
    pub at: Vec2,
    pub has_moved: bool,
    pub clicked: Option<Button>,
    /// Whether a drag that is under way ends here.
    pub lets_go: bool,
}

impl Pointing {
    pub fn by_mouse(input: &Input) -> Self {
        let mut buttons = [Button::Left, Button::Right].into_iter();
        Self {
            at: input.pointer().round(),
            has_moved: input.pointer_moved(),
            clicked: buttons.find(|&it| input.clicked(it).is_some()),
            lets_go: !input.button_held(Button::Left),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Cursor {
    pub at: Vec2,
    moving_ticks: u32,
}

impl Cursor {
    /// A cursor on the level's first corner.
    pub fn new(level: &Level) -> Self {
        Self {
            at: Handle::all(level)[0].1,
            moving_ticks: 0,
        }
    }

    pub fn is_valid(&self) -> bool {
        self.at == AREA.nearest_to(self.at)
    }

    /// One press of Space or Enter begins a drag and the next ends it, so no key has to be held.
    pub fn follow(&mut self, input: &Input, level: &Level, is_dragging: bool) -> Pointing {
        let from = self.at;
        self.follow_arrows(input);
        if input.key(Key::TAB) && !is_dragging {
            self.jump(level, input.shift_held());
        }
        let acts = input.key(Key::SPACE) || input.key(Key::ENTER);
        let erases = input.key(Key::DELETE) || input.key(Key::BACKSPACE);
        Pointing {
            at: self.at,
            has_moved: self.at != from,
            clicked: match (acts && !is_dragging, erases) {
                (true, _) => Some(Button::Left),
                (false, true) => Some(Button::Right),
                (false, false) => None,
            },
            lets_go: acts,
        }
    }

    fn follow_arrows(&mut self, input: &Input) {
        let held = ARROWS
            .iter()
            .filter(|(key, _)| input.key(*key) || input.key_held(*key));
        let way: Vec2 = held.map(|(_, way)| way).sum();
        let speed = SPEED.0.lerp(
            SPEED.1,
            ease::progress(self.moving_ticks, TICKS_TO_FULL_SPEED),
        );
        self.at = AREA.nearest_to(self.at + way * speed).round();
        self.moving_ticks = match way {
            Vec2::ZERO => 0,
            _ => self.moving_ticks.saturating_add(1),
        };
    }

    /// Goes to the nearest handle, or from there to the next or the previous one.
    fn jump(&mut self, level: &Level, backwards: bool) {
        let mut places = Vec::from_iter(Handle::all(level).into_iter().map(|(_, at)| at));
        if backwards {
            places.reverse();
        }
        let distance = |at: &&Vec2| at.distance(self.at);
        let nearest = places
            .iter()
            .min_by(|a, b| distance(a).total_cmp(&distance(b)));
        self.at = match places.iter().rposition(|&it| it == self.at) {
            Some(here) => places[(here + 1) % places.len()],
            None => nearest.copied().unwrap_or(self.at),
        };
    }
}
