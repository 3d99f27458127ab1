//! What a frame costs as a share of a sixtieth of a second, and what the idle launcher costs as a
//! share of a core. It runs the real executable in a window under Xvfb, so with no GPU.

#[cfg(target_os = "linux")]
#[allow(
    dead_code,
    unused_imports,
    reason = "it uses only part of the tests' support"
)]
#[path = "../tests/host/support/mod.rs"]
mod support;

#[cfg(target_os = "linux")]
mod linux {
    use std::time::{Duration, Instant};

    use crate::support::{Desktop, Driver, Home, place};

    const BUDGET_MS: f64 = 1000.0 / 60.0;
    const WATCH: Duration = Duration::from_secs(10);

    /// The last level a few seconds from its loss: a full track, the warning, a recharge, shots
    /// in flight and balls bursting.
    const BUSIEST: &str = "tick 2640;click middle 640 300;click left 900 560;tick 12;\
        click left 1070 400;tick 12;click left 400 240;tick 12;click left 700 240";

    const LAST_LEVEL: &str = include_str!("../../assets/shortlines/levels/10-rush.toml");

    pub fn frames(size: &str) {
        for (scene, call, lead_in) in [
            (
                "Zuma's busiest moment",
                &["zuma", "--level", "9"][..],
                BUSIEST,
            ),
            (
                "that, paused",
                &["zuma", "--level", "9"],
                &format!("{BUSIEST};key Escape"),
            ),
            ("Zuma's menu", &["zuma"], "tick 60"),
            ("the level choice", &["zuma"], "press play;tick 60"),
            (
                "balanced",
                &["ecosystem", "--level", "balanced"],
                "drag 700 43 800 43;tick 300;drag 700 43 650 43",
            ),
            (
                "classic, full",
                &["ecosystem", "--level", "classic"],
                "drag 700 43 800 43;tick 600",
            ),
        ] {
            measure(size, scene, &Home::new(), call, |host| host.send(lead_in));
        }
        let home = Home::new();
        let map = include_str!("../../assets/tower-defence/levels/1-meadow.toml");
        let map = map.split("[figures]").next().unwrap();
        // The creatures are made tough enough to last, or no tower would have a target.
        let map =
            format!("{map}\n[figures]\ngold = 999999\nlives = 1000\nnormal = 1000\ngrowth = 100");
        home.write("assets/tower-defence/levels/meadow.toml", map);
        measure(
            size,
            "the final wave",
            &home,
            &["tower-defence", "--level", "1"],
            besiege,
        );
        for (scene, mode) in [("a full network", "dispatch"), ("that, building", "build")] {
            let home = Home::new();
            // Only the points differ, so that the level is not lost while its stations appear.
            let level = format!("{LAST_LEVEL}\npoints.start = 9999");
            home.write("assets/shortlines/levels/rush.toml", level);
            measure(
                size,
                scene,
                &home,
                &["shortlines", "--level", "10"],
                |host| {
                    fill_the_field(host);
                    host.send(&format!("press mode-{mode};move 640 400;tick 30"));
                },
            );
        }
    }

    /// Every site built on and upgraded, with the final wave spread along the road.
    fn besiege(host: &mut Driver) {
        let mut game = host.after("press speed-4")["game"].take();
        while game["wave"].as_u64().unwrap() + 1 < game["waves"].as_u64().unwrap() {
            game = host.after("press ready;tick 2000")["game"].take();
        }
        // Between waves, as a wave that is still under way keeps Ready from working.
        host.send("tick 2000;press speed-0");
        let keys = (1..=6).cycle();
        for (site, key) in game["sites"]
            .as_array()
            .unwrap()
            .iter()
            .map(place)
            .zip(keys)
        {
            host.send(&format!(
                "key {key};click left {site};click left {site};key U;key U;key Backspace"
            ));
        }
        let game = &host.after("press speed-1;press ready;tick 3000")["game"];
        let [units, sites] = ["units", "sites"].map(|it| game[it].as_array().unwrap().len());
        assert!(
            game["wave"] == game["waves"] && units >= 30 && sites == 0,
            "{units} units, {sites} sites"
        );
    }

    /// Every pair of stations joined and more lines across, every flag up, and six trains sent.
    fn fill_the_field(host: &mut Driver) {
        let state = host.after("tick 72000;press speed-0;press mode-build");
        let stations = state["game"]["stations"].as_array().unwrap();
        for y in [110, 250, 390, 530, 650] {
            host.send(&format!("drag 288 {y} 992 {y}"));
        }
        for (index, from) in stations.iter().enumerate() {
            for to in &stations[..index] {
                host.send(&format!(
                    "drag {} {}",
                    place(&from["stub"]),
                    place(&to["stub"])
                ));
            }
        }
        for signal in host.after("press mode-dispatch")["game"]["signals"]
            .as_array()
            .unwrap()
        {
            host.send(&format!("click left {}", place(signal)));
        }
        for station in stations {
            host.send(&format!("click left {}", place(&station["master"])));
        }
        let game = &host.after("press speed-1;tick 200")["game"];
        let [trains, switches] =
            ["trains", "switches"].map(|it| game[it].as_array().unwrap().len());
        assert!(
            trains >= 4 && switches >= 12,
            "{trains} trains, {switches} switches"
        );
    }

    fn measure(size: &str, scene: &str, home: &Home, call: &[&str], lead_in: impl Fn(&mut Driver)) {
        let desktop = Desktop::new(home);
        let mut command = desktop.command(&["play", "--script", "-", "--window", "--seed", "1"]);
        let mut host = Driver::spawn(command.args(call));
        host.after("tick 1");
        desktop.xdotool(&format!(
            "search --name ^Igroteka$ windowmove 0 0 windowsize --sync {size}"
        ));
        lead_in(&mut host);
        let times = host.ask("frames 200");
        assert_ne!(host.after("tick 1")["game"]["phase"], "lost");
        let [median, p99] = ["median_ms", "p99_ms"].map(|name| {
            let time = times[name].as_f64().unwrap();
            format!("{time:5.2} ms ({:3.0}%)", 100.0 * time / BUDGET_MS)
        });
        assert!(
            size != "1280 720" || times["p99_ms"].as_f64().unwrap() < BUDGET_MS,
            "{scene}: {times}"
        );
        println!(
            "{size:9}  {scene:22}  median {median}  p99 {p99}  {} sprites",
            times["sprites"]
        );
    }

    /// The share of a core that the host takes, all its threads together, when left alone.
    pub fn processor_share(call: &[&str]) -> f64 {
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
}

fn main() {
    #[cfg(target_os = "linux")]
    {
        linux::frames("1280 720");
        linux::frames("1920 1080");
        let idle = linux::processor_share(&[]);
        let playing = linux::processor_share(&["play", "zuma", "--level", "9"]);
        println!(
            "idle launcher {:.2}% of a core, playing {:.1}%: 1 to {:.0}",
            100.0 * idle,
            100.0 * playing,
            playing / idle
        );
        assert!(idle < playing / 10.0, "the idle launcher is busy");
    }
}
