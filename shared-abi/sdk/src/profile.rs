//! What the host remembers for a game from one run to the next.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// The player's name and progress in this game, and its records. It is not part of a save: the
/// host supplies it at the start, after a load, and whenever it changes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    /// The name of whoever is playing.
    pub player: String,
    /// What [`Effects::progress`](crate::Effects::progress) has stored for this player.
    pub progress: BTreeMap<String, i64>,
    /// The best result on each board, among all players.
    pub records: BTreeMap<String, Record>,
    /// Whether the player has gone back in this run, by rewinding or by a load. If so, the host
    /// takes no record from the run.
    pub rewound: bool,
}

/// A result, and who made it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// The name to show beside it.
    pub holder: String,
    /// Higher is better.
    pub score: i64,
}
