//! Today's host, whose games run in workers, against release 1.0, which loaded them itself.
//!
//! The variable `IGROTEKA_1_0` names that release's executable.

use std::time::Instant;

use crate::scenes::{BUSIEST, USUAL_SIZE};
use crate::support::{Driver, EXECUTABLE, Home, Outcome};
use crate::targets::expect;

const GAMES: [&str; 4] = ["zuma", "tower-defence", "shortlines", "ecosystem"];
const ROUNDS: usize = 15;

pub fn run() {
    let old = std::env::var("IGROTEKA_1_0").expect("IGROTEKA_1_0 names the executable of 1.0");
    let builds = [old.as_str(), EXECUTABLE];
    for scene in &BUSIEST {
        scene.stage_in(builds[0], USUAL_SIZE, |then, _, _| {
            scene.stage(USUAL_SIZE, |now, _, _| in_windows(scene.name, [then, now]));
        });
    }
    for game in GAMES {
        let homes = [(); 2].map(|()| Home::new());
        let play = ["play", game, "--level", "1", "--seed", "1", "--script", "-"];
        let mut hosts = [0, 1].map(|it| Driver::spawn(homes[it].launch(builds[it]).args(play)));
        hosts
            .iter_mut()
            .for_each(|host| _ = host.after("save start.sav;tick 1"));
        compare(&format!("{game}: tick 36000"), 2.0, |build| {
            hosts[build].after("load start.sav");
            milliseconds(|| _ = hosts[build].after("tick 36000"))
        });
        let call = |build: usize, arguments: &[&str], input| {
            let outcome = Outcome::of(homes[build].launch(builds[build]).args(arguments), input);
            assert_eq!(outcome.status, Some(0), "{}", outcome.stderr);
        };
        (0..2).for_each(|it| {
            call(
                it,
                &[&play[..], &["--record", "run"]].concat(),
                "tick 36000",
            )
        });
        compare(&format!("{game}: verify"), 2.0, |build| {
            milliseconds(|| call(build, &["replay", "run", "--verify"], ""))
        });
    }
    let home = Home::new();
    for (name, call) in [
        (
            "console: a summary",
            "--world balanced --seed 1 --turns 30000 --summary",
        ),
        (
            "console: a log",
            "--world balanced --seed 1 --turns 1500 --format jsonl",
        ),
    ] {
        compare(name, 1.03, |build| {
            let mut command = home.launch(builds[build]);
            command
                .arg("ecosystem")
                .args(call.split(' '))
                .args(["--log", "/dev/null"]);
            milliseconds(|| assert!(command.status().unwrap().success()))
        });
    }
}

/// Each round starts from the scene's own moment, and first fills the cache of textures.
fn in_windows(scene: &str, mut hosts: [&mut Driver; 2]) {
    hosts
        .iter_mut()
        .for_each(|host| _ = host.after("save scene.sav"));
    let mut median = |build: usize, lead_in: &str| {
        hosts[build].ask("keyup F7;load scene.sav;frames 20");
        let times = hosts[build].ask(&format!("{lead_in};frames 60"));
        times["median_ms"].as_f64().unwrap()
    };
    compare(&format!("{scene}: a frame"), 1.05, |it| {
        median(it, "tick 0")
    });
    compare(&format!("{scene}: rewinding"), 2.0, |it| {
        median(it, "tick 180;keydown F7;tick 12")
    });
}

/// `measure` gets 0 for the old build and 1 for the new, in turns. The best of each counts.
fn compare(name: &str, target: f64, mut measure: impl FnMut(usize) -> f64) {
    let mut best = [f64::MAX; 2];
    for build in (0..2).cycle().take(2 * ROUNDS) {
        best[build] = best[build].min(measure(build));
    }
    let [then, now] = best;
    println!(
        "{name:34} {then:8.2} ms, now {now:8.2}: {:.2} (target {target})",
        now / then
    );
    expect(now / then <= target);
}

fn milliseconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    1000.0 * start.elapsed().as_secs_f64()
}
