//! Two hosts and three players do random things to one home, and no play is ever lost.
//!
//! The game is `plugins/diary`, in which each piece of play is a mark that is never made twice. The
//! model knows nothing of runs or revisions: only which marks a player has left, and which they
//! have given up. `NO_LOSS_SEEDS` asks for a longer run.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use igroteka_sdk::prelude::*;
use serde_json::Value;

use crate::support::{Driver, Home, LEAVE, mark, marks};

const PLAYERS: [&str; 3] = ["Ann", "Bob", "Eve"];
const STEPS: usize = 60;
/// A rescue may lose the last four seconds, so each mark is followed by as much.
const SETTLE: &str = "tick 240";
const DAY: i64 = 86_400;

struct Host {
    driver: Driver,
    player: usize,
    state: Value,
    /// The marks with which the present sitting began.
    origin: Vec<u32>,
    /// The marks at each quick save of the present sitting.
    quick_saves: Vec<Vec<u32>>,
}

struct World {
    home: Home,
    rng: Rng,
    hosts: [Option<Host>; 2],
    /// Each mark that must be in an autosave, with its player.
    owed: BTreeMap<u32, usize>,
    /// The marks of killed hosts, which are owed once a window has rescued them.
    interrupted: BTreeMap<u32, usize>,
    given_up: BTreeSet<u32>,
    /// Each file that was damaged, which must stay as it is.
    damaged: Vec<(PathBuf, Vec<u8>)>,
    last_mark: u32,
    log: Vec<String>,
}

/// The marks in a save's file, or none if its checksum is wrong.
fn marks_in(path: &Path) -> BTreeSet<u32> {
    let bytes = fs::read(path).unwrap_or_default();
    let whole = bytes.split_last_chunk().filter(|(covered, checksum)| {
        xxhash_rust::xxh3::xxh3_64(covered) == u64::from_le_bytes(**checksum)
    });
    let text = String::from_utf8_lossy(whole.map_or(&[], |(covered, _)| covered));
    let numbers = text
        .split("<mark ")
        .skip(1)
        .filter_map(|rest| rest.split_once('>')?.0.parse().ok());
    numbers.collect()
}

fn backup_of(path: &Path) -> PathBuf {
    path.with_added_extension("bak")
}

impl Host {
    fn run(&mut self, script: &str) {
        self.state = self.driver.after(script);
    }

    fn marks(&self) -> Vec<u32> {
        marks(&self.state)
    }

    fn begin_sitting(&mut self) {
        (self.origin, self.quick_saves) = (self.marks(), Vec::new());
    }

    fn offers(&self, widget: &str) -> bool {
        !self.state["widgets"][widget].is_null()
    }

    /// Takes a damaged save's backup, and closes any screen. Returns whether a save was loaded.
    fn settle_load(&mut self) -> bool {
        if self.offers("load-backup") {
            self.run("press load-backup");
        }
        let is_loaded = self.state["screen"] == "game";
        while self.state["screen"] != "game" {
            let is_launcher = self.state["screen"] == "launcher";
            self.run(if is_launcher {
                "press game-diary"
            } else {
                "key Escape"
            });
        }
        is_loaded
    }
}

impl World {
    fn new(seed: u64) -> Self {
        let home = Home::with("diary").with_bad_disk();
        let creation = PLAYERS[1..]
            .iter()
            .map(|name| format!("press new-player;text {name};press confirm"));
        let [] = home.script(
            &["--player", PLAYERS[0]],
            &format!("press players;{}", Vec::from_iter(creation).join(";")),
        );
        Self {
            home,
            rng: Rng::seed_from_u64(seed),
            hosts: [None, None],
            owed: BTreeMap::new(),
            interrupted: BTreeMap::new(),
            given_up: BTreeSet::new(),
            damaged: Vec::new(),
            last_mark: 0,
            log: vec![format!("seed {seed}")],
        }
    }

    fn owe(&mut self, player: usize, marks: impl IntoIterator<Item = u32>) {
        let kept = marks.into_iter().filter(|it| !self.given_up.contains(it));
        self.owed.extend(kept.map(|mark| (mark, player)));
    }

    fn give_up(&mut self, marks: impl IntoIterator<Item = u32>) {
        self.given_up.extend(marks);
        self.owed.retain(|mark, _| !self.given_up.contains(mark));
    }

    fn step(&mut self) {
        let index = self.rng.random_range(0..2);
        let what = match (self.rng.random_range(0..12), self.hosts[index].take()) {
            (0, host) => {
                self.hosts[index] = host;
                self.disturb()
            }
            (_, None) => {
                self.hosts[index] = Some(self.start());
                "start"
            }
            (_, Some(host)) => self.act(index, host),
        };
        self.log.push(format!("{index}: {what}"));
    }

    fn start(&mut self) -> Host {
        // Mostly the first player, so that the two hosts often meet in one run.
        let player = *[0, 0, 0, 0, 1, 2].choose(&mut self.rng).unwrap();
        let mut driver = self.home.drive(&["--player", PLAYERS[player]]);
        let mut host = Host {
            state: driver.after("tick 0"),
            driver,
            player,
            origin: Vec::new(),
            quick_saves: Vec::new(),
        };
        if host.offers("continue-diary") && self.rng.random_ratio(3, 4) {
            host.run("press continue-diary");
        }
        host.settle_load();
        host.begin_sitting();
        self.play(&mut host);
        host
    }

    fn play(&mut self, host: &mut Host) {
        self.last_mark += 1;
        host.run(&format!("{};{SETTLE}", mark(self.last_mark)));
    }

    /// Does one thing in a running host, which goes back to its place unless it has ended.
    fn act(&mut self, index: usize, mut host: Host) -> &'static str {
        let (before, player) = (host.marks(), host.player);
        let what = match self.rng.random_range(0..20) {
            0..2 => "play",
            2..4 => {
                host.run("key F5");
                host.quick_saves.push(before);
                "quick save"
            }
            4..6 => {
                host.run("key F9");
                let is_loaded = host.settle_load() && host.marks() != before;
                if is_loaded {
                    self.after_load(&mut host, before);
                }
                "quick load"
            }
            6..8 => {
                let id = *["auto", "earlier", "run-3", "run-4"]
                    .choose(&mut self.rng)
                    .unwrap();
                host.run("key Escape;press saves");
                if host.offers(&format!("load-{id}")) {
                    host.run(&format!("press load-{id};press confirm"));
                }
                if host.settle_load() {
                    self.after_load(&mut host, before);
                }
                "load a run"
            }
            8 => {
                // This undoes exactly the last mark, which each action ends with.
                host.run("rewind 241");
                self.give_up(before.last().copied());
                "rewind"
            }
            9..11 => {
                host.run("key N");
                self.owe(player, before);
                host.begin_sitting();
                "new run"
            }
            11..13 => {
                host.run(&format!("key L;{LEAVE}"));
                self.give_up(before);
                host.driver.finish();
                return "lose and leave";
            }
            13 => {
                host.player = (player + self.rng.random_range(1..PLAYERS.len())) % PLAYERS.len();
                host.run(&format!(
                    "key Escape;press players;press select-{};press back;press resume",
                    host.player + 1
                ));
                self.owe(player, before);
                host.begin_sitting();
                "change player"
            }
            14..17 => {
                host.driver.finish();
                self.owe(player, before);
                return "leave";
            }
            17 => {
                self.interrupted
                    .extend(before.into_iter().map(|it| (it, player)));
                return "kill";
            }
            _ => {
                self.home.set_fault("kill", self.rng.random_range(0..8));
                host.driver
                    .send(["key N", LEAVE].choose(&mut self.rng).unwrap());
                host.driver.child.wait().unwrap();
                self.home.clear_fault("kill");
                self.interrupted
                    .extend(before.into_iter().map(|it| (it, player)));
                return "kill during a write";
            }
        };
        self.play(&mut host);
        self.hosts[index] = Some(host);
        what
    }

    /// Only going back to where the sitting began, or to a save made in it, gives up any play.
    fn after_load(&mut self, host: &mut Host, before: Vec<u32>) {
        let now = host.marks();
        if now == host.origin || host.quick_saves.contains(&now) {
            self.give_up(before.into_iter().filter(|it| !now.contains(it)));
        } else {
            self.owe(host.player, before);
            host.begin_sitting();
        }
    }

    fn disturb(&mut self) -> &'static str {
        match self.rng.random_range(0..4) {
            0 => {
                self.home
                    .set_fault("clock", self.rng.random_range(-400 * DAY..400 * DAY));
                for path in self.home.stored("") {
                    let time = SystemTime::UNIX_EPOCH
                        + Duration::from_secs(self.rng.random_range(0..1 << 32));
                    fs::File::open(path).unwrap().set_modified(time).unwrap();
                }
                "clock jump"
            }
            1 => {
                self.rescue();
                "rescue"
            }
            _ => {
                self.damage();
                "damage"
            }
        }
    }

    fn rescue(&mut self) {
        self.home.rescue();
        for (mark, player) in std::mem::take(&mut self.interrupted) {
            self.owe(player, [mark]);
        }
    }

    /// Damage takes the marks that only this file holds. Its backup must keep the others.
    fn damage(&mut self) {
        let mut saves = self.home.stored(".sav");
        saves.retain(|path| !marks_in(path).is_empty());
        let Some(path) = saves.choose(&mut self.rng).cloned() else {
            return;
        };
        self.give_up(&marks_in(&path) - &marks_in(&backup_of(&path)));
        let mut bytes = fs::read(&path).unwrap();
        let place = self.rng.random_range(0..bytes.len());
        match self.rng.random_range(0..3) {
            0 => bytes.truncate(place),
            1 => bytes[place] ^= 1,
            _ => bytes[place % 40] ^= 1,
        }
        fs::write(&path, &bytes).unwrap();
        self.damaged.push((path, bytes));
    }

    #[track_caller]
    fn assert_holds(&self, found: impl Fn(usize) -> BTreeSet<u32>) {
        for (player, name) in PLAYERS.iter().enumerate() {
            let owed = self.owed.iter().filter(|(_, owner)| **owner == player);
            let lost = &BTreeSet::from_iter(owed.map(|(mark, _)| *mark)) - &found(player);
            assert!(lost.is_empty(), "{name} lost {lost:?} after {:?}", self.log);
        }
        for (path, bytes) in &self.damaged {
            assert_eq!(
                fs::read(path).ok().as_ref(),
                Some(bytes),
                "{path:?} after {:?}",
                self.log
            );
        }
    }

    /// The marks in a player's autosaves. The backup counts only for a file that is damaged.
    fn autosaved(&self, player: usize) -> BTreeSet<u32> {
        let folder = self.home.path(&format!("saves/player-{}", player + 1));
        let mut saves = self.home.stored(".sav");
        saves.retain(|path| {
            path.starts_with(&folder) && !path.to_str().unwrap().contains("/quick.")
        });
        let is_damaged = |path: &Path| self.damaged.iter().any(|(it, _)| it == path);
        let files = saves.into_iter().map(|path| {
            if is_damaged(&path) {
                backup_of(&path)
            } else {
                path
            }
        });
        files.flat_map(|path| marks_in(&path)).collect()
    }

    /// The marks that a player can reach on the Saves screen.
    fn offered(&self, player: usize) -> BTreeSet<u32> {
        let runs = self.home.runs(&["diary", "--player", PLAYERS[player]]);
        runs.iter()
            .filter(|it| !it.is_null())
            .flat_map(marks)
            .collect()
    }
}

#[test]
fn no_play_that_nobody_gave_up_is_ever_lost() {
    let seeds = std::env::var("NO_LOSS_SEEDS").map_or(20, |it| it.parse().unwrap());
    let (mut actions, mut owed) = (BTreeSet::new(), 0);
    for seed in 0..seeds {
        let mut world = World::new(seed);
        for _ in 0..STEPS {
            world.step();
            world.assert_holds(|player| world.autosaved(player));
        }
        for host in world.hosts.iter_mut().filter_map(Option::take) {
            world
                .interrupted
                .extend(host.marks().into_iter().map(|it| (it, host.player)));
        }
        world.rescue();
        world.assert_holds(|player| world.offered(player));
        owed += world.owed.len() as u64;
        actions.extend(world.log[1..].iter().map(|line| line[3..].to_owned()));
    }
    assert_eq!(actions.len(), 15, "only {actions:?} were tried");
    assert!(owed >= 10 * seeds, "only {owed} marks were at stake");
}
