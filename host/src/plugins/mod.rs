//! Finding plugins, and calling them. Their code runs only in workers, whose side is [`service`].

mod admission;
pub mod answers;
mod catalog;
mod command;
mod connection;
#[cfg(test)]
mod fuzz;
mod game_with_addons;
mod instance;
mod library;
mod milestones;
mod pause_facts;
mod plugin;
mod protocol;
mod refusal;
pub mod service;
mod spare_worker;

pub use admission::admit;
pub use catalog::{Catalog, Entry};
pub use command::run_command;
pub use game_with_addons::GameWithAddons;
pub use instance::{GameEnvironment, GameInstance};
pub use library::{Library, Trust};
pub use milestones::MilestoneCount;
pub use pause_facts::PauseFacts;
pub use plugin::{LONGEST_ID, Plugin};
pub use spare_worker::SpareWorker;
