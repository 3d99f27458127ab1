//! Which levels and stages are open, and what the player has won there.

use igroteka_sdk::Record;
use igroteka_sdk::prelude::*;
use igroteka_sdk::shell::Tag;

use super::Listed;
use super::chosen_level::{CLASSIC_LEVELS, ChosenLevel};
use crate::ASSETS;
use crate::rules::{Difficulty, Mode, stage_files};

pub const MOST_STARS: u32 = 3;
/// The key in the player's progress for the chosen difficulty's index in [`Difficulty::ALL`].
pub const DIFFICULTY: &str = "adventure/difficulty";

/// For the launcher: each classic level, and each stage on any difficulty. No file is parsed.
pub fn milestones() -> Vec<Milestone> {
    let classic = ASSETS
        .levels()
        .into_iter()
        .map(|it| Milestone::new(it.name()));
    let stages = stage_files().map(|file| {
        let keys = Difficulty::ALL.map(|it| format!("adventure/{}/{}", file.name(), it.name()));
        Milestone::any_of(keys).at_least(1)
    });
    classic.chain(stages).collect()
}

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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::STAGES;

    #[test]
    fn a_stage_is_a_milestone_on_any_difficulty_and_its_endless_round_is_none() {
        let reached = |stage, mode| {
            let key = ChosenLevel::Stage(stage).record_key(mode, &Profile::default());
            let progress = [(key.unwrap(), 1)].into();
            milestones().iter().position(|it| it.is_reached(&progress))
        };
        for stage in 0..STAGES.len() {
            for mode in Difficulty::ALL.map(Mode::Adventure) {
                assert_eq!(reached(stage, mode), Some(CLASSIC_LEVELS + stage));
            }
            assert_eq!(reached(stage, Mode::Endless), None);
        }
    }
}
