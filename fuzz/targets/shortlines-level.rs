//! Fuzzes the level and scenario files of Shortlines.

#![no_main]

use igroteka_fuzz::{level, seeds};
use igroteka_sdk::prelude::*;
use shortlines::rules::{Figures, Railway};

/// The whole game is slow to start, so only one good file in this many gets more than the rules.
const PLAYED: usize = 16;

libfuzzer_sys::fuzz_target!(init: seeds::write(|| level::seeds("shortlines")), |input: &[u8]| {
    let Ok(figures) = Figures::parse(&level::file(input)) else {
        return;
    };
    let mut railway = Railway::new(figures, 1, Rng::seed_from_u64(0));
    (0..TICKS_PER_SECOND).for_each(|_| drop(railway.step()));
    if input.len().is_multiple_of(PLAYED) {
        level::run::<shortlines::Shortlines>(input);
    }
});
