//! Workers on any Unix.

mod interrupts;
mod link;
#[cfg(target_os = "linux")]
mod seccomp;
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "other.rs")]
mod system;

use std::fs::File;
use std::io;
use std::os::fd::{AsFd, IntoRawFd};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};

pub use interrupts::{Interrupts, finish_writes_when_interrupted};
pub use link::Link;
pub use system::{anonymous_file, confine, die_with, limit_memory, own_command, path_of};

/// The variable that `std::env::temp_dir` reads.
pub const SCRATCH_VARIABLE: &str = "TMPDIR";
/// The environment variables that a process needs in order to run.
pub const SYSTEM_VARIABLES: [&str; 0] = [];

/// A library in a file that the system's loader will take.
pub struct LibraryCopy {
    pub file: File,
}

impl LibraryCopy {
    pub fn of(library: &[u8]) -> io::Result<Self> {
        anonymous_file(library).map(|file| Self { file })
    }
}

/// What the host imposes from outside. Here a worker imposes everything on itself.
pub struct Restraints;

impl Restraints {
    pub fn on(_worker: &Child, _memory: Option<u64>) -> io::Result<Self> {
        Ok(Self)
    }
}

/// Keeps the terminal's Ctrl-C from the worker, which the host still needs for its last autosave.
pub fn shield_from_interrupts(command: &mut Command) {
    command.process_group(0);
}

pub fn standard_input() -> io::Result<File> {
    Ok(io::stdin().as_fd().try_clone_to_owned()?.into())
}

/// With no file, the input is empty.
pub fn set_standard_input(file: Option<File>) -> io::Result<()> {
    let file = file.map_or_else(|| File::open("/dev/null"), Ok)?;
    Ok(rustix::stdio::dup2_stdin(file)?)
}

/// Gives up a file, and returns its descriptor for the receiver to own.
pub fn hand_over(file: File) -> usize {
    file.into_raw_fd() as usize
}
