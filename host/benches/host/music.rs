//! What the music and the loops cost, with all of the mixing, as a share of a core.

use crate::idling::processor_share;
use crate::targets::expect;

const TARGET: f64 = 0.03;

pub fn run() {
    let is_for_sound =
        |thread: &str| thread.starts_with("feeder") || thread.starts_with("SDLAudio");
    for (name, call, key) in [
        ("the launcher", &[][..], "Shift"),
        ("Zuma", &["play", "zuma", "--level", "9"], "Shift"),
        (
            "Tower Defence, in a wave",
            &["play", "tower-defence", "--level", "3"],
            "r",
        ),
        (
            "Shortlines",
            &["play", "shortlines", "--level", "2"],
            "Shift",
        ),
        (
            "the ecosystem",
            &["play", "ecosystem", "--level", "balanced", "--seed", "1"],
            "Shift",
        ),
    ] {
        let share = processor_share(call, key, is_for_sound);
        println!(
            "{name}: {:.2}% of a core (target {}%)",
            100.0 * share,
            100.0 * TARGET
        );
        expect(share > 0.0 && share < TARGET);
    }
}
