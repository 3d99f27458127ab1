//! The campaign's levels, which come first in the list, and which of them the player has passed.

use igroteka_sdk::prelude::*;

use super::{Listed, Lobby, Play};
use crate::rules::{CAMPAIGN, Career, Figures};

/// Any level past the campaign is in the endless stage.
pub fn start_at(level: u32, lobby: &mut Lobby) -> Result<Play, Words> {
    let rng = Rng::from_rng(&mut lobby.common.rng);
    Career::at_level(level, rng, |difficulty| figures(difficulty, lobby)).map(Play::new)
}

pub fn figures(difficulty: u32, lobby: &Lobby) -> Result<Figures, Words> {
    let index = (difficulty as usize).checked_sub(1);
    let listed = index.and_then(|index| lobby.levels.get(index));
    listed.ok_or_else(|| tr("level-gone"))?.level().cloned()
}

/// The player's own levels, which follow the campaign's.
pub fn own_levels(lobby: &Lobby) -> &[Listed] {
    lobby.levels.get(CAMPAIGN as usize..).unwrap_or_default()
}

/// The name under which the player's progress says that they have passed a level.
pub fn passed_key(level: u32) -> String {
    format!("passed-{level}")
}
