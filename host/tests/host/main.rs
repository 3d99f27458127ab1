//! The real executable, driven by scripts and, in `window`, by a pointer under Xvfb.
//!
//! Those that need X, or stage a fault with Linux's tools, run only there.

#![cfg(feature = "bundled")]

mod assets;
mod check;
mod command_line;
mod devices;
#[cfg(target_os = "linux")]
mod disks;
mod drops;
mod ecosystem;
mod kept;
mod levels;
#[cfg(target_os = "linux")]
mod manners;
mod milestones;
mod music;
#[cfg(target_os = "linux")]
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
mod stored_levels;
mod stress;
#[cfg_attr(
    not(target_os = "linux"),
    allow(unused, reason = "some of it serves only Linux's tests")
)]
mod support;
mod tower_defence;
mod tutorials;
#[cfg(target_os = "linux")]
mod window;
#[cfg(target_os = "linux")]
mod wine;
#[cfg(target_os = "linux")]
mod workers;
mod zuma;
