//! The stars that the player has earned on each map, at each difficulty.

use igroteka_sdk::prelude::*;
use igroteka_sdk::shell::Tag;

use crate::rules::Difficulty;

pub fn earned(map: &Tag, difficulty: Difficulty, profile: &Profile) -> i64 {
    let stored = profile.progress.get(&key(map, difficulty, profile));
    stored.copied().unwrap_or(0)
}

/// The name under which the player's progress holds them.
pub fn key(map: &Tag, difficulty: Difficulty, profile: &Profile) -> String {
    format!("{}/{}", map.id(profile), difficulty.name())
}
