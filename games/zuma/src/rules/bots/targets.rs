//! The levels, modes and yardsticks that the quick tests and the full tables share.

use std::ops::Range;

use super::style::Style;
use crate::ASSETS;
use crate::rules::adventure::Stage;
use crate::rules::{Difficulty, Level, Mode, STAGES, STAGES_PER_LAND};

pub const EASY: Mode = Mode::Adventure(Difficulty::Easy);
pub const NORMAL: Mode = Mode::Adventure(Difficulty::Normal);
pub const HARD: Mode = Mode::Adventure(Difficulty::Hard);

pub const MINUTE: f32 = 60.0;
/// The first classic level may be nearly bare for this share of a quick player's time.
pub const MOST_BARE: f32 = 0.1;
/// The share of hits on the king that may need no gap. A burst at the head of the chain can uncover
/// him for a moment.
pub const MOST_OPEN_KING_HITS: f32 = 0.25;

/// The supply of each classic level in release 1.0.
const OLD_SUPPLIES: [u32; 9] = [60, 80, 90, 95, 105, 110, 120, 130, 160];

/// Ways to play that must score less than clean play.
pub const CHEATS: [Style; 7] = [
    Style::Pad(14),
    Style::PadPairs(25),
    Style::Stall(0.3),
    Style::Stall(0.6),
    Style::SpareLast(5),
    Style::Spray,
    Style::SprayAimed,
];

pub fn classic_levels() -> Vec<Level> {
    let files = ASSETS.levels();
    (files.iter().map(|file| Level::parse(file).unwrap())).collect()
}

/// The stages of the lands with these indices.
pub fn lands(lands: Range<usize>) -> &'static [Stage] {
    &STAGES[lands.start * STAGES_PER_LAND..lands.end * STAGES_PER_LAND]
}

pub fn finale() -> &'static Level {
    &STAGES[STAGES.len() - 1].level
}

/// More than clean play could score in release 1.0 on the classic level with this index.
///
/// Each ball that burst scored 10 times its step. This allows one shot for every ball of the supply,
/// half of all balls bursting at step 2, and the time bonus of a win in no time: 10 for each ball.
pub fn old_record(level: usize) -> u32 {
    OLD_SUPPLIES[level] * (2 * 15 + 10)
}
