//! What a frame costs, as a share of a sixtieth of a second.

use serde_json::Value;

use crate::scenes::{BUSIEST, OTHERS, USUAL_SIZE};

pub const BUDGET_MS: f64 = 1000.0 / 60.0;

pub fn run() {
    for size in [USUAL_SIZE, "1920 1080"] {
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
            assert!(size != USUAL_SIZE || times["p99_ms"].as_f64().unwrap() < BUDGET_MS);
        }
    }
}

/// What `frames` printed, in words.
pub fn shares(times: &Value) -> String {
    let [median, p99] = ["median_ms", "p99_ms"].map(|name| {
        let time = times[name].as_f64().unwrap();
        format!("{time:5.2} ms ({:3.0}%)", 100.0 * time / BUDGET_MS)
    });
    format!("median {median}  p99 {p99}")
}
