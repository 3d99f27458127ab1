//! The counts and means of past turns, in a fixed amount of memory however long the run.

use std::collections::VecDeque;

use igroteka_sdk::prelude::*;

use crate::rules::{KindId, Measure, Rulebook, World};

/// The turns that count as recent, and the most samples of the whole run.
const MEMORY: usize = 200;

#[derive(Default, Serialize, Deserialize)]
pub struct History {
    recent: VecDeque<Sample>,
    /// Every turn that is a multiple of two to the power of `thinnings`.
    whole: Vec<Sample>,
    thinnings: u8,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Sample {
    pub turn: u64,
    census: Vec<usize>,
    #[serde(default)]
    tallies: Vec<usize>,
    /// In the order of [`Measure::means`].
    #[serde(default)]
    means: Vec<Option<f64>>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Span {
    #[default]
    Recent,
    Whole,
}

impl History {
    pub fn record(&mut self, world: &World) {
        let sample = Sample {
            turn: world.turn,
            census: world.objects.census().to_vec(),
            tallies: Vec::from_iter(
                Measure::tallies(&world.book).map(|it| it.of(world).unwrap_or(0.0) as usize),
            ),
            means: Measure::means(&world.book).map(|it| it.of(world)).collect(),
        };
        if self.recent.len() > MEMORY {
            self.recent.pop_front();
        }
        self.recent.push_back(sample.clone());
        self.whole.push(sample);
        self.thinnings = self
            .thinnings
            .saturating_add((self.whole.len() > MEMORY).into());
        self.whole
            .retain(|sample| sample.turn.trailing_zeros() >= self.thinnings.into());
    }

    /// From the earliest to the last turn.
    pub fn samples(&self, span: Span) -> Vec<&Sample> {
        match span {
            Span::Recent => self.recent.iter().collect(),
            Span::Whole => self.whole.iter().chain(self.recent.back()).collect(),
        }
    }

    /// The count of a kind at turn 0.
    pub fn first_count(&self, kind: KindId) -> usize {
        (self.whole.first()).map_or(0, |sample| sample.count(Measure::Count(kind)))
    }

    pub fn has_had(&self, kind: KindId) -> bool {
        let mut samples = self.whole.iter().chain(&self.recent);
        samples.any(|sample| sample.count(Measure::Count(kind)) > 0)
    }

    /// The latest of the recent turns in which a kind's count fell to 0.
    pub fn extinction(&self, kind: KindId) -> Option<u64> {
        let is_present = |sample: &Sample| sample.count(Measure::Count(kind)) > 0;
        let last_seen = self.recent.iter().rposition(is_present)?;
        self.recent.get(last_seen + 1).map(|sample| sample.turn)
    }

    /// Every turn that it remembers, with the columns of the console's summary.
    pub fn to_csv(&self, World { seed, book, .. }: &World) -> String {
        let measures = Vec::from_iter(Measure::all(book));
        let columns = String::from_iter(measures.iter().map(|it| format!(",{}", it.column(book))));
        let first_recent = self.recent.front().map_or(0, |sample| sample.turn);
        let earlier = self.whole.iter().filter(|it| it.turn < first_recent);
        let rows = earlier.chain(&self.recent).map(|sample| {
            let cells = measures
                .iter()
                .map(|&measure| match sample.value(measure, book) {
                    Some(value) => format!(",{value}"),
                    None => ",".to_owned(),
                });
            format!("{seed},{}{}\n", sample.turn, String::from_iter(cells))
        });
        format!("seed,turn{columns}\n{}", String::from_iter(rows))
    }

    /// Whether the run is longer than its recent turns, so that the two spans differ.
    pub fn is_long(&self) -> bool {
        self.recent.front().is_some_and(|sample| sample.turn > 0)
    }
}

impl Sample {
    /// The count of a kind or a tally, or 0 if that was declared after this sample.
    pub fn count(&self, measure: Measure) -> usize {
        let count = match measure {
            Measure::Count(kind) => self.census.get(usize::from(kind)),
            Measure::Tally(tally) => self.tallies.get(tally),
            Measure::Mean(..) => None,
        };
        count.copied().unwrap_or(0)
    }

    pub fn value(&self, measure: Measure, book: &Rulebook) -> Option<f64> {
        match Measure::means(book).position(|mean| mean == measure) {
            Some(place) => *self.means.get(place)?,
            None => Some(self.count(measure) as f64),
        }
    }
}
