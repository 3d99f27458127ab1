//! The speeds ×0, ×1, ×2 and ×4, for a game whose rules run in steps.

use serde::{Deserialize, Serialize};

use super::Widget;
use crate::{Input, Key, Rect, tr};

const SPEEDS: [u8; 4] = [0, 1, 2, 4];

/// The game's speed, as the number of steps of the rules that a tick runs. Steps never get longer,
/// so the outcome is the same at any speed.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Pace {
    /// Never 0, so that there is a speed to resume at after a halt.
    speed: u8,
    halted: bool,
}

impl Default for Pace {
    fn default() -> Self {
        Self {
            speed: 1,
            halted: false,
        }
    }
}

impl Pace {
    /// The steps to run in this tick.
    pub fn steps(self) -> u8 {
        if self.halted { 0 } else { self.speed }
    }

    /// Stops time, as ×0 does.
    pub fn halt(&mut self) {
        self.halted = true;
    }

    /// Sets the speed to ×1. If time is stopped, it stays stopped and later resumes at ×1.
    pub fn slow_down(&mut self) {
        self.speed = 1;
    }

    /// Handles the speed buttons, PgUp and PgDn. Pressing ×0 again resumes, so one key both stops
    /// and starts time.
    pub fn tick(&mut self, input: &Input) {
        let pressed = input.pressed().and_then(|id| id.strip_prefix("speed-"));
        let (mut speeds, now) = (SPEEDS.into_iter(), self.steps());
        let wanted = match (input.key(Key::PAGE_UP), input.key(Key::PAGE_DOWN)) {
            (true, _) => speeds.find(|&speed| speed > now),
            (_, true) => speeds.rfind(|&speed| speed < now),
            _ => pressed.and_then(|speed| speed.parse().ok()),
        };
        match wanted {
            Some(0) => self.halted = !self.halted,
            Some(speed) => (self.speed, self.halted) = (speed, false),
            None => {}
        }
    }

    /// The buttons `speed-0`, `speed-1`, `speed-2` and `speed-4`, in a row.
    pub fn widgets(self, first: Rect, gap: f32, keys: [Key; 4]) -> impl Iterator<Item = Widget> {
        let speeds = SPEEDS.into_iter().zip(keys).enumerate();
        speeds.map(move |(place, (speed, key))| {
            let rect = first.beside(place, gap);
            let button = Widget::button(format!("speed-{speed}"), rect, format!("×{speed}"));
            let button = button.hint(tr("speed-hint").with("speed", speed)).key(key);
            button.chosen(speed == self.steps())
        })
    }
}
