//! How a trait is spread over a kind's members now, and how its mean has gone.

use igroteka_sdk::prelude::*;

use crate::graph::{Axis, Graph, Margins, extent};
use crate::rules::{Body, Figure, KindId, Measure, World};
use crate::view::play::history::Span;
use crate::view::play::run::Run;
use crate::view::play::shading::Shading;
use crate::view::style::{self, FADED_INK, INK, TINY};
use crate::wording;

const MOST_BARS: i64 = 12;
const FEWEST_BARS: i64 = 6;
const TYPE: f32 = 12.0;
/// Half a bar's width, as a share of the distance between two bars.
const HALF_BAR: f64 = 0.42;
const BAR_EDGE: f32 = 1.0;
const MEAN_WIDTH: f32 = 2.0;
/// A short run is not stretched over the whole plot.
const FEWEST_TURNS: u64 = 20;
const CAPTION_OFFSET: Vec2 = vec2(2.0, 10.0);
/// The room for the caption and the axes' labels.
const MARGINS: Margins = Margins {
    left: 36.0,
    top: 28.0,
    right: 14.0,
    bottom: 22.0,
};
/// With less height than this there is room only for the histogram.
const LOWEST_WITH_MEAN: f32 = 200.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trait {
    Figure(Figure),
    Health,
    Age,
}

/// Bars of one width, the first of which begins at `least`.
#[derive(Debug, PartialEq)]
struct Histogram {
    least: i64,
    width: i64,
    counts: Vec<usize>,
}

/// The traits in which a kind's members can differ.
pub fn of(world: &World, kind: KindId) -> Vec<Trait> {
    let species = world.book.kind(kind);
    let heritable = species.heredity.keys().copied().map(Trait::Figure);
    let age = (species.life.lifespan > 0).then_some(Trait::Age);
    heritable.chain([Trait::Health]).chain(age).collect()
}

/// Trait `number` of a kind. The number wraps round.
pub fn nth(world: &World, kind: KindId, number: usize) -> Trait {
    let traits = of(world, kind);
    traits[number % traits.len()]
}

/// Draws a kind's [`nth`] trait. The bars are the key to the map's [`Shading`].
pub fn draw(canvas: &mut Canvas, room: Rect, run: &Run, kind: KindId, number: usize) {
    let (world, shown) = (&run.world, nth(&run.world, kind, number));
    let mean = match shown {
        Trait::Figure(figure) if room.height >= LOWEST_WITH_MEAN => {
            Some(Measure::Mean(kind, figure))
        }
        _ => None,
    };
    let height = room.height / if mean.is_some() { 2.0 } else { 1.0 };
    let upper = Rect { height, ..room };

    let members = world.objects.iter().filter(|body| body.kind == kind);
    let histogram = Histogram::of(members.map(|body| shown.value(world, body)));
    let tallest = histogram.counts.iter().max().map_or(0.0, |&it| it as f64);
    let labels = (0..)
        .zip(&histogram.counts)
        .map(|(bar, _)| histogram.least + bar * histogram.width);
    let labels = Vec::from_iter(labels.map(|value| value.to_string()));
    let graph = Graph::new(
        MARGINS.plot_in(upper),
        TYPE,
        |steps| Axis::of_labels(labels, 2 * steps),
        |steps| Axis::over([0.0, tallest.max(steps.max(2) as f64)], steps),
    );
    let caption = tr("traits-now").with("kind", wording::kind(&world.book, kind));
    draw_frame(canvas, upper, &graph, caption.with("trait", shown.name()));
    for (bar, &count) in (0..)
        .map(f64::from)
        .zip(&histogram.counts)
        .filter(|it| *it.1 > 0)
    {
        let (corner, foot) = (
            graph.point(bar - HALF_BAR, count as f64),
            graph.point(bar + HALF_BAR, 0.0),
        );
        let size = (foot - corner).round().max(Vec2::ONE);
        let colour = match shown.shading(kind) {
            Some(shading) => {
                shading.tint(&world.book, histogram.least + bar as i64 * histogram.width)
            }
            None => world.book.kind(kind).colour,
        };
        canvas
            .rect(Rect::new(corner.x.round(), foot.y - size.y, size.x, size.y))
            .fill(colour)
            .outline(BAR_EDGE, FADED_INK);
    }
    if let Some(mean) = mean {
        draw_mean(canvas, upper.below(1, 0.0), run, mean);
    }
}

fn draw_mean(canvas: &mut Canvas, room: Rect, run: &Run, mean: Measure) {
    let (book, samples) = (&run.world.book, run.history.samples(Span::Whole));
    let points = samples
        .iter()
        .filter_map(|it| Some((it.turn as f64, it.value(mean, book)?)));
    let [least, most] = extent(points.clone().map(|(_, mean)| mean));
    let graph = Graph::new(
        MARGINS.plot_in(room),
        TYPE,
        |steps| Axis::over([0.0, run.world.turn.max(FEWEST_TURNS) as f64], steps),
        |steps| Axis::over([least, most.max(least + 1.0)], steps),
    );
    let now = samples.last().and_then(|sample| sample.value(mean, book));
    let now = now.map_or("–".to_owned(), |mean| format!("{mean:.2}"));
    draw_frame(canvas, room, &graph, tr("traits-mean").with("mean", now));
    canvas.line(
        points.map(|(turn, mean)| graph.point(turn, mean)),
        MEAN_WIDTH,
        INK,
    );
}

fn draw_frame(canvas: &mut Canvas, room: Rect, graph: &Graph, caption: Words) {
    let caption = style::write_left(canvas, caption, room.corner() + CAPTION_OFFSET, TINY);
    caption.colour(FADED_INK).fit(room.width);
    graph.draw_grid(canvas);
    graph.draw_labels(canvas);
}

impl Trait {
    pub fn shading(self, kind: KindId) -> Option<Shading> {
        match self {
            Self::Figure(figure) => Some(Shading { kind, figure }),
            Self::Health | Self::Age => None,
        }
    }

    fn name(self) -> Words {
        match self {
            Self::Figure(figure) => wording::figure(figure),
            Self::Health => tr("trait-vitality"),
            Self::Age => tr("trait-age"),
        }
    }

    fn value(self, world: &World, body: &Body) -> i64 {
        match self {
            Self::Figure(figure) => world.figure(body, figure).into(),
            Self::Health => body.health.into(),
            Self::Age => {
                (world.objects.particulars.ages.get(&body.id)).map_or(0, |&age| age.into())
            }
        }
    }
}

impl Histogram {
    /// Sorts values into bars. The first bar is at 0 if that costs no detail, so that the bars hold
    /// still as the values drift.
    fn of(values: impl Iterator<Item = i64> + Clone) -> Self {
        let [least, most] = extent(values.clone().map(|it| it as f64)).map(|it| it as i64);
        let mut widths = (0..11).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
        let fits = |width: &i64| most.div_euclid(*width) - least.div_euclid(*width) < MOST_BARS;
        let width = widths.find(fits).expect("a value has at most ten digits");
        let from_zero = least >= 0 && most / width < MOST_BARS;
        let least = if from_zero {
            0
        } else {
            least.div_euclid(width) * width
        };
        let mut counts = vec![0; ((most - least) / width + 1).max(FEWEST_BARS) as usize];
        values.for_each(|value| counts[((value - least) / width) as usize] += 1);
        Self {
            least,
            width,
            counts,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_value_falls_in_one_bar_of_a_round_width() {
        let bars = |values: &[i64]| {
            let it = Histogram::of(values.iter().copied());
            (it.least, it.width, it.counts)
        };
        assert_eq!(bars(&[2, 3, 3]), (0, 1, vec![0, 0, 1, 2, 0, 0]));
        assert_eq!(
            bars(&[101, 104, 105, 129]),
            (100, 5, vec![2, 1, 0, 0, 0, 1])
        );
        assert_eq!(bars(&[]), (0, 1, vec![0; 6]));
    }
}
