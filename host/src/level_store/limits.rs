//! How often a game may store levels, and how much without the player's consent.

use igroteka_sdk::{TICKS_PER_SECOND, tr};

use crate::Result;

/// Requests that come fewer than this many ticks apart belong to one burst.
const REST: u64 = TICKS_PER_SECOND as u64;
const LONGEST_BURST: u32 = 8;

/// Levels that the player was not asked about may take this many bytes between two launches.
const ALLOWANCE: usize = 8 << 20;
/// A smaller level counts as this many bytes.
const LEAST_COST: usize = 64 << 10;

/// Keeps a game that asks without end from holding the player in the host's dialog.
#[derive(Default)]
pub struct Throttle {
    /// The game's ticks since its last request, granted or not.
    since_request: Option<u64>,
    /// The requests in the present burst.
    burst: u32,
}

/// Keeps a game from filling the disk.
#[derive(Default)]
pub struct Allowance {
    spent: usize,
}

impl Throttle {
    /// Only the game's own ticks count, so time in a dialog does not end a burst.
    pub fn note_ticks(&mut self, ticks: u64) {
        self.since_request = self.since_request.map(|before| before + ticks);
    }

    pub fn admit(&mut self) -> Result<()> {
        self.burst = match self.since_request.replace(0) {
            None | Some(REST..) => 1,
            // No player asks in consecutive ticks. Refuse until the game has stopped asking for a
            // second.
            Some(0 | 1) => u32::MAX,
            Some(_) => self.burst.saturating_add(1),
        };
        match self.burst <= LONGEST_BURST {
            true => Ok(()),
            false => Err(tr("level-too-often")),
        }
    }
}

impl Allowance {
    /// Runs `write` if a level of this size is within the allowance. A failed write costs nothing.
    pub fn spend<T>(&mut self, size: usize, write: impl FnOnce() -> Result<T>) -> Result<T> {
        let spent = self.spent + size.max(LEAST_COST);
        match spent <= ALLOWANCE {
            true => write().inspect(|_| self.spent = spent),
            false => Err(tr("level-too-much")),
        }
    }
}
