//! What the plugin boundary costs: a game through its library, against the same game linked in.
//!
//! Every game exports the same symbol, so each has a benchmark of its own around this.

#![cfg(target_os = "linux")]

#[allow(dead_code, reason = "it uses only the busiest")]
#[path = "../host/scenes.rs"]
mod scenes;
#[allow(
    dead_code,
    unused_imports,
    reason = "it uses only part of the tests' support"
)]
#[path = "../../tests/host/support/mod.rs"]
pub mod support;
#[path = "../host/targets.rs"]
mod targets;

use std::hint::black_box;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use igroteka::internals::load_unconfined;
use igroteka_sdk::Game;
use igroteka_sdk::testing::Harness;
use igroteka_sdk::wire::Opening;

const FRAMES: u32 = 200;
const ROUNDS: usize = 9;

pub fn run<G: Game>(game: &str) -> ExitCode {
    igroteka::cli::serve_if_worker();
    for scene in scenes::BUSIEST.iter().filter(|scene| scene.game() == game) {
        scene.stage(scenes::USUAL_SIZE, |host, home, _| {
            host.send("tick 60");
            let instance = scenes::instance_of(home, host);
            let (mut linked, mut loaded) = (Duration::MAX, Duration::MAX);
            for _ in 0..ROUNDS {
                let mut plugin = instance();
                let environment = plugin.environment();
                let mut opening = vec![plugin.snapshot().unwrap().into()];
                opening.extend(environment.levels.iter().cloned().map(Opening::ExtraLevel));
                let addons = environment.plugins.addons().iter();
                let addons = addons.map(|it| load_unconfined(&it.library).unwrap()).collect();
                let mut direct = Harness::<G>::with_addons(opening, addons).unwrap();
                linked = linked.min(time(|| {
                    direct.tick(1);
                    black_box((direct.effects(), direct.draw()));
                }));
                loaded = loaded.min(time(|| {
                    black_box((plugin.tick(&[]).unwrap(), plugin.draw().unwrap()));
                }));
                assert_eq!(plugin.snapshot().unwrap().state, direct.save());
            }
            let frame = host.ask(&format!("frames {FRAMES}"))["median_ms"].as_f64().unwrap();
            let boundary = 1000.0 * loaded.saturating_sub(linked).as_secs_f64();
            let share = 100.0 * boundary / (frame - boundary);
            println!(
                "{:20} tick and draw {linked:.2?} linked, {loaded:.2?} loaded: the frame is {share:.1}% longer",
                scene.name
            );
            targets::expect(share < 5.0);
        });
    }
    targets::verdict()
}

fn time(mut frame: impl FnMut()) -> Duration {
    let start = Instant::now();
    (0..FRAMES).for_each(|_| frame());
    start.elapsed() / FRAMES
}
