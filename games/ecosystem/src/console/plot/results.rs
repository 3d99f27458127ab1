//! What a plot is drawn from: the mean and spread of each measure, over a combination's seeds.

use std::collections::BTreeMap;

use crate::console::study::Study;
use crate::rules::{Measure, World};

/// A run is followed at between half this many turns and this many.
const MOST_POINTS: usize = 600;
/// With more values of a key than this, a line for each would be a tangle.
pub const MOST_LINES: usize = 6;

/// One run. A row has each [`Measure`] in order, and then the turn.
#[derive(Default)]
pub struct Course {
    /// At each turn that is a multiple of two to the power of `thinnings`.
    rows: Vec<(u64, Vec<Option<f64>>)>,
    thinnings: u32,
    last: Vec<Option<f64>>,
}

#[derive(Clone, Copy, Default)]
pub struct Statistic {
    count: f64,
    mean: f64,
    /// The sum of the squared distances from the mean.
    scatter: f64,
}

/// One combination's runs.
#[derive(Clone, Default)]
pub struct Outcome {
    by_turn: BTreeMap<u64, Vec<Statistic>>,
    pub last: Vec<Statistic>,
}

pub struct Results {
    pub outcomes: Vec<Outcome>,
    /// The plot goes by the turns, and not by a key.
    pub is_over_time: bool,
    thinnings: u32,
}

impl Course {
    pub fn follow(&mut self, world: &World, is_last: bool) {
        let row = || {
            let measures = Measure::all(&world.book).map(|measure| measure.of(world));
            Vec::from_iter(measures.chain([Some(world.turn as f64)]))
        };
        if world.turn.trailing_zeros() >= self.thinnings {
            self.rows.push((world.turn, row()));
        }
        if self.rows.len() > MOST_POINTS {
            self.thinnings += 1;
            (self.rows).retain(|(turn, _)| turn.trailing_zeros() >= self.thinnings);
        }
        if is_last {
            self.last = row();
        }
    }
}

impl Results {
    pub fn new(study: &Study) -> Self {
        let is_over_time = match &study.call.vary[..] {
            [] => true,
            [key] => !study.call.last && key.values.len() <= MOST_LINES,
            _ => false,
        };
        Self {
            outcomes: vec![Outcome::default(); study.combinations().len()],
            is_over_time,
            thinnings: 0,
        }
    }

    pub fn add(&mut self, combination: usize, course: Course) {
        let outcome = &mut self.outcomes[combination];
        add_row(&mut outcome.last, &course.last);
        self.thinnings = self.thinnings.max(course.thinnings);
        for (turn, row) in course.rows.iter().filter(|_| self.is_over_time) {
            add_row(outcome.by_turn.entry(*turn).or_default(), row);
        }
    }

    /// One column against the turns at which every run that was still going was looked at.
    pub fn over_time(&self, outcome: &Outcome, column: usize) -> Vec<(f64, Statistic)> {
        let common = outcome.by_turn.iter();
        let common = common.filter(|(turn, _)| turn.trailing_zeros() >= self.thinnings);
        let points = common.map(|(&turn, row)| (turn as f64, row[column]));
        points.filter(|(_, it)| it.mean().is_some()).collect()
    }
}

fn add_row(statistics: &mut Vec<Statistic>, row: &[Option<f64>]) {
    statistics.resize(row.len(), Statistic::default());
    for (statistic, value) in statistics.iter_mut().zip(row) {
        value.iter().for_each(|&value| statistic.add(value));
    }
}

impl Statistic {
    /// By Welford's method, which loses no precision in a long study.
    fn add(&mut self, value: f64) {
        let before = value - self.mean;
        self.count += 1.0;
        self.mean += before / self.count;
        self.scatter += before * (value - self.mean);
    }

    pub fn mean(self) -> Option<f64> {
        (self.count > 0.0).then_some(self.mean)
    }

    /// The mean less and plus the sample's standard deviation. No measure is below 0.
    pub fn band(self) -> [f64; 2] {
        let deviation = (self.scatter / (self.count - 1.0).max(1.0)).sqrt();
        [(self.mean - deviation).max(0.0), self.mean + deviation]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_band_is_one_standard_deviation_either_side_of_the_mean_of_the_values_that_there_are() {
        let mut row = Vec::new();
        for value in [Some(8.0), None, Some(10.0), Some(12.0)] {
            add_row(&mut row, &[value, None]);
        }
        assert_eq!((row[0].mean(), row[0].band()), (Some(10.0), [8.0, 12.0]));
        assert_eq!(row[1].mean(), None);
    }
}
