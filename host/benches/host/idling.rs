//! What the idle launcher and a stopped game cost, as a share of a core.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use crate::support::{Desktop, Home, children};
use crate::targets::expect;

const WATCH: Duration = Duration::from_secs(10);

pub fn run() {
    let playing = processor_share(&["play", "zuma", "--level", "9"], "Shift", |_| true);
    println!("playing: {:.1}% of a core", 100.0 * playing);
    let stopped = ["play", "ecosystem", "--level", "balanced"];
    for (name, call, key, target) in [
        ("the launcher", &[][..], "Shift", 0.1),
        ("a stopped world", &stopped, "space", 0.2),
    ] {
        let idle = processor_share(call, key, |_| true);
        println!(
            "{name}: {:.2}%, which is {:.2} of that (target {target})",
            100.0 * idle,
            idle / playing
        );
        expect(idle < target * playing);
    }
}

/// The share of a core that the host and its workers take, when left alone after a key. Only the
/// threads whose names pass the test count.
pub fn processor_share(call: &[&str], key: &str, counts: fn(&str) -> bool) -> f64 {
    let home = Home::new();
    let mut desktop = Desktop::new(&home);
    desktop.open(desktop.command(call));
    desktop.xdotool(&format!("key {key} sleep 5"));
    let host = desktop.host.as_ref().unwrap().id();
    let processes = [children(host), vec![host]].concat();
    let busy = || -> Duration {
        let threads = processes
            .iter()
            .flat_map(|id| fs::read_dir(format!("/proc/{id}/task")).unwrap());
        let read = |thread: &Path, name| fs::read_to_string(thread.join(name)).unwrap();
        let threads = threads.map(|thread| thread.unwrap().path());
        let nanoseconds = threads
            .filter(|it| counts(&read(it, "comm")))
            .map(|thread| {
                read(&thread, "schedstat")
                    .split(' ')
                    .next()
                    .unwrap()
                    .parse()
                    .unwrap()
            });
        nanoseconds.map(Duration::from_nanos).sum()
    };
    let (before, start) = (busy(), Instant::now());
    std::thread::sleep(WATCH);
    (busy() - before).div_duration_f64(start.elapsed())
}
