//! Levels that a bot has played to their end. Those that several tests look at are played once.

use std::sync::OnceLock;

use shortlines::rules::{CAMPAIGN, Career, Cause, Outcome, Railway};

use crate::bot::{self, Style};
use crate::traffic::Traffic;
use crate::{campaign, career, rng};

/// Enough points to outlast the fines of a player who does nothing on the hardest level.
const LARGE_BANK: u32 = 100_000;

pub struct Played {
    /// The railway as the level ended.
    pub railway: Railway,
    pub traffic: Traffic,
    /// The steps with no train running or ready.
    idle_steps: u32,
    /// The furthest that the score fell below the points that the level began with.
    deepest_fall: i64,
}

impl Played {
    /// Plays from the points that a new game starts with.
    pub fn fresh(style: Style, level: u32, seed: u64) -> Self {
        Self::new(style, career(level, seed).railway)
    }

    /// Plays with so many points that the level lasts its ten years, however it is played.
    pub fn on_large_bank(style: Style, level: u32, seed: u64) -> Self {
        let mut figures = campaign(level).unwrap();
        figures.points.start.0 = LARGE_BANK;
        let career = Career::at_level(level, rng(level, seed), |_| Ok::<_, ()>(figures));
        let played = Self::new(style, career.unwrap().railway);
        assert!(played.is_passed(), "level {level}, seed {seed}");
        played
    }

    /// By the dispatcher with loops, from a fresh start on seed 0.
    pub fn with_loops(level: u32) -> &'static Self {
        static LEVELS: [OnceLock<Played>; CAMPAIGN as usize] = [const { OnceLock::new() }; _];
        LEVELS[level as usize - 1].get_or_init(|| Self::fresh(Style::LOOPS, level, 0))
    }

    fn new(style: Style, mut railway: Railway) -> Self {
        let (mut traffic, mut idle_steps, mut deepest_fall) = (Traffic::default(), 0, 0);
        bot::play(style, &mut railway, |railway, events| {
            idle_steps += u32::from(railway.is_idle());
            if !events.is_empty() {
                deepest_fall = deepest_fall.max(railway.ledger().brought - railway.score());
                traffic.watch(railway, events);
            }
        });
        Self {
            railway,
            traffic,
            idle_steps,
            deepest_fall,
        }
    }

    pub fn is_passed(&self) -> bool {
        self.railway.outcome() == Some(Outcome::Passed)
    }

    /// Whether the level was passed, and would have been from a start with these points.
    pub fn is_passed_from(&self, points: u32) -> bool {
        self.is_passed() && self.deepest_fall < points.into()
    }

    pub fn stars(&self) -> u32 {
        self.railway.stars()
    }

    /// The trains that were wrecked.
    pub fn wrecks(&self) -> u32 {
        self.railway.ledger().tally(Cause::Wreck).times
    }

    pub fn idle_percent(&self) -> f64 {
        100.0 * f64::from(self.idle_steps) / f64::from(self.railway.clock())
    }
}
