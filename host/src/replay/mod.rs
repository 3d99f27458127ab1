//! Recordings of play: writing them as it happens, reading them, and playing them again.
//!
//! A recording is a list of takes. A take is an unbroken stretch of one game, so each load, rewind
//! and reload begins another.

mod entry;
mod projector;
mod recorder;
mod recording;
mod reel;
mod verify;

pub use entry::Cut;
pub use projector::Projector;
pub use recorder::Recorder;
pub use recording::Recording;
pub use verify::verify;
