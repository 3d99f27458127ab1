//! Why a library is not offered to the player.

use igroteka_sdk::{Words, tr};

use crate::files::Fault;

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    Unreadable(Fault),
    NotALibrary,
    Incomplete,
    OtherSystem,
    NotAPlugin,
    OtherBoundary,
    /// The system's loader said no, in these words.
    WouldNotLoad(String),
    Crashed,
    Hung,
    BadId(String),
    /// The file with this name has the same id, and is used.
    Duplicate(String),
}

impl Refusal {
    pub fn words(&self) -> Words {
        match self {
            Self::Unreadable(fault) => fault.words(),
            Self::NotALibrary => tr("refused-not-a-library"),
            Self::Incomplete => tr("refused-incomplete"),
            Self::OtherSystem => tr("refused-other-system"),
            Self::NotAPlugin => tr("refused-not-a-plugin"),
            Self::OtherBoundary => tr("refused-other-boundary"),
            Self::WouldNotLoad(cause) => tr("refused-would-not-load").with("cause", cause.as_str()),
            Self::Crashed => tr("refused-crashed"),
            Self::Hung => tr("refused-hung"),
            Self::BadId(id) => tr("refused-bad-id").with("id", id.as_str()),
            Self::Duplicate(file) => tr("refused-duplicate").with("file", file.as_str()),
        }
    }
}

impl From<std::io::Error> for Refusal {
    fn from(error: std::io::Error) -> Self {
        Self::WouldNotLoad(error.to_string())
    }
}
