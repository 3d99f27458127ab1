//! Shortlines: lay track between six stations and dispatch their trains.
//!
//! `rules` knows nothing of the screen. `view` shows a railway, and changes it only by commands.

#![forbid(unsafe_code)]

pub mod rules;
mod view;

use igroteka_sdk::{Assets, assets};
pub use view::Play;

pub type Shortlines = igroteka_sdk::shell::Shell<Play>;

pub const ASSETS: Assets = assets!("$CARGO_MANIFEST_DIR/../../assets/shortlines");

igroteka_sdk::export_game!(Shortlines);
