//! The real executable, driven by scripts and, in `window`, by a pointer under Xvfb.
//!
//! The tests stage their faults with Linux's tools.

#![cfg(all(target_os = "linux", feature = "bundled"))]

mod assets;
mod command_line;
mod ecosystem;
mod pausing;
mod players;
mod plugins;
mod saving;
mod scripts;
mod shortlines;
mod support;
mod tower_defence;
mod window;
