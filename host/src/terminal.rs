//! Lines for whoever watches the terminal. All of them pass through here, since any may hold a
//! file's name or text, whose control characters must not reach the terminal.

use std::fmt::Display;
use std::io::{self, Write};

use igroteka_sdk::console::printable;

/// Attaches to the terminal that started this process, if any. Only a Windows GUI program starts
/// without it.
#[allow(unsafe_code)]
pub fn attach() {
    #[cfg(windows)]
    // SAFETY: this call takes no pointer.
    unsafe {
        use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
        AttachConsole(ATTACH_PARENT_PROCESS);
    }
}

/// Whether a complaint would go nowhere, as after a double click on Windows.
pub fn is_missing() -> bool {
    #[cfg(windows)]
    return std::os::windows::io::AsRawHandle::as_raw_handle(&io::stderr()).is_null();
    #[cfg(not(windows))]
    false
}

/// Writes to standard output.
pub fn print(text: &str) -> io::Result<()> {
    io::stdout().write_all(printable(text).as_bytes())
}

/// Writes what a plugin has printed to standard error, where it cannot pass for a script's answer.
pub fn pass_on(text: &str) {
    let _ = io::stderr().write_all(printable(text).as_bytes());
}

/// Writes a line to standard error. Unlike `eprintln!`, this does not panic when that is a closed
/// pipe or a file on a full disk, which would end the game.
pub fn complain(line: impl Display) {
    let _ = writeln!(io::stderr(), "igroteka: {}", printable(&line.to_string()));
}
