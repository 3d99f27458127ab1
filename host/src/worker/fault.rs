//! The ways in which a worker is lost.

use std::process::{ExitCode, ExitStatus};

use igroteka_sdk::{Words, tr};

/// A worker's memory limit, in bytes. A console command has none.
pub const MEMORY_LIMIT: u64 = 2 << 30;

#[derive(Clone, Debug, PartialEq)]
pub enum WorkerFault {
    /// The system would not start the worker, in these words.
    NotStarted(String),
    Ended(ExitStatus),
    StackOverflow,
    OutOfMemory,
    Hung {
        seconds: u64,
    },
    /// The player chose to stop waiting.
    Stopped,
    /// What the worker sent is not an answer to the request.
    Garbled,
    TooLarge {
        limit: usize,
    },
}

impl WorkerFault {
    /// An overflow and a failed allocation both abort. Only what Rust printed first tells them apart.
    pub(super) fn of_ending(status: ExitStatus, last_lines: &str) -> Self {
        if last_lines.contains("has overflowed its stack") {
            Self::StackOverflow
        } else if last_lines.contains("memory allocation of") {
            Self::OutOfMemory
        } else {
            Self::Ended(status)
        }
    }

    /// The status, if the worker chose to exit.
    pub fn exit_code(&self) -> Option<ExitCode> {
        let Self::Ended(status) = self else {
            return None;
        };
        u8::try_from(status.code()?).ok().map(ExitCode::from)
    }

    pub fn words(&self) -> Words {
        match self {
            Self::NotStarted(cause) => tr("worker-not-started").with("cause", cause.as_str()),
            Self::Ended(status) => tr("worker-ended").with("status", status.to_string()),
            Self::StackOverflow => tr("worker-overflowed"),
            Self::OutOfMemory => tr("worker-out-of-memory"),
            Self::Hung { seconds } => tr("worker-hung").with("seconds", *seconds),
            Self::Stopped => tr("worker-stopped"),
            Self::Garbled => tr("worker-garbled"),
            Self::TooLarge { limit } => tr("worker-too-large").with("limit", limit >> 10),
        }
    }
}

impl From<std::io::Error> for WorkerFault {
    fn from(error: std::io::Error) -> Self {
        Self::NotStarted(error.to_string())
    }
}
