//! A running game: its player, its run, its history and its recording, and what is recovered of
//! them after a fault.

mod achievements;
mod batches;
mod capture;
mod history;
mod past_pictures;
mod play;
mod preferences;
mod recorder;
mod recovery;
mod rescue;
mod roster;
mod running;

pub use batches::Picture;
pub use history::TickCosts;
use igroteka_sdk::TICKS_PER_SECOND;
pub use past_pictures::PastPictures;
pub use play::{CrashReport, Play};
pub use preferences::Preferences;
use recorder::Recorder;
pub use recovery::{Recovery, RescueReport};
pub use roster::{Choice, Roster};
pub use running::Session;

/// The last moments may be what caused a fault, so play goes on from this many ticks before it.
const FAULT_MARGIN: u64 = 3 * TICKS_PER_SECOND as u64;

/// A seed for a run that was given none: short, since a player may want to note it down.
pub fn fresh_seed() -> u64 {
    rand::random_range(1..1_000_000_000)
}
