//! What the idle launcher costs, as a share of a core.

use std::time::{Duration, Instant};

use crate::support::{Desktop, Home};

const WATCH: Duration = Duration::from_secs(10);

pub fn run() {
    let idle = processor_share(&[]);
    let playing = processor_share(&["play", "zuma", "--level", "9"]);
    println!(
        "idle launcher {:.2}% of a core, playing {:.1}%: 1 to {:.0}",
        100.0 * idle,
        100.0 * playing,
        playing / idle
    );
    assert!(idle < playing / 10.0, "the idle launcher is busy");
}

/// The share of a core that the host takes, all its threads together, when left alone.
fn processor_share(call: &[&str]) -> f64 {
    let home = Home::new();
    let mut desktop = Desktop::new(&home);
    desktop.open(desktop.command(call));
    let threads = format!("/proc/{}/task", desktop.host.as_ref().unwrap().id());
    let busy = || -> Duration {
        let nanoseconds = std::fs::read_dir(&threads).unwrap().map(|thread| {
            let figures =
                std::fs::read_to_string(thread.unwrap().path().join("schedstat")).unwrap();
            figures.split(' ').next().unwrap().parse().unwrap()
        });
        nanoseconds.map(Duration::from_nanos).sum()
    };
    std::thread::sleep(Duration::from_secs(2));
    let (before, start) = (busy(), Instant::now());
    std::thread::sleep(WATCH);
    (busy() - before).div_duration_f64(start.elapsed())
}
