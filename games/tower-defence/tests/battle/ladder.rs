//! The search for the point at which a defence gives way.

use std::ops::Range;

/// The search stops when it knows the point to this many percent.
const PRECISION: u32 = 3;

/// The highest figure in `range` that `holds`, found by bisection. The start is taken to hold.
pub fn highest(range: Range<u32>, mut holds: impl FnMut(u32) -> bool) -> u32 {
    let (mut held, mut failed) = (range.start, range.end);
    while failed > next_rung(held) {
        let middle = (held * failed).isqrt().max(held + 1);
        match holds(middle) {
            true => held = middle,
            false => failed = middle,
        }
    }
    held
}

/// The least higher figure that the search can tell from this one.
pub fn next_rung(figure: u32) -> u32 {
    figure + 1 + figure * PRECISION / 100
}
