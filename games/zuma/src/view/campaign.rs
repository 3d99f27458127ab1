//! Which levels are open, and their records.

use igroteka_sdk::Record;
use igroteka_sdk::prelude::*;
use igroteka_sdk::shell::Tag;

use super::Listed;

/// The game's own levels come first, and each has a cell in the hall of fame.
pub const CAMPAIGN: usize = 9;

pub fn numbered_title(index: usize, title: Words) -> Words {
    tr("numbered-level")
        .with("number", index + 1)
        .with("title", title)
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
    !(1..CAMPAIGN).contains(&index) || levels[index - 1..=index].iter().any(is_passed)
}
