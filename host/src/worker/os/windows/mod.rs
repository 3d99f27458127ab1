//! Workers on Windows. They survive faults and have few rights, but can still read the user's files.

#![allow(unsafe_code)]

mod files;
mod interrupts;
mod link;
mod rights;

use std::fs::File;
use std::io;
use std::os::windows::io::{AsHandle, IntoRawHandle};
use std::os::windows::process::CommandExt;
use std::process::Command;

pub use files::{LibraryCopy, anonymous_file, path_of};
pub use interrupts::Interrupts;
pub use link::Link;
pub use rights::{Restraints, confine};
use windows_sys::Win32::System::Console::{STD_INPUT_HANDLE, SetStdHandle};
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::Threading::DETACHED_PROCESS;
use windows_sys::core::BOOL;

/// The variable that `std::env::temp_dir` reads.
pub const SCRATCH_VARIABLE: &str = "TMP";
/// The environment variables that a process needs in order to run.
pub const SYSTEM_VARIABLES: [&str; 1] = ["SystemRoot"];

pub fn own_command() -> io::Result<Command> {
    std::env::current_exe().map(Command::new)
}

/// The [`Restraints`] already end a worker with its host. This only turns off the crash dialogs.
pub fn die_with(_host: u32) -> io::Result<()> {
    // SAFETY: this call takes no pointer.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
    Ok(())
}

/// Does nothing: the [`Restraints`] limit the memory.
pub fn limit_memory(_bytes: u64) -> io::Result<()> {
    Ok(())
}

/// Ctrl-C cuts no write short here, so a console command needs only its console.
pub fn finish_writes_when_interrupted() -> io::Result<()> {
    crate::terminal::attach();
    Ok(())
}

/// Keeps the terminal's Ctrl-C from the worker, which the host still needs for its last autosave.
pub fn shield_from_interrupts(command: &mut Command) {
    command.creation_flags(DETACHED_PROCESS);
}

/// The host's standard input. A program that was not started from a terminal has none, and gets
/// empty input.
pub fn standard_input() -> io::Result<File> {
    let own = io::stdin().as_handle().try_clone_to_owned().map(File::from);
    let own = own
        .ok()
        .filter(|it| !std::os::windows::io::AsRawHandle::as_raw_handle(it).is_null());
    own.map_or_else(|| File::open("NUL"), Ok)
}

/// With no file, the input is empty.
pub fn set_standard_input(file: Option<File>) -> io::Result<()> {
    let file = file.map_or_else(|| File::open("NUL"), Ok)?;
    // SAFETY: the handle is open, and nothing will close it.
    checked(unsafe { SetStdHandle(STD_INPUT_HANDLE, file.into_raw_handle()) })
}

/// Gives up a file, and returns its handle for the receiver to own.
pub fn hand_over(file: File) -> usize {
    file.into_raw_handle() as usize
}

fn checked(succeeded: BOOL) -> io::Result<()> {
    match succeeded {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}
