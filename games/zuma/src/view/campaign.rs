//! Which levels and stages are open, and what the player has won there.

use igroteka_sdk::Record;
use igroteka_sdk::prelude::*;
use igroteka_sdk::shell::Tag;

use super::Listed;
use super::chosen_level::{CLASSIC_LEVELS, ChosenLevel};
use crate::rules::{Difficulty, Mode};

pub const MOST_STARS: u32 = 3;
/// The key in the player's progress for the chosen difficulty's index in [`Difficulty::ALL`].
pub const DIFFICULTY: &str = "adventure/difficulty";

pub fn record<'a>(level: &Tag, profile: &'a Profile) -> Option<&'a Record> {
    profile.records.get(level.id(profile))
}

/// The player's own best score, if they have won the level.
pub fn best(level: &Tag, profile: &Profile) -> Option<i64> {
    profile.progress.get(level.id(profile)).copied()
}

pub fn is_open(levels: &[Listed], index: usize, profile: &Profile) -> bool {
    let is_passed = |it: &Listed| best(&it.tag(), profile).is_some() || it.level().is_err();
    !(1..CLASSIC_LEVELS).contains(&index) || levels[index - 1..=index].iter().any(is_passed)
}

pub fn difficulty(profile: &Profile) -> Difficulty {
    let chosen = profile.progress.get(DIFFICULTY);
    let chosen = chosen.and_then(|&it| Difficulty::ALL.get(usize::try_from(it).ok()?));
    chosen.copied().unwrap_or(Difficulty::Normal)
}

pub fn stars(stage: usize, difficulty: Difficulty, profile: &Profile) -> u32 {
    let stored = ChosenLevel::Stage(stage).progress(Mode::Adventure(difficulty), profile);
    stored.unwrap_or(0).clamp(0, MOST_STARS.into()) as u32
}

/// A win on any difficulty opens the next stage on all of them.
pub fn is_stage_open(stage: usize, profile: &Profile) -> bool {
    let is_won = |stage| (Difficulty::ALL.iter()).any(|&it| stars(stage, it, profile) > 0);
    stage == 0 || is_won(stage - 1) || is_won(stage)
}
