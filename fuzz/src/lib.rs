//! What the fuzz targets share. `scripts/fuzz` runs them, and CONTRIBUTING.md lists them.
//!
//! A reader may take an input or refuse it, but not panic, hang or run out of memory. Games are
//! linked in and called directly, so no worker and no guard of the SDK's hides a panic.

pub mod level;
mod monkey;
pub mod pieces;
pub mod seeds;
pub mod state;
mod tree;
