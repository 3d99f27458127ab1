//! What a plot is drawn from: the mean and spread of each measure, over a combination's seeds.
//!
//! The runs that end early are no random sample, so a mean of the others would mislead. There is a
//! mean only for a turn that every run reached.

use std::collections::BTreeMap;

use crate::console::study::Study;
use crate::rules::{Measure, World};

/// The most rows that are kept of one run. Beyond it, every other row is dropped.
const MOST_POINTS: usize = 600;
/// With more values of a key than this, a line for each would be a tangle.
pub const MOST_LINES: usize = 6;

/// The measures of one run over time. A row has each [`Measure`] in order, and then the turn.
#[derive(Default)]
pub struct TimeSeries {
    /// A row for each turn that is a multiple of two to the power of `thinnings`.
    rows: Vec<(u64, Vec<Option<f64>>)>,
    thinnings: u32,
    /// The last whole turn. `None` if the run's world could not be built.
    turn: Option<u64>,
    /// The row at the run's end. `None` if the run stopped at the limit on objects.
    last: Option<Vec<Option<f64>>>,
}

#[derive(Clone, Copy, Default)]
pub struct Statistic {
    count: u64,
    mean: f64,
    /// The sum of the squared distances from the mean.
    squared_deviations: f64,
}

/// One combination's runs.
#[derive(Clone, Default)]
pub struct Outcome {
    /// How many runs started.
    pub runs: u64,
    /// How many of them reached the limit on objects.
    pub full: u64,
    /// How many runs had each turn as their last.
    ends: BTreeMap<u64, u64>,
    by_turn: BTreeMap<u64, Vec<Statistic>>,
    last: Vec<Statistic>,
}

pub struct Results {
    pub outcomes: Vec<Outcome>,
    /// Whether the horizontal axis is the turn, and not a varied key.
    pub is_over_time: bool,
    /// The runs whose worlds could not be built.
    pub unstarted: u64,
    /// How long a run is, unless it ends early.
    turns: u64,
}

impl TimeSeries {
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
        self.turn = Some(world.turn);
        self.last = is_last.then(row);
    }
}

impl Results {
    pub fn new(study: &Study) -> Self {
        let is_over_time = match &study.options.vary[..] {
            [] => true,
            [key] => !study.options.last && key.values.len() <= MOST_LINES,
            _ => false,
        };
        Self {
            outcomes: vec![Outcome::default(); study.combinations().len()],
            is_over_time,
            unstarted: 0,
            turns: study.options.turns(),
        }
    }

    pub fn add(&mut self, combination: usize, series: TimeSeries) {
        let Some(last_turn) = series.turn else {
            self.unstarted += 1;
            return;
        };
        let outcome = &mut self.outcomes[combination];
        outcome.runs += 1;
        *outcome.ends.entry(last_turn).or_default() += 1;
        match &series.last {
            Some(row) => add_row(&mut outcome.last, row),
            None => outcome.full += 1,
        }
        for (turn, row) in series.rows.iter().filter(|_| self.is_over_time) {
            add_row(outcome.by_turn.entry(*turn).or_default(), row);
        }
    }

    /// How many of a combination's runs ended before the study's last turn, by extinction or at the
    /// limit.
    pub fn ended_early(&self, outcome: &Outcome) -> u64 {
        outcome.ends.range(..self.turns).map(|(_, runs)| runs).sum()
    }

    /// The number of runs still going, as the corners of a staircase.
    pub fn runs_going(&self, outcome: &Outcome) -> Vec<(f64, Statistic)> {
        let mut going = outcome.runs;
        let mut corners = Vec::from_iter((going > 0).then_some((0, going)));
        for (&turn, &ended) in &outcome.ends {
            corners.push((turn, going));
            if turn < self.turns {
                going -= ended;
                corners.push((turn, going));
            }
        }
        let point = |(turn, runs)| (turn as f64, Statistic::of(runs as f64));
        corners.into_iter().map(point).collect()
    }
}

impl Outcome {
    /// One column's statistic at each turn for which every run has a row.
    pub fn over_time(&self, column: usize) -> Vec<(f64, Statistic)> {
        // A row ends with its turn, which every run has a value for.
        let has_all = |row: &[Statistic]| row.last().is_some_and(|it| it.count == self.runs);
        let common = self.by_turn.iter().filter(|(_, row)| has_all(row));
        let points = common.map(|(&turn, row)| (turn as f64, row[column]));
        points.filter(|(_, it)| it.mean().is_some()).collect()
    }

    /// One column at the runs' ends, unless one of them reached the limit and so has no end.
    pub fn at_end(&self, column: usize) -> Option<Statistic> {
        let statistic = self.last.get(column).copied();
        statistic.filter(|it| self.full == 0 && it.mean().is_some())
    }
}

fn add_row(statistics: &mut Vec<Statistic>, row: &[Option<f64>]) {
    statistics.resize(row.len(), Statistic::default());
    for (statistic, value) in statistics.iter_mut().zip(row) {
        value.iter().for_each(|&value| statistic.add(value));
    }
}

impl Statistic {
    fn of(value: f64) -> Self {
        let mut statistic = Self::default();
        statistic.add(value);
        statistic
    }

    /// Adds a value by Welford's method, which loses no precision in a long study.
    fn add(&mut self, value: f64) {
        let before = value - self.mean;
        self.count += 1;
        self.mean += before / self.count as f64;
        self.squared_deviations += before * (value - self.mean);
    }

    /// How many runs had a value. A kind that has died out has no mean figures.
    pub fn count(self) -> u64 {
        self.count
    }

    pub fn mean(self) -> Option<f64> {
        (self.count > 0).then_some(self.mean)
    }

    /// The mean less and plus the sample's standard deviation. No measure is below 0.
    pub fn band(self) -> [f64; 2] {
        let deviation = (self.squared_deviations / (self.count as f64 - 1.0).max(1.0)).sqrt();
        [(self.mean - deviation).max(0.0), self.mean + deviation]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A study of four turns, in which each run has these counts from turn 0 on.
    fn study_of(finished: &[&[f64]], full: &[&[f64]]) -> Results {
        let mut results = Results {
            outcomes: vec![Outcome::default()],
            is_over_time: true,
            unstarted: 0,
            turns: 4,
        };
        for (index, counts) in finished.iter().chain(full).enumerate() {
            let row = |(turn, &count)| (turn, vec![Some(count), Some(turn as f64)]);
            let rows = Vec::from_iter((0_u64..).zip(*counts).map(row));
            let (turn, last) = rows.last().cloned().unzip();
            let series = TimeSeries {
                last: last.filter(|_| index < finished.len()),
                thinnings: 0,
                rows,
                turn,
            };
            results.add(0, series);
        }
        results
    }

    fn means(points: Vec<(f64, Statistic)>) -> Vec<(f64, f64)> {
        Vec::from_iter(points.into_iter().map(|(turn, it)| (turn, it.mean)))
    }

    #[test]
    fn a_run_that_reaches_the_limit_counts_until_then_and_leaves_no_mean_after_it() {
        let results = study_of(&[&[2.0; 5]], &[&[2.0, 100.0], &[]]);
        let outcome = &results.outcomes[0];
        assert_eq!(means(outcome.over_time(0)), [(0.0, 2.0), (1.0, 51.0)]);
        assert!(outcome.at_end(0).is_none());
        assert_eq!((outcome.runs, outcome.full, results.unstarted), (2, 1, 1));
    }

    #[test]
    fn an_extinction_ends_the_mean_over_time_and_is_a_step_down_in_the_runs_going() {
        let results = study_of(&[&[6.0; 5], &[6.0, 2.0, 0.0]], &[]);
        let outcome = &results.outcomes[0];
        assert_eq!(
            means(outcome.over_time(0)),
            [(0.0, 6.0), (1.0, 4.0), (2.0, 3.0)]
        );
        assert_eq!(
            means(results.runs_going(outcome)),
            [(0.0, 2.0), (2.0, 2.0), (2.0, 1.0), (4.0, 1.0)]
        );
        assert_eq!(results.ended_early(outcome), 1);
        assert_eq!(outcome.at_end(0).and_then(Statistic::mean), Some(3.0));
    }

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
