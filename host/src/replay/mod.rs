//! Recordings of play: writing them as it happens, reading them, and playing them again.
//!
//! A recording is a list of segments. A segment is an unbroken stretch of one game, so each load,
//! rewind and reload begins another.

mod copies;
mod entry;
mod installed;
mod levels;
mod libraries;
mod player;
mod recording;
mod timeline;
mod verify;
mod writer;

pub use copies::{LONGEST_NAME, copy_of_run, name_of, named_copy};
pub use entry::{SIZE_LIMIT, SegmentCause};
pub use installed::Installed;
pub use levels::{named_levels, with_levels_embedded};
pub use libraries::{keep_libraries, prune_libraries};
pub use player::ReplayPlayer;
pub use recording::{Recording, Segment};
pub use timeline::{Timeline, weight_of};
pub use verify::verify;
pub use writer::ReplayWriter;
