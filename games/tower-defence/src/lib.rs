//! Tower Defence: six kinds of tower hold a road against waves of creatures.
//!
//! `rules` knows nothing of the screen. `view` shows a battle, and changes it only by commands.

#![forbid(unsafe_code)]

pub mod rules;
mod trial;
mod view;

use igroteka_sdk::{Assets, assets};
pub use view::Play;

pub type TowerDefence = igroteka_sdk::shell::Shell<Play>;

pub const ASSETS: Assets = assets!("$CARGO_MANIFEST_DIR/../../assets/tower-defence");

igroteka_sdk::export_game!(TowerDefence);
