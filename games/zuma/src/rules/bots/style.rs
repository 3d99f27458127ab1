//! Clean play, and the ways to cheat that must not pay.

use igroteka_sdk::TICKS_PER_SECOND;

use crate::rules::{Mode, Round};

/// Padding the chain could go on for ever, so a bot stops after this many ticks.
const LONGEST_PADDING: u32 = 240 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    Clean,
    /// Shoots wrong colours while there are fewer than this many balls, and then clears them.
    Pad(usize),
    /// Like `Pad`, but makes pairs for later streaks and combinations, and stops with the supply.
    PadPairs(usize),
    /// While more balls are to come, holds fire until the chain has covered this share of its track.
    Stall(f32),
    /// Like `Stall`, but hurries once half of the supply has entered, to win in good time.
    StallEarly(f32),
    /// Leaves up to this many last balls alone until they are near the end.
    SpareLast(usize),
    /// Five shots a second in any direction.
    Spray,
    /// Five shots a second, while it turns from one good target to the next.
    SprayAimed,
    /// Shoots at the king, and at nothing else.
    KingOnly,
    Idle,
}

/// What a bot wants of its next shot.
#[derive(Clone, Copy, PartialEq)]
pub enum Intent {
    Clear,
    Litter,
    BuildPairs,
}

impl Style {
    /// What to do with the next shot, or `None` to hold fire.
    pub fn intent(self, round: &Round) -> Option<Intent> {
        let balls = round.chains().map(|(_, it)| it.len()).sum::<usize>();
        let is_fed =
            round.supply_left() > 0 || round.mode() == Mode::Endless || round.king().is_some();
        let is_early = 2 * round.supply_left() > round.level().supply as usize;
        let is_safe = round.danger() == 0.0;
        match self {
            Self::Pad(least) if balls < least && is_safe && round.ticks() < LONGEST_PADDING => {
                Some(Intent::Litter)
            }
            Self::PadPairs(least) if balls < least && is_safe && is_fed => Some(Intent::BuildPairs),
            Self::Stall(share) if is_fed && reach(round) < share => None,
            Self::StallEarly(share) if is_early && reach(round) < share => None,
            Self::SpareLast(most) if !is_fed && balls <= most && is_safe => None,
            Self::Spray | Self::Idle => None,
            _ => Some(Intent::Clear),
        }
    }

    pub fn sprays(self) -> bool {
        matches!(self, Self::Spray | Self::SprayAimed)
    }
}

/// The share of its track that the foremost ball has covered.
pub fn reach(round: &Round) -> f32 {
    let each = round
        .chains()
        .filter_map(|(track, balls)| Some(balls.last()?.along / track.length()));
    each.fold(0.0, f32::max)
}
