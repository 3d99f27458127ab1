//! Recordings of play: writing them as it happens, reading them, and playing them again.
//!
//! A recording is a list of takes. A take is an unbroken stretch of one game, so each load, rewind
//! and reload begins another.

mod entry;
mod player;
mod recorder;
mod recording;
mod timeline;
mod verify;
mod writer;

pub use entry::SegmentCause;
pub use player::ReplayPlayer;
pub use recorder::Recorder;
pub use recording::Recording;
pub use timeline::{Timeline, weight_of};
pub use verify::verify;
