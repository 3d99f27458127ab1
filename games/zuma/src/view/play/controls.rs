//! Which mouse button or key gives which command.

use igroteka_sdk::prelude::*;
use igroteka_sdk::ui::KeyRow;

use super::top_bar::{CYCLE, REPLACE};
use crate::rules::Command;

pub const CONTROLS: &[KeyRow] = &[
    (&["←", "→"], "keys-aim"),
    (&["mouse-left", "Space", "↑"], "help-left-title"),
    (&["mouse-right", "C", "↓"], "help-right-title"),
    (&["mouse-wheel", "R"], "help-wheel-title"),
];

/// Radians a tick. A tap aims finely, and holding the key speeds the turn up.
const TURN: (f32, f32) = (0.008, 0.065);
const TICKS_TO_FULL_TURN: u32 = 22;

#[derive(Default, Serialize, Deserialize)]
pub struct Controls {
    turning_ticks: u32,
}

impl Controls {
    pub fn commands(&mut self, input: &Input) -> Vec<Command> {
        let clicked = |button| input.clicked(button).is_some();
        let pressed = |id| input.pressed() == Some(id);
        let way = f32::from(input.key_held(Key::RIGHT)) - f32::from(input.key_held(Key::LEFT));
        let rate = TURN.0.lerp(
            TURN.1,
            ease::progress(self.turning_ticks, TICKS_TO_FULL_TURN),
        );
        self.turning_ticks = if way == 0.0 {
            0
        } else {
            self.turning_ticks.saturating_add(1)
        };

        let wishes = [
            (
                input.pointer_moved() || clicked(Button::Left),
                Command::AimAt(input.pointer()),
            ),
            (way != 0.0, Command::Turn(way * rate)),
            (
                clicked(Button::Left) || input.key(Key::SPACE) || input.key(Key::UP),
                Command::Shoot,
            ),
            (
                clicked(Button::Right) || pressed(CYCLE) || input.key(Key::DOWN),
                Command::Cycle,
            ),
            (
                clicked(Button::Middle) || pressed(REPLACE),
                Command::Replace,
            ),
        ];
        wishes
            .into_iter()
            .filter_map(|(wished, command)| wished.then_some(command))
            .collect()
    }
}
