//! The short count before a loaded game moves, which lets the player find their place.

use igroteka_sdk::wire::Event;
use igroteka_sdk::{Canvas, Key};

use super::{App, Driver, Hold};
use crate::screens::overlays;

const FIRST_NUMBER: u32 = 3;
const TICKS_PER_NUMBER: u32 = 40;

#[derive(Default)]
pub struct Countdown {
    /// Ticks since the count began.
    age: u32,
}

impl Countdown {
    pub fn draw(&self, canvas: &mut Canvas) {
        let number = FIRST_NUMBER - self.age / TICKS_PER_NUMBER;
        overlays::draw_countdown(canvas, number, self.age % TICKS_PER_NUMBER);
    }
}

impl App {
    pub(super) fn begin_countdown(&mut self) {
        if self.driver == Driver::Person
            && self
                .services
                .play
                .session()
                .is_some_and(|it| it.instance().is_under_way())
        {
            self.hold = Some(Hold::Countdown(Countdown::default()));
        }
    }

    /// Returns the game's input for this tick, or `None` while the count goes on. The first press
    /// ends the count, and reaches the game.
    pub(super) fn count_down(&mut self, events: Vec<Event>) -> Option<Vec<Event>> {
        let Some(Hold::Countdown(countdown)) = &mut self.hold else {
            return Some(events);
        };
        countdown.age += 1;
        let is_press = |event: &Event| match event {
            // F9 may be the very key that began the count.
            Event::KeyDown(key) => ![Key::F9, Key::F11].contains(key),
            other => matches!(other, Event::ButtonDown(_) | Event::Wheel(_)),
        };
        if countdown.age < FIRST_NUMBER * TICKS_PER_NUMBER && !events.iter().any(is_press) {
            return None;
        }
        self.hold = None;
        let pointer = self.stack.pointer().map(Event::Pointer);
        Some(pointer.into_iter().chain(events).collect())
    }
}
