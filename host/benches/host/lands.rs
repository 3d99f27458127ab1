//! A frame in each of Shortlines' lands with a full network, and the frames in which track is laid.

use crate::frames::{BUDGET_MS, milliseconds, share, shares, time_command};
use crate::scenes::{FULL_HD, Scene, USUAL_SIZE};
use crate::support::{Driver, place};
use crate::targets::expect;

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
    for size in [USUAL_SIZE, FULL_HD] {
        for call in LEVELS {
            let (land, times, laying) = Scene::land(call).stage(size, |host, _, _| {
                let times = host.ask("frames 200");
                let land = host.after("press mode-build;tick 30")["game"]["land"].take();
                (land, times, slowest_laying(host))
            });
            let land = land.as_str().unwrap();
            println!(
                "{size:9}  {land:8}  {}  laying {}",
                shares(&times),
                share(laying)
            );
            expect(milliseconds(&times, "p99").max(laying) < BUDGET_MS);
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
        time_command(host, &format!("drag {from} {to}"))[0]
    });
    let slowest = times.fold(0.0, f64::max);
    assert!(pieces(host, "tick 1") > before, "no track was laid");
    slowest
}
