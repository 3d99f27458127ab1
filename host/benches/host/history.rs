//! What rewind and the last run's recording cost in play, and what rewinding itself costs.

use std::thread::sleep;
use std::time::{Duration, Instant};

use igroteka::internals::WriteQueue;
use igroteka_sdk::vec2;
use igroteka_sdk::wire::{self, Event};

use crate::frames::{self, BUDGET_MS, milliseconds};
use crate::scenes::{BUSIEST, FULL_HD, USUAL_SIZE, copies_of, instance_of};
use crate::support::{Driver, Home};
use crate::targets::expect;

/// The widest gap between two keyframes, so that each scene pays for at least one.
const TICKS: u32 = 720;
const ROUNDS: usize = 9;

pub fn run() {
    for scene in &BUSIEST {
        scene.stage(USUAL_SIZE, |host, home, _| {
            let (cost, bytes) = cost_of_keeping(home, host);
            let frame = host.ask("frames 200")["median_ms"].as_f64().unwrap();
            let share = 100.0 * 1000.0 * cost.as_secs_f64() / frame;
            println!(
                "{:20} state {:4} KiB  keeping {cost:8.1?} a tick, {share:.2}% of its frame",
                scene.name,
                bytes >> 10,
            );
            expect(share < 1.0);
        });
        scene.stage(FULL_HD, |host, _, _| rewind(host));
    }
    memory();
}

/// Holds the key for 200 frames, which come at a display's pace. The pictures are drawn in the time
/// between them, and a frame's time includes any wait for its picture.
fn rewind(host: &mut Driver) {
    let before = host.after("tick 900")["tick"].as_u64().unwrap();
    host.send("keydown F7");
    let mut times = [(); 200].map(|()| {
        let time = milliseconds(&host.ask("frames 1"), "max");
        sleep(Duration::from_secs_f64(
            (BUDGET_MS - time).max(0.0) / 1000.0,
        ));
        time
    });
    let [release, _] = frames::time_command(host, "keyup F7");
    let undone = before - host.after("tick 0")["tick"].as_u64().unwrap();
    assert!(undone > 600, "only {undone} ticks were undone");
    times.sort_by(f64::total_cmp);
    let [median, p99] = [times[99], times[197]].map(frames::share);
    println!("    rewinding: median {median}  p99 {p99}  letting go {release:.0} ms");
    expect(times[197] < BUDGET_MS);
}

/// How much longer a tick takes with both than with neither, under a pointer that never rests.
/// Also the size of the state.
fn cost_of_keeping(home: &Home, host: &mut Driver) -> (Duration, usize) {
    host.send("tick 60");
    let (instance, copy) = (instance_of(home, host), copies_of(home, host));
    let time = |tick: &mut dyn FnMut(Event)| {
        let start = Instant::now();
        (0..TICKS).for_each(|x| tick(Event::Pointer(vec2(x as f32, 400.0))));
        start.elapsed()
    };
    let (mut bare, mut kept) = (Duration::MAX, Duration::MAX);
    for _ in 0..ROUNDS {
        let mut alone = instance();
        bare = bare.min(time(&mut |event| {
            _ = alone.tick(&wire::encode([event])).unwrap()
        }));
        let mut play = copy(&WriteQueue::default());
        kept = kept.min(time(&mut |event| _ = play.tick(vec![event], 1).unwrap()));
    }
    (
        kept.saturating_sub(bare) / TICKS,
        instance().snapshot().unwrap().state.len(),
    )
}

/// What the process grows by, in the largest of the scenes, once its history is full.
fn memory() {
    let [.., largest] = &BUSIEST;
    largest.stage(USUAL_SIZE, |host, _, _| {
        let before = host.resident_mebibytes();
        let depth = host.after("tick 72000")["history"].as_u64().unwrap() / 60;
        let growth = host.resident_mebibytes() - before;
        println!(
            "{}: {depth} s deep after 20 minutes, in {growth:.0} MiB more",
            largest.name
        );
        // Beside the history, the allocator keeps the buffers in which the last state was made.
        expect(growth < 1.1 * 64.0);
    });
}
