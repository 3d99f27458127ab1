//! The game as a player meets it: pointer and keys in, and the report, sounds and picture out.

mod alarm;
mod building;
mod damage;
mod dispatching;
mod lands;
mod menus;
mod music;
mod picture;
mod results;
mod scenarios;
mod time;
mod tools;
mod trouble;

use std::ops::{Deref, DerefMut};

use igroteka_sdk::LevelFile;
use igroteka_sdk::canvas::Figure;
use igroteka_sdk::prelude::*;
use igroteka_sdk::testing::{Harness, point};
use igroteka_sdk::wire::Opening;
use shortlines::Shortlines;
use shortlines::rules::Railway;

const SECOND: u32 = TICKS_PER_SECOND;
/// Only the first train comes, and all six stations are there within 40 seconds.
const SIX_STATIONS: &str = "years = 100\nyear_seconds = 10\ntrains_a_year = 1\n\
    delay_seconds = 3600\nmix = { special = 0 }";

struct Player(Harness<Shortlines>);

impl Deref for Player {
    type Target = Harness<Shortlines>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl DerefMut for Player {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

impl Player {
    fn at_level(level: u32) -> Self {
        Self(Harness::at_level(&level.to_string(), 1))
    }

    fn on_file(text: &str) -> Self {
        let opening = vec![
            Opening::Seed(1),
            Opening::PlayFile(LevelFile::new("mine.toml", text)),
        ];
        Self(Harness::open(opening).unwrap())
    }

    fn list(&self, name: &str) -> Vec<Json> {
        self.report()[name].as_array().unwrap().clone()
    }

    fn number(&self, name: &str) -> i64 {
        self.report()[name].as_i64().unwrap()
    }

    fn railway(&self) -> &Railway {
        self.game().play().unwrap().railway()
    }

    /// Where exactly these words are written.
    fn texts(&self, words: &str) -> Vec<Vec2> {
        let figures = self.figures().into_iter();
        let found = figures
            .filter(|(_, it)| matches!(it, Figure::Text(it) if it.words.to_string() == words));
        found.map(|(at, _)| at).collect()
    }

    fn stub(&self, station: usize) -> Vec2 {
        point(&self.list("stations")[station]["stub"])
    }

    fn link(&mut self, from: usize, to: usize) {
        let (from, to) = (self.stub(from), self.stub(to));
        self.press("mode-build");
        self.drag(Button::Left, from, to);
        self.press("mode-dispatch");
    }

    fn clear_signals(&mut self) {
        for signal in self.list("signals").iter().filter(|it| it["red"] == true) {
            self.click(Button::Left, point(signal));
        }
    }

    /// The hints give way to the advice and captions.
    fn seasoned(mut self) -> Self {
        self.change_profile(|profile| _ = profile.progress.insert("delivered".to_owned(), 1));
        self
    }

    fn with_line(mut self) -> Self {
        self.link(0, 1);
        self.clear_signals();
        self
    }

    #[track_caller]
    fn wait_for(&mut self, is_done: impl Fn(&Json) -> bool) {
        let done = (0..300 * SECOND).any(|_| {
            self.tick(1);
            is_done(&self.report())
        });
        assert!(done, "it did not happen in five minutes: {}", self.report());
    }

    /// The station at which a train is ready, once one is.
    fn await_flag(&mut self) -> Json {
        let flagged = |report: &Json| {
            let mut stations = report["stations"].as_array().unwrap().iter();
            stations.find(|it| it["flags"] != json!([])).cloned()
        };
        self.wait_for(|report| flagged(report).is_some());
        flagged(&self.report()).unwrap()
    }

    /// Gives the train.
    fn send_next(&mut self) -> Json {
        let station = self.await_flag();
        self.click(Button::Left, point(&station["master"]));
        self.list("trains").pop().unwrap()
    }

    fn open_orders(&mut self) {
        let train = point(&self.list("trains")[0]);
        self.click(Button::Right, train);
    }
}
