//! What a frame costs, as a share of a sixtieth of a second.

use std::time::Instant;

use serde_json::Value;

use crate::scenes::{BUSIEST, FULL_HD, OTHERS, USUAL_SIZE};
use crate::support::Driver;
use crate::targets::expect;

pub const BUDGET_MS: f64 = 1000.0 / 60.0;

pub fn run() {
    for size in [USUAL_SIZE, FULL_HD] {
        for scene in BUSIEST.iter().chain(&OTHERS) {
            let times = scene.stage(size, |host, _, _| {
                let times = host.ask("frames 200");
                assert_ne!(host.after("tick 1")["game"]["phase"], "lost");
                times
            });
            println!(
                "{size:9}  {:24}  {}  {} sprites",
                scene.name,
                shares(&times),
                times["sprites"]
            );
            expect(milliseconds(&times, "p99") < BUDGET_MS);
        }
    }
}

/// The `median`, `p99` or `max` of what `frames` printed.
pub fn milliseconds(times: &Value, name: &str) -> f64 {
    times[format!("{name}_ms")].as_f64().unwrap()
}

/// What `frames` printed, in words.
pub fn shares(times: &Value) -> String {
    let [median, p99] = ["median", "p99"].map(|name| share(milliseconds(times, name)));
    format!("median {median}  p99 {p99}")
}

pub fn share(milliseconds: f64) -> String {
    format!(
        "{milliseconds:5.2} ms ({:3.0}%)",
        100.0 * milliseconds / BUDGET_MS
    )
}

/// The milliseconds that a command takes with the frame that it draws, and those of the next frame.
pub fn time_command(host: &mut Driver, command: &str) -> [f64; 2] {
    let start = Instant::now();
    // A command prints nothing, so its end is worked out from that of the next frame.
    let next = milliseconds(&host.ask(&format!("{command};frames 1")), "max");
    [start.elapsed().as_secs_f64() * 1000.0 - next, next]
}
