//! The boundary's cost in one game.

mod measure;

#[cfg(target_os = "linux")]
fn main() -> std::process::ExitCode {
    measure::run::<tower_defence::TowerDefence>("tower-defence")
}

#[cfg(not(target_os = "linux"))]
fn main() {}
