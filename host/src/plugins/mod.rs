//! Finding plugins, and loading those that are safe to load.

mod admission;
mod catalog;
mod lineup;
mod loader;
mod plugin;
mod refusal;

pub use admission::answer_probe;
pub use catalog::{Catalog, Entry};
pub use lineup::Lineup;
pub use plugin::Plugin;
