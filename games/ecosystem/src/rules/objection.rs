//! Why a change to the world is refused, whether a file, the brush or an add-on asked for it.

use serde::{Deserialize, Serialize};

use super::{Cell, KindId, Medium, Rulebook};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Objection {
    /// With the map's width and height.
    OffTheMap(Cell, [u16; 2]),
    CannotLive(KindId, Medium),
    /// The cell has a plant or a thing of this kind already.
    Occupied(KindId),
    /// Only this many cells are left to scatter the kind on.
    NoRoom(KindId, usize),
    /// The population would pass this limit.
    Full(usize),
    NotAlive(KindId),
    NotAnAnimal(KindId),
    NoSuchObject,
    NoSuchKind(String),
    NoSuchAttribute(String),
    /// A command's code is unknown, or does not belong where it stands.
    BadCommand(u16),
    BadName(String),
    NameTaken(String),
    TooManyKinds,
    /// The declaration or value of this name is invalid: a number is out of range, or a thing is
    /// edible.
    Unsound(String),
    /// The add-on has no table of the kind that this version asks for.
    Mute,
    Panicked(String),
    /// There is no figure of this name, or it does not apply to the kind.
    NoSuchFigure(String),
}

impl Objection {
    /// Whether the rulebook has the kind that the objection names.
    pub fn fits(&self, book: &Rulebook) -> bool {
        match self {
            Self::CannotLive(kind, _)
            | Self::Occupied(kind)
            | Self::NoRoom(kind, _)
            | Self::NotAlive(kind)
            | Self::NotAnAnimal(kind) => book.ids().contains(kind),
            _ => true,
        }
    }
}

/// Something that an add-on got wrong. The world goes on without it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fault {
    pub addon: String,
    /// `None` if the fault is in its declarations, so that all of it is left out.
    pub rule: Option<String>,
    pub objection: Objection,
}
