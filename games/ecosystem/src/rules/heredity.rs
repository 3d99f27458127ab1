//! How a figure differs between a kind's members, and passes to their young.

use igroteka_sdk::prelude::*;

use super::particulars::OwnFigures;
use super::{Figure, Species};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Heredity {
    /// A creature with no parents differs from its kind by up to this much, either way.
    pub spread: u32,
    /// The percentage of the young that differ from the parent whom they take after.
    pub mutation: u32,
    /// The most by which a mutation changes the value, either way.
    pub step: u32,
}

impl Default for Heredity {
    fn default() -> Self {
        Self {
            spread: 0,
            mutation: 0,
            step: 1,
        }
    }
}

impl Heredity {
    pub fn is_valid(&self) -> bool {
        self.mutation <= 100 && self.step > 0
    }

    /// A new creature's value. It takes after one of its parents, at random.
    pub(super) fn draw(
        self,
        figure: Figure,
        species: &Species,
        parents: &[OwnFigures],
        rng: &mut Rng,
    ) -> u32 {
        let (usual, spread) = (figure.of(species), i64::from(self.spread));
        let Some(parent) = parents.choose(rng) else {
            return shifted(figure, species, usual, rng.random_range(-spread..=spread));
        };
        let inherited = parent.get(&figure).copied().unwrap_or(usual);
        if !rng.random_ratio(self.mutation, 100) {
            return inherited;
        }
        let step = i64::from(rng.random_range(1..=self.step));
        shifted(
            figure,
            species,
            inherited,
            if rng.random() { step } else { -step },
        )
    }
}

/// `value + by`, kept within the figure's range. It never reaches 0 where 0 means "off" and the
/// kind has the figure on: a lifespan that shrank to 0 would be endless.
pub(super) fn shifted(figure: Figure, species: &Species, value: u32, by: i64) -> u32 {
    let (least, most) = figure.range().into_inner();
    let least = least.max((figure.is_off_at_zero() && figure.of(species) > 0).into());
    (i64::from(value) + by).clamp(least.into(), most.into()) as u32
}
