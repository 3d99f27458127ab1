//! Which built-in worlds the player has run for a while. Nothing is won here, so the launcher counts those.

use igroteka_sdk::LevelFile;
use igroteka_sdk::prelude::*;

/// A world counts from this turn on. The foxes' cycle takes about as long.
const TURNS: u64 = 100;

pub fn milestones() -> Vec<Milestone> {
    let worlds = crate::ASSETS.levels();
    Vec::from_iter(worlds.iter().map(|world| Milestone::new(key(world))))
}

/// Call it after each turn.
pub fn note_turn(world: &LevelFile, turn: u64, profile: &Profile, effects: &mut Effects) {
    if turn >= TURNS && world.is_built_in() && !profile.progress.contains_key(&key(world)) {
        effects.progress(&key(world), 1);
    }
}

fn key(world: &LevelFile) -> String {
    format!("{}/run", world.name())
}
