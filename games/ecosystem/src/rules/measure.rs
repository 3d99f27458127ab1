//! The numbers that summaries and charts show for each turn: counts, tallies and means.

use igroteka_sdk::Rgba;
use serde::{Deserialize, Serialize};

use super::{Body, Figure, KindId, Rulebook, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Measure {
    Count(KindId),
    /// The objects that the tally at this place in the rulebook counts.
    Tally(usize),
    /// The mean of a heritable figure.
    Mean(KindId, Figure),
}

impl Measure {
    /// In the order of a summary's columns.
    pub fn all(book: &Rulebook) -> impl Iterator<Item = Self> {
        let counts = book.ids().map(Self::Count);
        counts.chain(Self::tallies(book)).chain(Self::means(book))
    }

    pub fn tallies(book: &Rulebook) -> impl Iterator<Item = Self> + use<> {
        (0..book.tallies.len()).map(Self::Tally)
    }

    pub fn means(book: &Rulebook) -> impl Iterator<Item = Self> {
        book.ids().flat_map(|kind| {
            let heritable = book.kind(kind).heredity.keys();
            heritable.map(move |&figure| Self::Mean(kind, figure))
        })
    }

    /// The measure's key in a JSON summary's `population`, `attributes` or `means`.
    pub fn name(self, book: &Rulebook) -> String {
        match self {
            Self::Count(kind) => book.kind(kind).name.clone(),
            Self::Tally(tally) => book.tallies[tally].attribute.clone(),
            Self::Mean(kind, figure) => format!("{}.{}", book.kind(kind).name, figure.name()),
        }
    }

    /// The heading of its column in CSV.
    pub fn column(self, book: &Rulebook) -> String {
        match self {
            Self::Count(_) => self.name(book),
            Self::Tally(_) => format!("attributes.{}", self.name(book)),
            Self::Mean(..) => format!("means.{}", self.name(book)),
        }
    }

    pub fn colour(self, book: &Rulebook) -> Rgba {
        match self {
            Self::Count(kind) | Self::Mean(kind, _) => book.kind(kind).colour,
            Self::Tally(tally) => book.tallies[tally].colour,
        }
    }

    /// The measure's value now. A mean has three decimals, and is `None` once its kind has died
    /// out.
    pub fn of(self, world: &World) -> Option<f64> {
        let World { book, objects, .. } = world;
        match self {
            Self::Count(kind) => Some(objects.census()[usize::from(kind)] as f64),
            Self::Tally(tally) => {
                let values = (objects.particulars).values_of(&book.tallies[tally].attribute);
                Some(values.filter(|&value| value > 0).count() as f64)
            }
            Self::Mean(kind, figure) => {
                let members = objects.iter().filter(|body| body.kind == kind);
                let sum: u64 = members.map(|it| u64::from(world.figure(it, figure))).sum();
                let count = objects.census()[usize::from(kind)];
                (count > 0).then(|| (1000.0 * sum as f64 / count as f64).round() / 1000.0)
            }
        }
    }
}

impl World {
    /// The first tally that counts an object.
    pub fn tally_of(&self, body: &Body) -> Option<usize> {
        let value = |name| self.objects.particulars.attribute(body.id, name);
        let mut tallies = self.book.tallies.iter();
        tallies.position(|tally| value(&tally.attribute) > Some(0))
    }
}
