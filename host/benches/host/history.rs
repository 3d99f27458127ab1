//! What rewind and the last run's recording cost in play, and what rewinding itself costs.

use std::time::{Duration, Instant};

use igroteka::internals::{
    Catalog, Language, Machine, Pack, Projector, Recorder, Recording, Session,
};
use igroteka_sdk::vec2;
use igroteka_sdk::wire::{self, Event};

use crate::frames::{USUAL_SIZE, shares};
use crate::scenes::BUSIEST;
use crate::support::{Driver, Home};

/// The widest gap between two keyframes, so that each scene pays for at least one.
const TICKS: u32 = 720;
const ROUNDS: usize = 9;
const MEBIBYTE: f64 = 1024.0 * 1024.0;

pub fn run() {
    for scene in &BUSIEST {
        scene.stage(USUAL_SIZE, |host, home, _| {
            let (cost, bytes) = cost_of_keeping(home, host);
            let frame = host.ask("frames 200")["median_ms"].as_f64().unwrap();
            let share = 100.0 * 1000.0 * cost.as_secs_f64() / frame;
            let rewinding = host.ask("keydown F7;tick 12;frames 200");
            println!(
                "{:20} state {:4} KiB  keeping {cost:8.1?} a tick, {share:.2}% of its frame  rewinding: {}",
                scene.name,
                bytes >> 10,
                shares(&rewinding)
            );
            assert!(share < 5.0);
        });
    }
    memory();
}

/// The game as it is now in the host, from the recording of its run.
pub fn machine_of(home: &Home, host: &mut Driver) -> impl Fn() -> Machine + use<> {
    let game = host.after("tick 60")["playing"].take();
    let folder = home.path("saves/player-1").join(game.as_str().unwrap());
    let files = folder.read_dir().unwrap().map(|file| file.unwrap().path());
    let mut runs = files.filter(|path| path.extension().is_some_and(|it| it == "replay"));
    let recording = Recording::read(&runs.next().unwrap()).unwrap();
    let catalog = Catalog::open(home.path("games"), Pack::of_host());
    let mut projector = Projector::new(recording, &catalog, Language::En).unwrap();
    projector.seek(u64::MAX).unwrap();
    move || {
        let machine = projector.machine();
        machine
            .surroundings()
            .resume(machine.keyframe().unwrap())
            .unwrap()
    }
}

/// How much longer a tick takes with both than with neither, under a pointer that never rests.
/// Also the size of the state.
fn cost_of_keeping(home: &Home, host: &mut Driver) -> (Duration, usize) {
    let machine = machine_of(home, host);
    let time = |tick: &mut dyn FnMut(Event)| {
        let start = Instant::now();
        (0..TICKS).for_each(|x| tick(Event::Pointer(vec2(x as f32, 400.0))));
        start.elapsed()
    };
    let (mut bare, mut kept) = (Duration::MAX, Duration::MAX);
    for _ in 0..ROUNDS {
        let mut alone = machine();
        bare = bare.min(time(&mut |event| {
            _ = alone.tick(&wire::encode([event])).unwrap()
        }));
        let (mut session, mut recorder) = (Session::new(machine()), Recorder::default());
        recorder.record_to(&home.path("timed.replay")).unwrap();
        kept = kept.min(time(&mut |event| {
            _ = session.tick(vec![event], &mut recorder).unwrap()
        }));
    }
    (
        kept.saturating_sub(bare) / TICKS,
        machine().snapshot().unwrap().state.len(),
    )
}

/// What the process grows by, in the largest of the scenes, once its history is full.
fn memory() {
    let [.., largest] = &BUSIEST;
    largest.stage(USUAL_SIZE, |host, _, _| {
        let status = format!("/proc/{}/statm", host.child.id());
        let resident = || {
            let pages = std::fs::read_to_string(&status).unwrap();
            4096.0 * pages.split(' ').nth(1).unwrap().parse::<f64>().unwrap() / MEBIBYTE
        };
        let before = resident();
        let depth = host.after("tick 72000")["history"].as_u64().unwrap() / 60;
        let growth = resident() - before;
        println!(
            "{}: {depth} s deep after 20 minutes, in {growth:.0} MiB more",
            largest.name
        );
        // Beside the history, the allocator keeps the buffers in which the last state was made.
        assert!(growth < 1.1 * 64.0);
    });
}
