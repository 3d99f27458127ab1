//! Which mouse button or key gives which command.

use igroteka_sdk::prelude::*;
use igroteka_sdk::ui::KeyRow;

use super::top_bar::{CYCLE, HOP, REPLACE};
use crate::rules::{Command, Round, Stand};

pub const CONTROLS: &[KeyRow] = &[
    (&["←", "→"], "keys-aim"),
    (&["mouse-left", "Space", "↑"], "help-left-title"),
    (&["mouse-right", "C", "↓"], "help-right-title"),
    (&["mouse-wheel", "R"], "help-wheel-title"),
    (&["X"], "keys-hop"),
];

/// Enter is what a gamepad's A sends once the player has aimed with the D-pad.
const SHOOT_KEYS: [Key; 3] = [Key::SPACE, Key::UP, Key::ENTER];
/// The first and the full speed of turning by key, in radians a tick. A tap aims finely.
const TURN: (f32, f32) = (0.008, 0.065);
const TICKS_TO_FULL_TURN: u32 = 22;
/// A click this near to the empty seat is a hop, and not a shot.
const SEAT_RADIUS: f32 = 70.0;

#[derive(Default, Serialize, Deserialize)]
pub struct Controls {
    turning_ticks: u32,
}

impl Controls {
    pub fn commands(&mut self, input: &Input, round: &Round) -> Vec<Command> {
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

        let is_on_seat =
            empty_seat(round).is_some_and(|it| it.distance(input.pointer()) < SEAT_RADIUS);
        let hops = pressed(HOP) || (clicked(Button::Left) && is_on_seat);
        // After a hop between seats the frog looks at the pointer again. On a rail a hop is a turn.
        let looks =
            input.pointer_moved() || clicked(Button::Left) || (hops && empty_seat(round).is_some());
        let commands = [
            (hops, Command::Hop),
            (looks, Command::AimAt(input.pointer())),
            (way != 0.0, Command::Turn(way * rate)),
            (
                (clicked(Button::Left) && !is_on_seat)
                    || SHOOT_KEYS.iter().any(|&it| input.key(it)),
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
        commands
            .into_iter()
            .filter_map(|(is_given, command)| is_given.then_some(command))
            .collect()
    }
}

/// The seat that the frog is not in, if it has two.
pub fn empty_seat(round: &Round) -> Option<Vec2> {
    let (level, frog) = (round.level(), round.frog().at);
    match level.stand {
        Stand::Seat(seat) => Some(if frog == seat { level.frog } else { seat }),
        Stand::Fixed | Stand::Rail(_) => None,
    }
}
