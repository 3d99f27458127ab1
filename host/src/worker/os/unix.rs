//! Streams and shared memory on any Unix.

#![allow(unsafe_code)]

use std::fs::File;
use std::io;
use std::os::fd::{AsFd, IntoRawFd};
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::sync::atomic::AtomicU32;

use rustix::mm::{self, MapFlags, ProtFlags};

/// The variable that `std::env::temp_dir` reads.
pub const SCRATCH_VARIABLE: &str = "TMPDIR";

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

/// The system's number for a file, which whoever gets it then owns.
pub fn hand_over(file: File) -> usize {
    file.into_raw_fd() as usize
}

/// The first four bytes of a file, as a number that costs no system call to change.
pub fn shared_counter(file: &File) -> io::Result<&'static AtomicU32> {
    let (length, access) = (size_of::<AtomicU32>(), ProtFlags::READ | ProtFlags::WRITE);
    // SAFETY: the mapping is new, aligned to a page and never unmapped, and any bits are a number.
    unsafe {
        let start = mm::mmap(
            std::ptr::null_mut(),
            length,
            access,
            MapFlags::SHARED,
            file,
            0,
        )?;
        Ok(AtomicU32::from_ptr(start.cast()))
    }
}
