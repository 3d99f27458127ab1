//! The real executable, driven by scripts and, in `window`, by a pointer under Xvfb.
//!
//! The tests stage their faults with Linux's tools.

#![cfg(all(target_os = "linux", feature = "bundled"))]

mod assets;
mod check;
mod command_line;
mod ecosystem;
mod pausing;
mod players;
mod plugins;
mod promises;
mod recovery;
mod reload;
mod replays;
mod rewind;
mod saving;
mod scripts;
mod shortlines;
mod stress;
mod support;
mod tower_defence;
mod tutorials;
mod window;
