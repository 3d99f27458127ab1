//! The boundary's cost in one game.

mod measure;

#[cfg(target_os = "linux")]
fn main() -> std::process::ExitCode {
    measure::run::<zuma::Zuma>("zuma")
}

#[cfg(not(target_os = "linux"))]
fn main() {}
