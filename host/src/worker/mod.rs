//! Workers: confined processes, in which all of a plugin's code runs and a stranger's art is decoded.
//!
//! A worker is this executable, started again. [`Worker`] is the host's handle on one, and [`Inside`]
//! is the worker's own side. Only `os` knows the operating system.

mod deadline;
mod fault;
pub mod frames;
mod inside;
mod os;
mod printing;
mod process;
mod steps;

pub use deadline::{Deadline, Verdict, Wait, attended};
pub use fault::WorkerFault;
pub use inside::Inside;
pub use os::{Interrupts, LibraryCopy, hand_over, path_of};
pub use process::Worker;

/// The first argument of a worker.
const FLAG: &str = "--worker";

/// What a worker is for, which decides what it may do.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// It runs a game with its add-ons.
    Game,
    /// It runs a game's console command, with the host's standard streams and a scratch folder.
    Command,
    /// It decodes and draws assets.
    Studio,
    /// It decodes one piece of music, or one long sound.
    Stream,
}

impl Role {
    const ALL: [Self; 4] = [Self::Game, Self::Command, Self::Studio, Self::Stream];

    fn name(self) -> &'static str {
        match self {
            Self::Game => "game",
            Self::Command => "command",
            Self::Studio => "studio",
            Self::Stream => "stream",
        }
    }
}
