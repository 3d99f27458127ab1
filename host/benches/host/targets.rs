//! Missed targets. A benchmark prints all its figures before it fails.

use std::process::ExitCode;
use std::sync::atomic::{AtomicU32, Ordering};

static MISSES: AtomicU32 = AtomicU32::new(0);

/// Notes whether the figure that was last printed meets its target.
pub fn expect(is_met: bool) {
    if !is_met {
        println!("    MISSED");
        MISSES.fetch_add(1, Ordering::Relaxed);
    }
}

pub fn verdict() -> ExitCode {
    match MISSES.load(Ordering::Relaxed) {
        0 => ExitCode::SUCCESS,
        count => {
            println!("\nmissed targets: {count}");
            ExitCode::FAILURE
        }
    }
}
