//! Saving and recording when the disk, or the process, lets the host down.

mod file_systems;
mod full;
mod kills;
mod slow;

const QUICK: &str = "saves/player-1/diary/quick.sav";
