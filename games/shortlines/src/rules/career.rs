//! One game: level after level, with the points carried over, and then without end.

use std::ops::RangeInclusive;

use igroteka_sdk::prelude::*;

use super::{Cause, Event, Feat, Figures, Railway};

/// The number of levels before the endless stage.
pub const CAMPAIGN: u32 = 10;
const ENDLESS_DIFFICULTIES: RangeInclusive<u32> = 4..=CAMPAIGN;
/// A lost game can be retried from the start of this many of its most recent years.
const YEARS_KEPT: usize = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Career {
    /// The level's number, from 1. It keeps rising in the endless stage.
    pub level: u32,
    pub stage: Stage,
    pub railway: Railway,
    rng: Rng,
    /// Copies of the railway at the start of its most recent years, oldest first.
    #[serde(default)]
    year_starts: Vec<Railway>,
    /// The totals of the levels before this one.
    #[serde(default)]
    past: Totals,
}

/// A career's statistics.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Totals {
    pub trains: u32,
    pub wagons: u32,
    pub on_time: u32,
    pub specials: u32,
    pub wrecks: u32,
    /// Each of the campaign's levels that was played, with its stars.
    pub stars: Vec<(u32, u32)>,
}

/// Where a level's settings come from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Stage {
    /// The campaign's level of this number.
    Difficulty(u32),
    /// The player's own level of this name. Every later level repeats it on a new field.
    Own(String),
    /// An index into the [built-in scenarios](super::SCENARIOS).
    Scenario(usize),
}

impl Career {
    /// Starts at any level. `campaign` gives the figures of a difficulty.
    pub fn at_level<E>(
        level: u32,
        mut rng: Rng,
        campaign: impl FnOnce(u32) -> Result<Figures, E>,
    ) -> Result<Self, E> {
        let difficulty = difficulty(level, &mut rng);
        let figures = campaign(difficulty)?;
        Ok(Self::start(
            level,
            Stage::Difficulty(difficulty),
            figures,
            rng,
        ))
    }

    pub fn on_own_level(name: &str, figures: Figures, rng: Rng) -> Self {
        Self::start(1, Stage::Own(name.to_owned()), figures, rng)
    }

    pub fn on_scenario(index: usize, figures: Figures, rng: Rng) -> Self {
        Self::start(1, Stage::Scenario(index), figures, rng)
    }

    fn start(level: u32, stage: Stage, figures: Figures, mut rng: Rng) -> Self {
        let points = figures.points.start.into();
        Self {
            level,
            stage,
            railway: Railway::new(figures, points, Rng::from_rng(&mut rng)),
            rng,
            year_starts: Vec::new(),
            past: Totals::default(),
        }
    }

    /// Call after loading a save. Returns whether the state is valid.
    pub fn resume(&mut self) -> bool {
        self.railway.resume() && self.year_starts.iter_mut().all(Railway::resume)
    }

    /// Steps the railway, and remembers how each year began.
    pub fn step(&mut self) -> Vec<Event> {
        let year = self.railway.year();
        let is_kept = self.year_starts.last().is_some_and(|it| it.year() == year);
        if !is_kept {
            let surplus = (self.year_starts.len() + 1).saturating_sub(YEARS_KEPT);
            self.year_starts.drain(..surplus);
            self.year_starts.push(self.railway.clone());
        }
        self.railway.step()
    }

    /// The starts of the years that can be tried again, the latest first. A scenario has one: the
    /// moment at which time first ran.
    pub fn year_starts(&self) -> impl Iterator<Item = &Railway> {
        self.year_starts.iter().rev()
    }

    /// The game as it was when that year began.
    pub fn retry(&self, year: u32) -> Option<Self> {
        let place = self.year_starts.iter().position(|it| it.year() == year)?;
        let mut career = self.clone();
        career.year_starts.truncate(place + 1);
        career.railway = career.year_starts[place].clone();
        Some(career)
    }

    /// The totals so far, including the level in play.
    pub fn totals(&self) -> Totals {
        let (railway, past) = (&self.railway, &self.past);
        let sum = |past: u32, feat| past.saturating_add(railway.count(feat));
        let wrecks = railway.ledger().tally(Cause::Wreck).times;
        let stars = (self.level <= CAMPAIGN).then(|| (self.level, railway.stars()));
        Totals {
            trains: sum(past.trains, Feat::Trains),
            wagons: sum(past.wagons, Feat::Wagons),
            on_time: sum(past.on_time, Feat::OnTime),
            specials: sum(past.specials, Feat::Specials),
            wrecks: past.wrecks.saturating_add(wrecks),
            stars: past.stars.iter().copied().chain(stars).collect(),
        }
    }

    /// The level after this one, on a new field.
    pub fn next<E>(&self, campaign: impl FnOnce(u32) -> Result<Figures, E>) -> Result<Self, E> {
        let (level, mut rng) = (self.level.saturating_add(1), self.rng.clone());
        let (stage, figures) = match self.stage {
            Stage::Own(_) | Stage::Scenario(_) => {
                (self.stage.clone(), self.railway.figures().clone())
            }
            Stage::Difficulty(_) => {
                let difficulty = difficulty(level, &mut rng);
                (Stage::Difficulty(difficulty), campaign(difficulty)?)
            }
        };
        Ok(Self {
            level,
            stage,
            railway: Railway::new(figures, self.railway.score(), Rng::from_rng(&mut rng)),
            rng,
            year_starts: Vec::new(),
            past: self.totals(),
        })
    }
}

fn difficulty(level: u32, rng: &mut Rng) -> u32 {
    match level {
        ..=CAMPAIGN => level,
        _ => rng.random_range(ENDLESS_DIFFICULTIES),
    }
}
