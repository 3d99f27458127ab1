//! Finding plugins, and loading those that are safe to load.

mod admission;
mod catalog;
mod game_with_addons;
mod instance;
mod loader;
mod pause_facts;
mod plugin;
mod refusal;

pub use admission::{admit, answer_probe, own_command};
pub use catalog::{Catalog, Entry};
pub use game_with_addons::GameWithAddons;
pub use instance::{GameEnvironment, GameInstance};
pub use pause_facts::PauseFacts;
pub use plugin::{LONGEST_ID, Plugin};
