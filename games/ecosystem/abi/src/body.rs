//! The record of one object, which the ecosystem and its add-ons read in place.

#![allow(
    non_local_definitions,
    unsafe_code,
    reason = "abi_stable's derive expands to both"
)]

use abi_stable::StableAbi;
use serde::{Deserialize, Serialize};

/// A cell of the map. Cells are ordered row by row, from the top left.
#[repr(C)]
#[derive(
    StableAbi, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize,
)]
pub struct Cell {
    /// The row, from 0 at the top.
    pub y: u16,
    /// The column, from 0 at the left.
    pub x: u16,
}

impl Cell {
    /// The cell in column `x` of row `y`.
    pub const fn new(x: u16, y: u16) -> Self {
        Self { x, y }
    }
}

/// Whether a cell is land or water.
#[repr(u8)]
#[derive(StableAbi, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Medium {
    Land,
    Water,
}

/// An animal's sex.
#[repr(u8)]
#[derive(StableAbi, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Sex {
    /// The sex of a plant or a thing.
    #[default]
    None,
    Female,
    Male,
}

impl Sex {
    /// Its word in world files and logs.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::None => None,
            Self::Female => Some("female"),
            Self::Male => Some("male"),
        }
    }
}

/// Whether an object is free to move, held, or removed.
#[repr(u8)]
#[derive(StableAbi, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Standing {
    /// The object does all that its kind can.
    #[default]
    Free,
    /// An animal that cannot move. It still eats and breeds.
    Held,
    /// The object has been removed, and takes no part in the turn.
    Gone,
}

/// One object. An add-on sees it as an [`Object`](crate::Object).
#[repr(C)]
#[derive(StableAbi, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Body {
    /// The object's id, which is never reused.
    pub id: u64,
    /// Where it stands.
    pub at: Cell,
    /// The object's health, or 0 if it is a thing.
    pub health: i32,
    /// The turns until she gives birth, or 0.
    pub pregnancy: u32,
    /// The index of its kind in the world's list of kinds.
    pub kind: u16,
    /// Female or male, if it is an animal.
    pub sex: Sex,
    /// Whether it is free, held or gone.
    pub standing: Standing,
}

impl Body {
    /// Whether it is an animal, as only those have a sex.
    pub fn is_animal(&self) -> bool {
        self.sex != Sex::None
    }

    /// Whether it is still in the world.
    pub fn is_present(&self) -> bool {
        self.standing != Standing::Gone
    }
}
