//! The boundary's cost in one game.

mod measure;

fn main() {
    #[cfg(target_os = "linux")]
    measure::run::<shortlines::Shortlines>("shortlines");
}
