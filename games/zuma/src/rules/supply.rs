//! The balls that have yet to enter the track.

use igroteka_sdk::prelude::*;

use super::{Colour, Level};

/// The next ball is the last.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Supply(pub(super) Vec<Colour>);

impl Supply {
    pub fn deal(level: &Level, rng: &mut Rng) -> Self {
        let mut colours: Vec<Colour> = Vec::new();
        for _ in 0..level.supply {
            let previous = colours.last().copied();
            let repeated = previous.filter(|_| rng.random_bool(level.repeat.into()));
            let others = Vec::from_iter(
                level
                    .colours
                    .iter()
                    .filter(|&&other| Some(other) != previous),
            );
            colours.extend(
                repeated
                    .or_else(|| others.choose(rng).map(|&&other| other))
                    .or(previous),
            );
        }
        Self(colours)
    }

    pub fn left(&self) -> usize {
        self.0.len()
    }

    pub fn take(&mut self) -> Option<Colour> {
        self.0.pop()
    }
}
