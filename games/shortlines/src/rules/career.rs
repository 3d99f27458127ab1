//! One game: level after level, with the points carried over, and then without end.

use std::ops::RangeInclusive;

use igroteka_sdk::prelude::*;

use super::{Figures, Railway};

/// The number of levels before the endless stage.
pub const CAMPAIGN: u32 = 10;
const ENDLESS_DIFFICULTIES: RangeInclusive<u32> = 4..=CAMPAIGN;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Career {
    /// Counted from 1, and on past the campaign.
    pub level: u32,
    pub stage: Stage,
    pub railway: Railway,
    rng: Rng,
}

/// Where a level's figures are from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Stage {
    /// The campaign's level of this number.
    Difficulty(u32),
    /// The player's file of this name, which every later level repeats on a new field.
    Own(String),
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

    fn start(level: u32, stage: Stage, figures: Figures, mut rng: Rng) -> Self {
        let points = figures.points.start.into();
        Self {
            level,
            stage,
            railway: Railway::new(figures, points, Rng::from_rng(&mut rng)),
            rng,
        }
    }

    /// The level after this one, on a new field.
    pub fn next<E>(&self, campaign: impl FnOnce(u32) -> Result<Figures, E>) -> Result<Self, E> {
        let (level, mut rng) = (self.level.saturating_add(1), self.rng.clone());
        let (stage, figures) = match self.stage {
            Stage::Own(_) => (self.stage.clone(), self.railway.figures().clone()),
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
        })
    }
}

fn difficulty(level: u32, rng: &mut Rng) -> u32 {
    match level {
        ..=CAMPAIGN => level,
        _ => rng.random_range(ENDLESS_DIFFICULTIES),
    }
}
