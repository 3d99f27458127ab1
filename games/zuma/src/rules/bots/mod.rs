//! Players with a person's aim and reactions, and what their results say of the levels.
//!
//! To print the full tables: `cargo test --release -p zuma difficulty -- --ignored --nocapture`.

mod aiming;
mod bot;
mod choice;
mod results;
mod sight;
mod skill;
mod style;
mod tables;
mod targets;
mod tests;
mod worth;
