//! One measure's panel: lines over the turns, a line over a key's values, or a heat map for two keys.

use igroteka_sdk::prelude::*;

use super::results::{MOST_LINES, Results, Statistic};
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
const TYPE: f32 = 13.0;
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

pub struct Panel {
    /// Its place in a row of results.
    pub column: usize,
    pub title: Words,
    pub colour: Rgba,
    /// A count's scale begins at 0.
    pub is_count: bool,
}

/// A line's colour and its points.
type Series = (Rgba, Vec<(f64, Statistic)>);

impl Panel {
    /// All that it shows.
    pub fn statistics(&self, results: &Results) -> Vec<Statistic> {
        let all = results
            .outcomes
            .iter()
            .flat_map(|outcome| match results.is_over_time {
                true => Vec::from_iter(
                    results
                        .over_time(outcome, self.column)
                        .into_iter()
                        .map(|it| it.1),
                ),
                false => Vec::from_iter(outcome.last.get(self.column).copied()),
            });
        all.filter(|statistic| statistic.mean().is_some()).collect()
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
        let outcomes = study.combinations().iter().zip(&results.outcomes);
        let ends = outcomes.clone().filter_map(|(combination, outcome)| {
            let statistic = outcome
                .last
                .get(self.column)
                .filter(|it| it.mean().is_some());
            Some((&combination.places[..], *statistic?))
        });
        let across = match &study.call.vary[..] {
            [key] if !results.is_over_time => {
                self.draw_by_key(key, ends.map(|(places, it)| (places[0], it)), rect, canvas);
                key.key.as_str().into()
            }
            [across, up] => {
                draw_heat([across, up], &Vec::from_iter(ends), rect, canvas);
                across.key.as_str().into()
            }
            _ => {
                let series = Vec::from_iter(outcomes.map(|(combination, outcome)| {
                    let colour = combination
                        .places
                        .first()
                        .map_or(self.colour, |&it| LINES[it]);
                    (colour, results.over_time(outcome, self.column))
                }));
                let turns = extent(series.iter().flat_map(|(_, points)| points).map(|it| it.0));
                self.draw_lines(&series, |steps| Axis::over(turns, steps), rect, canvas);
                tr("column-turn")
            }
        };
        let label = canvas.text(across, rect.at_bottom(-2.6 * TYPE));
        label.size(TYPE).colour(FADED_INK);
    }

    /// Numbers go on a true scale, and other values side by side.
    fn draw_by_key(
        &self,
        key: &Parameter,
        ends: impl Iterator<Item = (usize, Statistic)>,
        rect: Rect,
        canvas: &mut Canvas,
    ) {
        let numbers = Option::<Vec<_>>::from_iter(key.values.iter().map(Json::as_f64));
        let x = |place: usize| numbers.as_ref().map_or(place as f64, |it| it[place]);
        let mut points = Vec::from_iter(ends.map(|(place, statistic)| (x(place), statistic)));
        points.sort_by(|a, b| a.0.total_cmp(&b.0));
        let across = |steps| match &numbers {
            Some(numbers) => Axis::over(extent(numbers.iter().copied()), numbers.len().min(steps)),
            None => labels_of(key, steps),
        };
        let series = [(self.colour, points)];
        let graph = self.draw_lines(&series, across, rect, canvas);
        for &(x, statistic) in &series[0].1 {
            let mean = graph.point(x, statistic.mean().unwrap_or_default());
            canvas.circle(mean, 3.5).fill(self.colour);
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
        graph.draw_figures(canvas);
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
}

fn labels_of(key: &Parameter, most_written: usize) -> Axis {
    Axis::of_labels(key.values.iter().map(shown).collect(), most_written)
}

fn draw_heat(
    [across, up]: [&Parameter; 2],
    cells: &[(&[usize], Statistic)],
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
    graph.draw_figures(canvas);
    let name = canvas
        .text(up.key.as_str(), rect.at_left(-3.6 * TYPE))
        .size(TYPE);
    name.colour(FADED_INK).angle(-std::f32::consts::FRAC_PI_2);

    let [least, most] = extent(cells.iter().filter_map(|(_, it)| it.mean()));
    let size = rect.size() / vec2(across.values.len() as f32, up.values.len() as f32);
    for (places, statistic) in cells {
        let mean = statistic.mean().unwrap_or_default();
        let share = ((mean - least) / (most - least).max(f64::EPSILON)) as f32;
        let centre = graph.point(places[0] as f64, places[1] as f64);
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
