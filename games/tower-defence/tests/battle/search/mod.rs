//! The search for the best build that a set of kinds allows on one map.
//!
//! It tries the reader with only those kinds, then builds at random, and then variations of the
//! best so far. It is seeded, so it finds the same in every run.

mod builds;

use std::ops::RangeInclusive;

pub use builds::sets;
use igroteka_sdk::Rng;
use igroteka_sdk::rand::SeedableRng;
use tower_defence::rules::{Battle, Difficulty, Kind, Map, Outcome};

use crate::bot::Bot;

/// How many builds it tries for one set on one map, beside the reader's.
#[derive(Clone, Copy)]
pub struct Search {
    pub random: usize,
    pub varied: usize,
}

/// How far a build came. More is better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    /// The lives left: 0 unless the build won.
    pub lives: u32,
    /// The first wave that the build did not outlast, counted from 1.
    pub wave: usize,
    pub kills: u32,
}

#[derive(Clone, Debug)]
pub struct Found {
    pub score: Score,
    pub bot: Bot,
    /// The number of builds that were played.
    pub tried: usize,
}

impl Search {
    /// Looks for a victory with every life. A battle is given up at the first arrival.
    pub fn flawless(self, map: &Map, kinds: &[Kind]) -> Found {
        let all = map.figures.lives.0;
        self.best(map, kinds, all..=all)
    }

    /// Looks for any victory.
    pub fn victory(self, map: &Map, kinds: &[Kind]) -> Found {
        self.best(map, kinds, 1..=1)
    }

    /// Looks for the victory with most lives.
    pub fn most_lives(self, map: &Map, kinds: &[Kind]) -> Found {
        self.best(map, kinds, 1..=map.figures.lives.0)
    }

    /// Plays on hard. A battle is given up below the least of `lives`, and the search ends with a
    /// victory that keeps the most.
    fn best(self, map: &Map, kinds: &[Kind], lives: RangeInclusive<u32>) -> Found {
        let play = |bot: &Bot, least: u32| {
            let battle = Battle::new(map.clone(), Difficulty::Hard);
            Score::of(&bot.play_while(battle, |it| it.lives() >= least), least)
        };
        let mut rng = Rng::seed_from_u64(seed(map, kinds));
        let bot = builds::sensible(kinds);
        let (score, tried) = (play(&bot, *lives.start()), 1);
        let mut best = Found { score, bot, tried };
        while best.tried <= self.random + self.varied && best.score.lives < *lives.end() {
            let bot = match best.tried <= self.random {
                true => builds::random(kinds, &mut rng),
                false => builds::varied(&best.bot, &mut rng),
            };
            let score = play(&bot, best.score.lives.max(*lives.start()));
            if score >= best.score {
                (best.score, best.bot) = (score, bot);
            }
            best.tried += 1;
        }
        best
    }
}

impl Found {
    pub fn has_won(&self) -> bool {
        self.score.lives > 0
    }
}

impl Score {
    /// A victory with fewer than `least` lives counts as none.
    pub fn of(battle: &Battle, least: u32) -> Self {
        Self {
            lives: match battle.outcome() {
                Some(Outcome::Won { .. }) if battle.lives() >= least => battle.lives(),
                _ => 0,
            },
            wave: battle.waves_outlasted() + 1,
            kills: battle.tally().kills,
        }
    }
}

/// Differs from map to map and from set to set, so that searches draw different builds.
fn seed(map: &Map, kinds: &[Kind]) -> u64 {
    let letters = kinds.iter().flat_map(|kind| kind.name().bytes());
    map.roads[0].length() as u64 + letters.map(u64::from).sum::<u64>()
}
