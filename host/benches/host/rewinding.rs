//! Rewinding a large world that is running at its top speed, as a person sees it.
//!
//! A person's frames never wait for a picture, so their times say little. This plays in real time,
//! holds the real key, and watches the screen.

use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::scenes::FULL_HD;
use crate::support::{Desktop, Home, resident_mebibytes};
use crate::targets::expect;

/// 99,000 objects, of which 60,000 move in every turn. None is born or dies, so it never stops.
const WORLD: &str = "terrain = { width = 600, height = 400, water = 0.05 }
    population = { sheep = 60000, tree = 39000 }
    kinds.sheep = { class = 'animal', walk = 2, gestation = 1000000 }
    kinds.tree.edible = 'no'";
const HELD: Duration = Duration::from_secs(10);
/// Each round lets go at another distance from a keyframe.
const SECONDS_OF_PLAY: [u64; 3] = [34, 29, 26];
/// The rewind's own marks have finished appearing by then, and the first picture is due.
const GRACE: Duration = Duration::from_millis(250);

pub fn run() {
    let home = Home::new();
    home.write("large.toml", WORLD);
    let call = ["ecosystem", "--level", "large.toml", "--seed", "1"];
    let [] = home.script(&call, "drag 700 43 800 43;key F5");
    let mut desktop = Desktop::new(&home);
    desktop.open(desktop.command(&["play", "ecosystem"]));
    let window = &desktop.window;
    desktop.xdotool(&format!("windowsize --sync {window} {FULL_HD} key F9"));
    let memory = || resident_mebibytes(desktop.host.as_ref().unwrap().id());
    for seconds in SECONDS_OF_PLAY {
        sleep(Duration::from_secs(seconds));
        let playing = changes(&desktop, Duration::from_secs(2)).len() / 2;
        let before = memory();
        desktop.xdotool("keydown F7");
        sleep(GRACE);
        let pictures = changes(&desktop, HELD);
        let growth = memory() - before;
        desktop.xdotool("keyup F7");
        let first = pictures[0];
        let gaps = pictures.windows(2).map(|pair| pair[1] - pair[0]);
        let longest = gaps.max().unwrap().max(HELD - *pictures.last().unwrap());
        let rate = (pictures.len() - 1) as f64 / (HELD - first).as_secs_f64();
        println!(
            "playing: {playing} pictures a second; rewinding: {rate:.1}, the first {first:.0?} late, \
             the longest gap {longest:.0?}; {before:.0} MiB, and {growth:.0} more by the end"
        );
        expect(rate.round() >= 60.0);
    }
}

/// The times at which the middle of the map changes.
fn changes(desktop: &Desktop, period: Duration) -> Vec<Duration> {
    let look = || desktop.screen_row(400..1000, 540);
    let (start, mut last, mut times) = (Instant::now(), look(), Vec::new());
    while start.elapsed() < period {
        sleep(Duration::from_millis(2));
        let row = look();
        if row != last {
            times.push(start.elapsed());
            last = row;
        }
    }
    times
}
