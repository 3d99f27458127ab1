//! The `igroteka` executable.

// Windows opens no console for it. See `console.rs` for its twin.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    igroteka::cli::run()
}
