//! The host's benchmarks. They run the real executable in a window under Xvfb, so with no GPU.
//!
//! `cargo bench --bench host -- NAME` runs one of them.

#[cfg(target_os = "linux")]
#[allow(
    dead_code,
    unused_imports,
    reason = "it uses only part of the tests' support"
)]
#[path = "../../tests/host/support/mod.rs"]
mod support;

#[cfg(target_os = "linux")]
mod frames;
#[cfg(target_os = "linux")]
mod history;
#[cfg(target_os = "linux")]
mod idling;
#[cfg(target_os = "linux")]
mod lands;
#[cfg(target_os = "linux")]
mod love;
#[cfg(target_os = "linux")]
mod music;
#[cfg(target_os = "linux")]
mod release;
#[cfg(target_os = "linux")]
mod rewinding;
#[cfg(target_os = "linux")]
mod saving;
#[cfg(target_os = "linux")]
mod scenes;
#[cfg(target_os = "linux")]
mod screens;
#[cfg(target_os = "linux")]
mod stress;
#[cfg_attr(
    not(target_os = "linux"),
    allow(dead_code, reason = "nothing is measured there")
)]
mod targets;

fn main() -> std::process::ExitCode {
    igroteka::cli::serve_if_worker();
    #[cfg(target_os = "linux")]
    for (name, run) in [
        ("frames", frames::run as fn()),
        ("screens", screens::run),
        ("lands", lands::run),
        ("idling", idling::run),
        ("music", music::run),
        ("history", history::run),
        ("rewinding", rewinding::run),
        ("saving", saving::run),
        ("love", love::run),
        ("release", release::run),
        ("stress", stress::run),
    ] {
        let wanted = std::env::args().skip(1).find(|it| !it.starts_with('-'));
        if wanted.is_none_or(|wanted| wanted == name) {
            println!("\n{name}");
            run();
        }
    }
    targets::verdict()
}
