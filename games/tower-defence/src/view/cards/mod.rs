//! The cards that describe a tower or a creature, wherever they are shown.

pub mod creature;
pub mod tower;
