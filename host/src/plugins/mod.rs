//! Finding plugins, and loading those that are safe to load.

mod admission;
mod catalog;
mod lineup;
mod loader;
mod plugin;
mod refusal;

pub use admission::{admit, answer_probe, own_command};
pub use catalog::{Catalog, Entry};
pub use lineup::Lineup;
pub use plugin::{LONGEST_ID, Plugin};
