//! The Igroteka host: the window, sound, input and saves that every game plugin runs in.
//!
//! `app` is the whole host as a state machine, with events in and frames and sounds out. `desktop`
//! drives it from a window and the clock, and `script` from commands.

mod app;
mod check;
pub mod cli;
mod desktop;
mod exports;
mod files;
#[cfg(all(test, feature = "bundled"))]
mod fuzz;
mod home;
mod language;
mod pack;
mod picture;
mod platform;
mod plugins;
mod replay;
mod scaffold;
mod screens;
mod script;
mod session;
mod sound;
mod storage;

/// A value, or what to tell the player about why there is none.
type Result<T, E = igroteka_sdk::Words> = std::result::Result<T, E>;

/// What the benchmarks time from the inside. It is no interface, and may change at any time.
#[doc(hidden)]
pub mod internals {
    pub use crate::language::Language;
    pub use crate::pack::Pack;
    pub use crate::plugins::Catalog;
    pub use crate::replay::{Projector, Recorder, Recording};
    pub use crate::session::{Machine, Session};
}
