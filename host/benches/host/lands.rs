//! A frame in each of Shortlines' lands with a full network, and the frames in which track is laid.

use std::time::Instant;

use crate::frames::{BUDGET_MS, shares};
use crate::scenes::{Scene, USUAL_SIZE};
use crate::support::{Driver, place};

const LEVELS: [&[&str]; 10] = [
    &["shortlines", "--level", "1"],
    &["shortlines", "--level", "2"],
    &["shortlines", "--level", "3"],
    &["shortlines", "--level", "4"],
    &["shortlines", "--level", "5"],
    &["shortlines", "--level", "6"],
    &["shortlines", "--level", "7"],
    &["shortlines", "--level", "8"],
    &["shortlines", "--level", "9"],
    &["shortlines", "--level", "10"],
];

pub fn run() {
    for size in [USUAL_SIZE, "1920 1080"] {
        for call in LEVELS {
            let (land, times, laying) = Scene::land(call).stage(size, |host, _, _| {
                let times = host.ask("frames 200");
                let land = host.after("press mode-build;tick 30")["game"]["land"].take();
                (land, times, slowest_laying(host))
            });
            let (land, share) = (land.as_str().unwrap(), 100.0 * laying / BUDGET_MS);
            println!(
                "{size:9}  {land:8}  {}  laying {laying:5.2} ms ({share:3.0}%)",
                shares(&times)
            );
            assert!(
                size != USUAL_SIZE || times["p99_ms"].as_f64().unwrap().max(laying) < BUDGET_MS
            );
        }
    }
}

/// Takes the last lines back and lays them again. Gives the longest time, in milliseconds, for all
/// four ticks of a drag, with its search, and for the frame that follows.
fn slowest_laying(host: &mut Driver) -> f64 {
    let pieces = |host: &mut Driver, script| host.after(script)["game"]["pieces"].as_u64();
    let stations = host.after("tick 1500;press speed-0")["game"]["stations"].take();
    let before = pieces(host, "key Z;key Z;key Z;key Z;key Z");
    let times = (0..5).map(|other| {
        let [from, to] = [5, other].map(|it| place(&stations[it]["stub"]));
        host.ask("frames 10");
        let start = Instant::now();
        // A command in a window draws its own frame. The second one is only to have an answer.
        let second = host.ask(&format!("drag {from} {to};frames 1"));
        start.elapsed().as_secs_f64() * 1000.0 - second["median_ms"].as_f64().unwrap()
    });
    let slowest = times.fold(0.0, f64::max);
    assert!(pieces(host, "tick 1") > before, "no track was laid");
    slowest
}
