//! Seeded random input by script, which expects no error screen and no complaint.

use std::collections::BTreeSet;

use igroteka_sdk::prelude::*;
use serde_json::Value;

use super::{Driver, Home};

/// Each game, and then the host's own screens.
pub const TARGETS: [&str; 6] = [
    "zuma",
    "tower-defence",
    "shortlines",
    "ecosystem",
    "starter",
    "host",
];

/// Random input would never win its way to a game's late levels and modes. So the monkey is taken
/// to each of these in turn: a game, the value of `--level` if any, and commands that follow.
const PLACES: [(&str, &str, &str); 28] = [
    ("zuma", "", "press adventure"),
    ("zuma", "adventure-12", "tick 600"),
    ("zuma", "adventure-24", "tick 600"),
    ("zuma", "endless", "tick 600"),
    ("zuma", "9", "tick 600"),
    ("zuma", "", "press editor;press level-1"),
    ("zuma", "", "press hall"),
    ("tower-defence", "", "press play"),
    ("tower-defence", "", "press play;press perks"),
    ("tower-defence", "4", "press ready;tick 300"),
    ("tower-defence", "7", "press ready;tick 300"),
    ("tower-defence", "10", "press ready;tick 300"),
    ("tower-defence", "endless", "press ready;tick 300"),
    ("tower-defence", "", "press help"),
    ("shortlines", "", "press new-game"),
    ("shortlines", "5", "tick 6000"),
    ("shortlines", "10", "tick 6000"),
    ("shortlines", "lesson-3", "tick 60"),
    ("shortlines", "puzzle-5", "tick 60"),
    ("shortlines", "", "press scenarios"),
    ("shortlines", "", "press practice"),
    ("ecosystem", "", "tick 1"),
    ("ecosystem", "classic", "tick 60"),
    ("ecosystem", "balanced", "tick 60"),
    ("ecosystem", "foxes", "tick 60"),
    ("ecosystem", "evolution", "tick 60"),
    ("ecosystem", "", "press help"),
    ("starter", "", "tick 1"),
];
/// The ticks between one place and the next.
const STAY: u64 = 2_500;

const KEYS: &str = "A B C D E F G H M N P Q R S T U V W X Y Z 0 1 2 3 4 5 6 Space Return Tab \
    Backspace Delete Left Right Up Down PageUp PageDown F1 Escape F5 F9";
const TEXTS: [&str; 6] = [
    "../x",
    "CON",
    "=1+1",
    "Ёж",
    "7",
    "a rather long line, all typed at once",
];

pub struct Monkey {
    pub host: Driver,
    /// The names of the host's screens that it has been on.
    pub screens: BTreeSet<String>,
    target: &'static str,
    /// The files of a save at each of the target's places, the next one first.
    saves: Vec<String>,
    ticks_to_stay: u64,
    rng: Rng,
    state: Value,
}

/// A command, and its ticks.
type Gesture = (String, u64);

impl Monkey {
    pub fn new(home: &Home, target: &'static str, seed: u64) -> Self {
        let places = PLACES.iter().filter(|(game, ..)| *game == target);
        let saves = places.zip(1..).map(|(&(game, level, commands), number)| {
            let file = format!("place-{number}.sav");
            let mut play = vec![game];
            play.extend(
                (!level.is_empty())
                    .then_some(["--level", level])
                    .into_iter()
                    .flatten(),
            );
            let [] = home.script(&play, &format!("{commands};save {file}"));
            file
        });
        let saves = saves.collect();
        let mut host = home.drive(&["--seed", &seed.to_string()]);
        Self {
            screens: BTreeSet::new(),
            saves,
            ticks_to_stay: 0,
            state: host.after("tick 0"),
            rng: Rng::seed_from_u64(seed),
            host,
            target,
        }
    }

    /// Goes on until this many ticks have passed in its target.
    pub fn play(&mut self, ticks: u64) {
        let mut passed = 0;
        while passed < ticks {
            let is_on_target = (self.state["screen"] == "game") != (self.target == "host");
            let (command, length) =
                if is_on_target && self.ticks_to_stay == 0 && !self.saves.is_empty() {
                    (self.way_to_next_place(), 0)
                } else if is_on_target || self.rng.random_ratio(1, 3) {
                    self.gesture()
                } else {
                    (self.way_back(), 0)
                };
            if is_on_target {
                passed += length;
                self.ticks_to_stay = self.ticks_to_stay.saturating_sub(length);
            }
            self.state = self.host.after(&command);
            self.screens
                .extend(self.state["screen"].as_str().map(str::to_owned));
            assert_eq!(self.state["error"], Value::Null, "after {command}");
            if self.rng.random_ratio(1, 3) {
                self.host.ask("frames 1");
                self.state = self.host.after("tick 0");
            }
        }
        assert_eq!(self.host.complaints(), "");
    }

    fn way_to_next_place(&mut self) -> String {
        let command = format!("load {}", self.saves[0]);
        self.saves.rotate_left(1);
        self.ticks_to_stay = STAY;
        command
    }

    fn way_back(&self) -> String {
        match self.state["screen"] == "launcher" {
            true => format!("press game-{}", self.target),
            false => "key Escape".to_owned(),
        }
    }

    fn gesture(&mut self) -> Gesture {
        let rng = &mut self.rng;
        let mut point = || {
            format!(
                "{} {}",
                rng.random_range(-20..1300),
                rng.random_range(-20..740)
            )
        };
        let (here, there) = (point(), point());
        let is_launcher = self.state["screen"] == "launcher";
        let widgets = self.state["widgets"].as_object().unwrap().keys();
        let widgets = Vec::from_iter(widgets.filter(|id| *id != "quit"));
        let keys = Vec::from_iter(KEYS.split_whitespace());
        match (rng.random_range(0..40), widgets.choose(rng)) {
            _ if is_launcher && self.target != "host" => (self.way_back(), 0),
            (0..8, Some(id)) => (format!("press {id}"), 3),
            // Anything else might quit.
            (8..30, Some(id)) if is_launcher => (format!("press {id}"), 3),
            (8..16, _) => (format!("click left {here}"), 3),
            (16..18, _) => (
                format!("click {} {here}", ["right", "middle"].choose(rng).unwrap()),
                3,
            ),
            (18..22, _) => (format!("drag {here} {there}"), 4),
            (22..28, _) => (format!("key {}", keys.choose(rng).unwrap()), 2),
            (28, _) => (format!("wheel {}", rng.random_range(-3..=3)), 1),
            (29, _) => (format!("text {}", TEXTS.choose(rng).unwrap()), 1),
            (30, _) if rng.random_ratio(1, 4) => ("keydown F7;tick 40;keyup F7".to_owned(), 0),
            _ => {
                let ticks = rng.random_range(1..300);
                (format!("move {here};tick {ticks}"), 1 + ticks)
            }
        }
    }
}
