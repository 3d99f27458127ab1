//! The real executable, driven by scripts and, in `window`, by a pointer under Xvfb.
//!
//! The tests stage their faults with Linux's tools.

#![cfg(all(target_os = "linux", feature = "bundled"))]

mod assets;
mod check;
mod command_line;
mod disks;
mod ecosystem;
mod kept;
mod levels;
mod no_loss;
mod outputs;
mod pausing;
mod players;
mod plugins;
mod promises;
mod recovery;
mod reload;
mod replays;
mod rewind;
mod runs;
mod saving;
mod scripts;
mod sharing;
mod shell;
mod shortlines;
mod stress;
mod support;
mod tower_defence;
mod tutorials;
mod window;
mod workers;
