//! Going on after a game's panic, and after the end of the whole process.

mod panics;
mod rescues;

use serde_json::Value;

use crate::support::Home;

fn load(home: &Home, game: &str, slot: &str) -> Value {
    let [state] = home.script(
        &[game],
        &format!("load saves/player-1/{game}/{slot}.sav;state"),
    );
    state
}
