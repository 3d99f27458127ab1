//! Why a library is not offered to the player.

use igroteka_sdk::{Words, tr};

use crate::files::Fault;
use crate::library_hash::LibraryHash;
use crate::worker::WorkerFault;

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    Unreadable(Fault),
    NotALibrary,
    Incomplete,
    OtherSystem,
    OtherProcessor(String),
    NotAPlugin,
    OtherBoundary,
    /// The system's loader said no, in these words.
    WouldNotLoad(String),
    /// The system cannot confine the library, and the player has not agreed to run it unconfined.
    Unconfined(LibraryHash),
    /// Its worker was lost as it loaded.
    Failed(WorkerFault),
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
            Self::OtherProcessor(name) => tr("refused-other-processor").with("name", name.as_str()),
            Self::NotAPlugin => tr("refused-not-a-plugin"),
            Self::OtherBoundary => tr("refused-other-boundary"),
            Self::WouldNotLoad(cause) => tr("refused-would-not-load").with("cause", cause.as_str()),
            Self::Unconfined(_) => tr("refused-unconfined"),
            Self::Failed(fault) => tr("refused-failed").with("cause", fault.words()),
            Self::BadId(id) => tr("refused-bad-id").with("id", id.as_str()),
            Self::Duplicate(file) => tr("refused-duplicate").with("file", file.as_str()),
        }
    }
}

impl From<WorkerFault> for Refusal {
    fn from(fault: WorkerFault) -> Self {
        Self::Failed(fault)
    }
}
