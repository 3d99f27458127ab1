//! Workers on a Unix other than Linux, where they survive faults but are not confined.

use std::fs::File;
use std::io::{self, Write};
use std::os::fd::AsRawFd;
use std::os::unix::process::parent_id;
use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::time::Duration;
use std::{env, thread};

const LOOK_FOR_HOST_EVERY: Duration = Duration::from_millis(200);

pub fn own_command() -> io::Result<Command> {
    env::current_exe().map(Command::new)
}

pub fn anonymous_file(content: &[u8]) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(content).map(|()| file)
}

pub fn path_of(file: &File) -> PathBuf {
    format!("/dev/fd/{}", file.as_raw_fd()).into()
}

pub fn die_with(host: u32) -> io::Result<()> {
    let watch = move || {
        while parent_id() == host {
            thread::sleep(LOOK_FOR_HOST_EVERY);
        }
        process::exit(1)
    };
    thread::Builder::new().spawn(watch).map(drop)
}

/// macOS enforces no limit on memory.
pub fn limit_memory(_bytes: u64) -> io::Result<()> {
    Ok(())
}

pub fn confine(_scratch: Option<&Path>) -> io::Result<bool> {
    Ok(false)
}
