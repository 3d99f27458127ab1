//! A game at one tick, as data.

use igroteka_sdk::Profile;
use igroteka_sdk::wire::Opening;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// No play is this long, and sums of ticks below it cannot overflow.
pub const LAST_TICK: u64 = 1 << 48;

/// A game's whole state.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub state_version: u32,
    pub ticks: u64,
    /// The ids of the add-ons that the state depends on.
    pub addons: Vec<String>,
    #[serde(with = "serde_bytes")]
    pub state: Vec<u8>,
}

/// A snapshot, with the profile that the game had then. From it, the same input gives the same play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Keyframe {
    pub snapshot: Snapshot,
    pub profile: Profile,
}

/// The saves that one game can open: its own, up to its state version.
#[derive(Clone, Copy)]
pub struct SaveFormat {
    pub game: &'static str,
    pub state_version: u32,
}

impl Snapshot {
    pub fn hash(&self) -> u64 {
        xxh3_64_with_seed(&self.state, self.ticks)
    }
}

impl Keyframe {
    pub fn ticks(&self) -> u64 {
        self.snapshot.ticks
    }
}

impl From<Snapshot> for Opening {
    fn from(snapshot: Snapshot) -> Self {
        Self::Saved {
            version: snapshot.state_version,
            state: snapshot.state,
        }
    }
}
