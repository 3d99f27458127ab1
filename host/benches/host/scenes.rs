//! The moments of each game that are measured, and how a script gets to them.

use std::process::Command;

use igroteka::internals::{self, Catalog, GameInstance, Language, Pack, Play, WriteQueue};
use serde_json::Value;

use super::support::{Desktop, Driver, EXECUTABLE, Home, place};

pub const USUAL_SIZE: &str = "1280 720";
#[allow(dead_code, reason = "only the host's benchmarks ask")]
pub const FULL_HD: &str = "1920 1080";

pub struct Scene {
    pub name: &'static str,
    call: &'static [&'static str],
    furnish: fn(&Home),
    lead_in: fn(&mut Driver),
}

/// The last level a few seconds from its loss: a full track, the warning, a recharge, shots in
/// flight and balls bursting.
const LAST_MOMENTS: &str = "tick 2640;click middle 640 300;click left 900 560;tick 12;\
    click left 1070 400;tick 12;click left 400 240;tick 12;click left 700 240";

pub const BUSIEST: [Scene; 5] = [
    Scene::volcano("Zuma's last moments", |host| host.send(LAST_MOMENTS)),
    Scene {
        furnish: toughen_the_meadow,
        ..Scene::new(
            "the final wave",
            &["tower-defence", "--level", "1"],
            |host| besiege(host, 30),
        )
    },
    Scene::railway("a full network", fill_the_field),
    Scene::new("balanced", &["ecosystem", "--level", "balanced"], |host| {
        host.send("drag 700 43 800 43;tick 300;drag 700 43 650 43");
    }),
    Scene::new(
        "classic, full",
        &["ecosystem", "--level", "classic"],
        |host| {
            host.send("drag 700 43 800 43;tick 600");
        },
    ),
];

pub const OTHERS: [Scene; 7] = [
    Scene {
        furnish: toughen_the_gate,
        ..Scene::new(
            "the last map",
            &["tower-defence", "--level", "10"],
            |host| besiege(host, 29),
        )
    },
    Scene::new(
        "Zuma's twins",
        &["zuma", "--level", "adventure-23"],
        let_the_twins_come,
    ),
    Scene::new("Zuma's map", &["zuma"], |host| {
        host.send("press adventure;tick 60")
    }),
    Scene::volcano("Zuma, paused", |host| {
        host.send(&format!("{LAST_MOMENTS};key Escape"));
    }),
    Scene::new("Zuma's menu", &["zuma"], |host| host.send("tick 60")),
    Scene::new("the level choice", &["zuma"], |host| {
        host.send("press play;tick 60")
    }),
    Scene::railway("building on that network", |host| {
        fill_the_field(host);
        host.send("press mode-build;move 640 400;tick 30");
    }),
];

impl Scene {
    const fn new(
        name: &'static str,
        call: &'static [&'static str],
        lead_in: fn(&mut Driver),
    ) -> Self {
        Self {
            name,
            call,
            furnish: |_| {},
            lead_in,
        }
    }

    const fn volcano(name: &'static str, lead_in: fn(&mut Driver)) -> Self {
        Self {
            furnish: fix_the_volcanos_figures,
            ..Self::new(name, &["zuma", "--level", "9"], lead_in)
        }
    }

    const fn railway(name: &'static str, lead_in: fn(&mut Driver)) -> Self {
        Self {
            furnish: enrich_the_last_level,
            ..Self::new(name, &["shortlines", "--level", "10"], lead_in)
        }
    }

    /// One of Shortlines' levels, with too many points to lose.
    #[allow(dead_code, reason = "only the host's benchmarks ask")]
    pub fn land(call: &'static [&'static str]) -> Self {
        Self {
            furnish: enrich_every_level,
            ..Self::new("a land", call, |host| _ = join_every_station(host))
        }
    }

    #[allow(dead_code, reason = "only the boundary's benchmarks ask")]
    pub fn game(&self) -> &str {
        self.call[0]
    }

    /// Gives `watch` a host that has got there, in a window of this size, such as `1280 720`.
    pub fn stage<T>(&self, size: &str, watch: impl FnOnce(&mut Driver, &Home, &Desktop) -> T) -> T {
        self.stage_in(EXECUTABLE, size, watch)
    }

    /// The same, in any build of the host.
    pub fn stage_in<T>(
        &self,
        executable: &str,
        size: &str,
        watch: impl FnOnce(&mut Driver, &Home, &Desktop) -> T,
    ) -> T {
        let home = Home::new();
        (self.furnish)(&home);
        let desktop = Desktop::new(&home);
        let mut host = open_window(desktop.launch(executable), self.call, &desktop, size);
        (self.lead_in)(&mut host);
        host.after("tick 0");
        watch(&mut host, &home, &desktop)
    }
}

/// Starts a host that takes a script, in a window of this size. `call` follows `play`.
pub fn open_window(mut host: Command, call: &[&str], desktop: &Desktop, size: &str) -> Driver {
    host.args(["play", "--script", "-", "--window", "--seed", "1"]);
    let mut host = Driver::spawn(host.args(call));
    host.after("tick 1");
    desktop.xdotool(&format!(
        "search --name ^Igroteka$ windowmove 0 0 windowsize --sync {size}"
    ));
    host
}

/// Makes copies, in this process, of the game as it is now in the host.
pub fn copies_of(home: &Home, host: &mut Driver) -> impl Fn(&WriteQueue) -> Play + use<> {
    let game = host.after("save scene.sav")["playing"].take();
    let (path, home) = (
        home.path("scene.sav"),
        internals::Home::find(Some(home.path(""))).unwrap(),
    );
    let catalog = Catalog::open(&home, Pack::of_host());
    let game = catalog.game(game.as_str().unwrap()).unwrap();
    let player = home.store().create_player("Copy").unwrap();
    move |queue| {
        let (plugins, save) = (
            catalog.with_addons(&game, Language::En),
            game.save_format().read(&path).unwrap(),
        );
        let mut play = Play::new(home.clone(), queue, None);
        let session = play.build_from(&player, plugins, save, &path).unwrap();
        play.enter(session);
        queue.wait();
        play
    }
}

/// Like [`copies_of`], with no history and no recording.
pub fn instance_of(home: &Home, host: &mut Driver) -> impl Fn() -> GameInstance + use<> {
    let play = copies_of(home, host)(&WriteQueue::default());
    move || {
        let instance = play.running().unwrap().instance();
        instance
            .environment()
            .resume(instance.keyframe().unwrap())
            .unwrap()
    }
}

/// The map is release 1.0's, so that both releases can play the scene.
fn toughen_the_meadow(home: &Home) {
    let map =
        include_str!("../../../games/tower-defence/src/rules/battle/tests/release_1/meadow.toml");
    toughen(home, "meadow", map);
}

/// They are 1.0's, so that the same script leads to the same moment in every release.
fn fix_the_volcanos_figures(home: &Home) {
    let level = include_str!("../../../assets/zuma/levels/9-volcano.toml");
    let (_, track) = level.split_once("[track]").unwrap();
    let figures = "scene = 'volcano'\nfrog = [640, 410]\nspeed = 64\nsupply = 160\nlead = 30\nrepeat = 0.4\n\
        colours = ['red', 'yellow', 'blue', 'green', 'purple', 'white']";
    home.write(
        "assets/zuma/levels/volcano.toml",
        format!("{figures}\n[track]{track}"),
    );
}

/// Until both tracks are nearly full and the monsters are awake, and then some shots.
fn let_the_twins_come(host: &mut Driver) {
    const SECONDS_LEFT: f64 = 8.5;
    const ERUPTION: f64 = 170.0;
    loop {
        let game = host.after("tick 10")["game"].take();
        let number = |value: &serde_json::Value| value.as_f64().unwrap();
        let balls = game["balls"].as_array().unwrap().iter();
        let reach = balls.map(|it| number(&it["along"])).fold(0.0, f64::max);
        if number(&game["track_length"]) - reach < SECONDS_LEFT * number(&game["speed"]) + ERUPTION
        {
            return host
                .send("click middle 640 300;click left 300 380;tick 12;click left 1000 380");
        }
    }
}

fn toughen_the_gate(home: &Home) {
    let map = include_str!("../../../assets/tower-defence/levels/10-gate.toml");
    toughen(home, "gate", map);
}

/// The creatures are made tough enough to last, or no tower would have a target.
fn toughen(home: &Home, name: &str, map: &str) {
    let map = map.split("[figures]").next().unwrap();
    let figures = "[figures]\ngold = 999999\nlives = 1000\nnormal = 1000\ngrowth = 100";
    let path = format!("assets/tower-defence/levels/{name}.toml");
    home.write(&path, format!("{map}\n{figures}"));
}

/// Level 10 as release 1.0 has it, in the meadow. With these points it is not lost while its
/// stations appear.
fn enrich_the_last_level(home: &Home) {
    home.write(
        "assets/shortlines/levels/rush.toml",
        "trains_a_year = 16\ndamage_a_level = 12\npoints.start = 9999",
    );
}

fn enrich_every_level(home: &Home) {
    for level in shortlines::ASSETS.levels() {
        let path = format!("assets/shortlines/levels/{}.toml", level.name());
        home.write(&path, level.text + "\n[points]\nstart = 9999");
    }
}

/// Every site built on and upgraded, with the final wave spread along the road.
fn besiege(host: &mut Driver, least_units: usize) {
    let mut game = host.after("press speed-4")["game"].take();
    while game["wave"].as_u64().unwrap() + 1 < game["waves"].as_u64().unwrap() {
        game = host.after("press ready;tick 2000")["game"].take();
    }
    // Between waves, as a wave that is still under way keeps Ready from working.
    host.send("tick 2000;press speed-0");
    let keys = (1..=6).cycle();
    let mut branches = [["B"; 6], ["N"; 6]].concat().into_iter().cycle();
    for (site, key) in game["sites"]
        .as_array()
        .unwrap()
        .iter()
        .map(place)
        .zip(keys)
    {
        // In release 1.0, which has no branches, these keys do nothing.
        let branch = branches.next().unwrap();
        host.send(&format!(
            "key {key};click left {site};click left {site};key U;key U;key {branch};key Backspace"
        ));
    }
    let game = &host.after("press speed-1;press ready;tick 3000")["game"];
    let [units, sites] = ["units", "sites"].map(|it| game[it].as_array().unwrap().len());
    assert!(
        game["wave"] == game["waves"] && units >= least_units && sites == 0,
        "{units} units, {sites} sites"
    );
}

/// Every pair of stations joined and more lines across, every flag up, and six trains sent.
fn fill_the_field(host: &mut Driver) {
    let game = join_every_station(host);
    let [trains, switches] = ["trains", "switches"].map(|it| game[it].as_array().unwrap().len());
    assert!(
        trains >= 4 && switches >= 12,
        "{trains} trains, {switches} switches"
    );
}

/// Gives the game's report, with a train sent from each station.
pub fn join_every_station(host: &mut Driver) -> Value {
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
    host.after("press speed-1;tick 200")["game"].take()
}
