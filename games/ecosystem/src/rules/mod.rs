//! The simulation. It knows nothing of files, words or the screen.
//!
//! A [`World`] is plain data, and an [`Engine`] plays its turns. Each rule of a turn has a file:
//! `movement`, `eating`, `breeding`, `growth` and `decline`. `addon` has all that plugins bring.

mod addon;
mod admission;
mod breeding;
mod built_in;
mod decline;
mod diet;
mod eating;
mod engine;
mod event;
mod figure;
mod growth;
mod heredity;
mod index;
mod kind_buckets;
mod lakes;
mod measure;
mod movement;
mod objection;
mod objects;
mod particulars;
mod rulebook;
mod scatter;
mod seed;
mod sorting;
mod species;
mod sweep;
mod terrain;
#[cfg(test)]
pub mod tests;
mod turn;
mod world;

pub use ecosystem_abi::{Body, Cell, Class, Edible, Habitat, Kind, Medium, Sex, Standing};
pub use engine::Engine;
pub use event::{Cause, Event, Mode, Other, What, Who};
pub use figure::Figure;
pub use heredity::Heredity;
pub use measure::Measure;
pub use objection::{Fault, Objection};
pub use rulebook::{KindId, Owner, Rulebook};
pub use scatter::Scatter;
pub use species::Species;
pub use terrain::Terrain;
pub use turn::{Log, Report};
pub use world::World;
