//! The places for the saves that a player makes by choice.

use igroteka_sdk::{Words, tr};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    Quick,
    /// Counted from 1.
    Numbered(u32),
}

impl Slot {
    const NUMBERED: u32 = 5;

    pub fn all() -> impl Iterator<Item = Self> {
        std::iter::once(Self::Quick).chain((1..=Self::NUMBERED).map(Self::Numbered))
    }

    /// The slot's name in files and widgets.
    pub fn id(self) -> String {
        match self {
            Self::Quick => "quick".to_owned(),
            Self::Numbered(number) => format!("slot-{number}"),
        }
    }

    pub fn words(self) -> Words {
        match self {
            Self::Quick => tr("slot-quick"),
            Self::Numbered(number) => tr("slot-numbered").with("number", number),
        }
    }
}
