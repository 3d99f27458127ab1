//! How pausing behaves on a game's current screen.

use serde::{Deserialize, Serialize};

/// What [`Game::pausing`](crate::Game::pausing) answers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pausing {
    /// Whether the pause button shows. A title screen has none.
    pub has_button: bool,
    /// Whether there is something to back out of, so that Esc arrives as
    /// [a key](crate::Input::key) and does not pause. A widget with that key takes it in any case.
    pub takes_escape: bool,
    /// What the pause menu's Restart does.
    pub restart: Restart,
}

impl Default for Pausing {
    fn default() -> Self {
        Self {
            has_button: true,
            takes_escape: false,
            restart: Restart::default(),
        }
    }
}

/// What the pause menu's Restart does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Restart {
    /// The host saves the run, and starts the game anew.
    #[default]
    ByHost,
    /// The game resumes with a press of [`Restart::PRESSED`], and must begin a
    /// [new run](crate::Effects::new_run) itself.
    ByGame,
    /// Restart is disabled, as there is no run to restart.
    NothingBegun,
}

impl Restart {
    /// The id under which Restart arrives in [`Input::pressed`](crate::Input::pressed).
    pub const PRESSED: &str = "pause/restart";
}
