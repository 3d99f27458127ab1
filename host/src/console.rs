//! `igroteka.com`, the twin of `igroteka.exe` for Windows' terminals.
//!
//! A terminal does not wait for a program that has windows. Given the bare name it prefers a `.com`,
//! and this one runs the `.exe` beside it, waits, and ends with its status.

use std::env;
use std::process::{self, Command};

fn main() {
    outlast_interrupts();
    let status = env::current_exe().and_then(|own| {
        let mut host = Command::new(own.with_file_name("igroteka.exe"));
        host.args(env::args_os().skip(1)).status()
    });
    process::exit(match status {
        Ok(status) => status.code().unwrap_or(1),
        Err(error) => {
            eprintln!("igroteka: igroteka.exe would not start: {error}");
            1
        }
    })
}

/// The host gets Ctrl-C too, and saves before it ends.
#[allow(unsafe_code)]
fn outlast_interrupts() {
    #[cfg(windows)]
    {
        extern "system" fn ignore(_event: u32) -> windows_sys::core::BOOL {
            1
        }
        // SAFETY: the handler lasts as long as the process.
        unsafe { windows_sys::Win32::System::Console::SetConsoleCtrlHandler(Some(ignore), 1) };
    }
}
