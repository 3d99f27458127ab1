//! One measure's panel: lines over the turns, a line over a key's values, or a heat map for two keys.

use igroteka_sdk::prelude::*;

use super::results::{MOST_LINES, Outcome, Results, Statistic};
use crate::console::parameter::{Parameter, shown};
use crate::console::study::Study;
use crate::graph::{Axis, FADED_INK, Graph, INK, Margins, extent, short};

/// Colours that stay apart for the colour-blind too.
pub const LINES: [Rgba; MOST_LINES] = [
    Rgba::hex(0x1f6fb2),
    Rgba::hex(0xd9622b),
    Rgba::hex(0x1f9070),
    Rgba::hex(0xc46aa0),
    Rgba::hex(0xd9a514),
    Rgba::hex(0x44444f),
];
/// From the least to the most.
const HEAT: [Rgba; 3] = [
    Rgba::hex(0xfbf3d0),
    Rgba::hex(0x5fb3a8),
    Rgba::hex(0x1d3263),
];
const HEAT_STEPS: usize = 32;
/// The colour of notes about runs that a mean leaves out.
pub const WARNING: Rgba = Rgba::hex(0xb3261e);
const TYPE: f32 = 13.0;
const DOT_RADIUS: f32 = 3.5;
const MARGINS: Margins = Margins {
    left: 56.0,
    top: 46.0,
    right: 28.0,
    bottom: 62.0,
};
const SCALE_WIDTH: f32 = 12.0;
const SCALE_ROOM: f32 = 56.0;
/// A cell of a heat map that is at least this large has its number written in it.
const ROOMY_CELL: Vec2 = vec2(38.0, 18.0);

#[derive(Clone, Copy, PartialEq)]
pub enum Content {
    /// An index in a row of results.
    Column(usize),
    /// How many runs were still going, over time.
    RunsGoing,
}

pub struct Panel {
    pub content: Content,
    pub title: Words,
    pub colour: Rgba,
    /// Whether the measure is a count, whose axis begins at 0.
    pub is_count: bool,
}

/// A line's colour and its points.
type Series = (Rgba, Vec<(f64, Statistic)>);

/// A combination's runs, with the place of its value for each varied key.
type Placed<'a> = (&'a [usize], &'a Outcome);

impl Panel {
    /// Every statistic that the panel shows.
    pub fn statistics(&self, results: &Results) -> Vec<Statistic> {
        let outcomes = results.outcomes.iter();
        Vec::from_iter(outcomes.flat_map(|outcome| self.statistics_of(outcome, results)))
    }

    fn statistics_of(&self, outcome: &Outcome, results: &Results) -> Vec<Statistic> {
        match results.is_over_time {
            true => Vec::from_iter(self.over_time(outcome, results).into_iter().map(|it| it.1)),
            false => Vec::from_iter(self.at_end(outcome)),
        }
    }

    fn over_time(&self, outcome: &Outcome, results: &Results) -> Vec<(f64, Statistic)> {
        match self.content {
            Content::Column(column) => outcome.over_time(column),
            Content::RunsGoing => results.runs_going(outcome),
        }
    }

    fn at_end(&self, outcome: &Outcome) -> Option<Statistic> {
        match self.content {
            Content::Column(column) => outcome.at_end(column),
            Content::RunsGoing => None,
        }
    }

    /// A warning, if the panel's mean leaves out runs in which the kind has died out.
    fn warning(&self, results: &Results) -> Option<Words> {
        let shortfalls = results.outcomes.iter().filter_map(|outcome| {
            let statistics = self.statistics_of(outcome, results).into_iter();
            let fewest = statistics.map(Statistic::count).min()?;
            (fewest < outcome.runs).then_some((fewest, outcome.runs))
        });
        let (fewest, runs) = shortfalls.min().filter(|_| !self.is_count)?;
        Some(
            tr("plot-only-alive")
                .with("fewest", fewest)
                .with("runs", runs),
        )
    }

    pub fn draw(&self, study: &Study, results: &Results, room: Rect, canvas: &mut Canvas) {
        let rect = MARGINS.plot_in(room);
        let title = canvas.text(self.title.clone(), room.corner() + vec2(MARGINS.left, TYPE));
        title
            .size(17.0)
            .bold()
            .colour(INK)
            .align(Align::Left)
            .fit(rect.width);
        if let Some(warning) = self.warning(results) {
            let warning = canvas.text(warning, rect.corner() - Vec2::Y * TYPE);
            warning
                .size(TYPE)
                .colour(WARNING)
                .align(Align::Left)
                .fit(rect.width);
        }
        let places = study.combinations().iter().map(|it| &it.places[..]);
        let outcomes = Vec::from_iter(places.zip(&results.outcomes));
        let across = match &study.options.vary[..] {
            [key] if !results.is_over_time => {
                self.draw_by_key(key, &outcomes, rect, canvas);
                key.key.as_str().into()
            }
            [across, up] => {
                self.draw_heat([across, up], &outcomes, rect, canvas);
                across.key.as_str().into()
            }
            _ => {
                self.draw_over_time(&outcomes, results, rect, canvas);
                tr("column-turn")
            }
        };
        let label = canvas.text(across, rect.at_bottom(-2.6 * TYPE));
        label.size(TYPE).colour(FADED_INK);
    }

    /// Draws a line for each combination. A line that is cut short by a run's early end stops at a
    /// dot.
    fn draw_over_time(
        &self,
        outcomes: &[Placed],
        results: &Results,
        rect: Rect,
        canvas: &mut Canvas,
    ) {
        let series = Vec::from_iter(outcomes.iter().map(|(places, outcome)| {
            let colour = places.first().map_or(self.colour, |&it| LINES[it]);
            (colour, self.over_time(outcome, results))
        }));
        let turns = extent(series.iter().flat_map(|(_, points)| points).map(|it| it.0));
        let graph = self.draw_lines(&series, |steps| Axis::over(turns, steps), rect, canvas);
        for ((colour, points), (_, outcome)) in series.iter().zip(outcomes) {
            let is_cut = self.content != Content::RunsGoing && results.ended_early(outcome) > 0;
            if let Some(&last) = points.last().filter(|_| is_cut) {
                draw_dot(&graph, last, *colour, canvas);
            }
        }
    }

    /// Numbers go on a true scale, and other values side by side. The line breaks at a value that
    /// has no mean.
    fn draw_by_key(&self, key: &Parameter, outcomes: &[Placed], rect: Rect, canvas: &mut Canvas) {
        let numbers = Option::<Vec<_>>::from_iter(key.values.iter().map(Json::as_f64));
        let x = |place: usize| numbers.as_ref().map_or(place as f64, |it| it[place]);
        let mut outcomes = Vec::from_iter(outcomes.iter().map(|&(places, it)| (x(places[0]), it)));
        outcomes.sort_by(|a, b| a.0.total_cmp(&b.0));
        let across = |steps| match &numbers {
            Some(numbers) => Axis::over(extent(numbers.iter().copied()), numbers.len().min(steps)),
            None => labels_of(key, steps),
        };
        let points = Vec::from_iter(outcomes.iter().map(|&(x, it)| Some((x, self.at_end(it)?))));
        let pieces = points.split(Option::is_none).filter(|it| !it.is_empty());
        let series =
            Vec::from_iter(pieces.map(|it| (self.colour, it.iter().flatten().copied().collect())));
        let graph = self.draw_lines(&series, across, rect, canvas);
        for &point in points.iter().flatten() {
            draw_dot(&graph, point, self.colour, canvas);
        }
        for (x, outcome) in outcomes {
            draw_full_runs(outcome, vec2(graph.point(x, 0.0).x, rect.y + TYPE), canvas);
        }
    }

    fn draw_lines(
        &self,
        series: &[Series],
        across: impl FnOnce(usize) -> Axis,
        rect: Rect,
        canvas: &mut Canvas,
    ) -> Graph {
        let bands = series
            .iter()
            .flat_map(|(_, points)| points)
            .flat_map(|it| it.1.band());
        let ends = extent(bands.chain(self.is_count.then_some(0.0)));
        let graph = Graph::new(rect, TYPE, across, |steps| Axis::over(ends, steps));
        graph.draw_grid(canvas);
        graph.draw_labels(canvas);
        for (colour, points) in series {
            let graph = &graph;
            let edge = |side: usize| {
                points
                    .iter()
                    .map(move |(x, it)| graph.point(*x, it.band()[side]))
            };
            canvas
                .polygon(edge(0).chain(edge(1).rev()))
                .fill(colour.faded(0.18));
        }
        for (colour, points) in series {
            let means = points
                .iter()
                .filter_map(|(x, it)| Some(graph.point(*x, it.mean()?)));
            canvas.line(means, 2.0, *colour);
        }
        graph
    }

    fn draw_heat(
        &self,
        [across, up]: [&Parameter; 2],
        outcomes: &[Placed],
        room: Rect,
        canvas: &mut Canvas,
    ) {
        let width = room.width - SCALE_ROOM;
        let rect = Rect { width, ..room };
        let graph = Graph::new(
            rect,
            TYPE,
            |steps| labels_of(across, 2 * steps),
            |steps| labels_of(up, 2 * steps),
        );
        graph.draw_labels(canvas);
        let name = canvas
            .text(up.key.as_str(), rect.at_left(-3.6 * TYPE))
            .size(TYPE);
        name.colour(FADED_INK).angle(-std::f32::consts::FRAC_PI_2);

        let mean_of = |outcome| self.at_end(outcome)?.mean();
        let [least, most] = extent(outcomes.iter().filter_map(|&(_, it)| mean_of(it)));
        let size = rect.size() / vec2(across.values.len() as f32, up.values.len() as f32);
        for &(places, outcome) in outcomes {
            let centre = graph.point(places[0] as f64, places[1] as f64);
            let Some(mean) = mean_of(outcome) else {
                draw_full_runs(outcome, centre, canvas);
                continue;
            };
            let share = ((mean - least) / (most - least).max(f64::EPSILON)) as f32;
            // Cells overlap a little, so that no seam shows between them.
            canvas
                .rect(Rect::around(centre, size + 0.5))
                .fill(heat(share));
            if size.cmpge(ROOMY_CELL).all() {
                let ink = if share > 0.6 { Rgba::WHITE } else { INK };
                canvas
                    .text(rounded(mean), centre)
                    .size(TYPE - 1.0)
                    .colour(ink);
            }
        }

        let step = Rect::new(
            rect.right() + SCALE_WIDTH,
            rect.y,
            SCALE_WIDTH,
            rect.height / HEAT_STEPS as f32,
        );
        for place in 0..HEAT_STEPS {
            let share = 1.0 - place as f32 / (HEAT_STEPS - 1) as f32;
            canvas
                .rect(step.below(place, 0.0).inset(-0.25))
                .fill(heat(share));
        }
        for (value, y) in [
            (most, rect.y + TYPE / 2.0),
            (least, rect.bottom() - TYPE / 2.0),
        ] {
            let label = canvas
                .text(rounded(value), vec2(step.right() + 4.0, y))
                .size(TYPE);
            label.colour(FADED_INK).align(Align::Left);
        }
    }
}

fn draw_dot(graph: &Graph, (x, statistic): (f64, Statistic), colour: Rgba, canvas: &mut Canvas) {
    let mean = graph.point(x, statistic.mean().unwrap_or_default());
    canvas.circle(mean, DOT_RADIUS).fill(colour);
}

/// Writes how many runs reached the limit, if any did.
fn draw_full_runs(outcome: &Outcome, at: Vec2, canvas: &mut Canvas) {
    if outcome.full > 0 {
        let mark = canvas.text(format!("×{}", outcome.full), at);
        mark.size(TYPE - 1.0).bold().colour(WARNING);
    }
}

fn labels_of(key: &Parameter, most_written: usize) -> Axis {
    Axis::of_labels(key.values.iter().map(shown).collect(), most_written)
}

fn heat(share: f32) -> Rgba {
    match 2.0 * share {
        twice @ ..1.0 => HEAT[0].mix(HEAT[1], twice),
        twice => HEAT[1].mix(HEAT[2], twice - 1.0),
    }
}

/// To three digits, or to a whole number if it has more.
fn rounded(value: f64) -> String {
    let unit = match value {
        100.0.. => 1.0,
        10.0.. => 10.0,
        _ => 100.0,
    };
    short((value * unit).round() / unit)
}
