//! Whether a recording's file can be written, and when to try again if it cannot.

use igroteka_sdk::{TICKS_PER_SECOND, Words, tr};

use crate::files::{Fault, FileError};

const RETRY_TICKS: u32 = TICKS_PER_SECOND;

#[derive(Clone, Copy, PartialEq)]
pub enum Health {
    Good,
    /// A write failed, and nothing is tried for this many ticks.
    Failing(u32),
}

impl Health {
    pub fn count_tick(&mut self) {
        if let Self::Failing(ticks) = self {
            *ticks = ticks.saturating_sub(1);
        }
    }

    pub fn may_write(self) -> bool {
        matches!(self, Self::Good | Self::Failing(0))
    }

    /// `outcome` says whether a segment is now open. Returns news for the player if the file has
    /// just begun to fail, or to work again.
    pub fn update(&mut self, outcome: &Result<bool, FileError>) -> Option<Words> {
        let was_good = *self == Self::Good;
        match outcome {
            Ok(false) => None,
            Ok(true) => {
                *self = Self::Good;
                (!was_good).then(|| tr("recorded-again"))
            }
            Err(error) => {
                let is_final = matches!(error.fault, Fault::TooLarge { .. });
                *self = Self::Failing(if is_final { u32::MAX } else { RETRY_TICKS });
                was_good.then(|| not_recorded(error))
            }
        }
    }
}

pub fn not_recorded(error: &FileError) -> Words {
    tr("not-recorded").with("problem", Words::from(error.clone()))
}
