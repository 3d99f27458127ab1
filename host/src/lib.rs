//! The Igroteka host: the window, sound, input and saves that every game plugin runs in.
//!
//! `app` is the whole host as a state machine, with events in and frames and sounds out. `desktop`
//! drives it from a window and the clock, and `script` from commands.

mod app;
mod assets;
mod attachments;
mod audio;
mod background;
mod check;
pub mod cli;
mod desktop;
mod exports;
mod feedback;
mod files;
#[cfg(all(test, feature = "bundled"))]
mod fixture_tests;
#[cfg(test)]
mod fuzzing;
mod gamepad;
mod home;
mod keys;
mod language;
mod level_store;
mod library_hash;
mod memory;
mod mixer;
mod path_text;
mod platform;
mod plugins;
mod render;
mod replay;
mod scaffold;
mod screens;
mod script;
mod session;
mod snapshot;
mod storage;
mod terminal;
mod window_place;
mod worker;

/// A value, or what to tell the player about why there is none.
type Result<T, E = igroteka_sdk::Words> = std::result::Result<T, E>;

/// The unit tests' executable is its own worker too, before their harness starts.
#[cfg(test)]
#[allow(unsafe_code)]
#[used]
#[cfg_attr(target_os = "linux", unsafe(link_section = ".init_array"))]
#[cfg_attr(target_os = "macos", unsafe(link_section = "__DATA,__mod_init_func"))]
#[cfg_attr(windows, unsafe(link_section = ".CRT$XCU"))]
static SERVE_IF_WORKER: extern "C" fn() = {
    extern "C" fn serve() {
        cli::serve_if_worker();
    }
    serve
};

/// What the benchmarks time and the fuzz targets read. It is no interface, and may change at any time.
#[doc(hidden)]
pub mod internals {
    pub use crate::assets::Pack;
    pub use crate::audio::{Format, Recipes, Source, Stream};
    pub use crate::home::Home;
    pub use crate::language::Language;
    pub use crate::plugins::service::load_unconfined;
    pub use crate::plugins::{Catalog, GameInstance, Library, PauseFacts, Plugin, answers};
    pub use crate::render::Thumbnail;
    pub use crate::replay::{Recording, copy_of_run};
    pub use crate::session::Play;
    pub use crate::snapshot::SaveFormat;
    pub use crate::storage::{Save, Slot, WriteQueue, recording_header, split_recording};
}
