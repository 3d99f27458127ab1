//! Draws the counts of some kinds and tallies against the turns.

use igroteka_sdk::libm::log10f;
use igroteka_sdk::prelude::*;

use crate::graph::Margins;
use crate::rules::{Measure, Rulebook};
use crate::view::play::history::Sample;
use crate::view::style::{self, CARD, FADED_INK, RULE, THEME};

/// The room around the lines: for the counts, for the tags, and for the turns.
const MARGINS: Margins = Margins {
    left: 36.0,
    top: 10.0,
    right: 30.0,
    bottom: 22.0,
};
const AXIS_SIZE: f32 = 12.0;
/// The least distance between two lines of the grid.
const GRID_ROOM: f32 = 26.0;
/// A short run is not stretched over the whole plot.
const FEWEST_TURNS: u64 = 20;
/// Counts that differ by more times than this go on a scale of powers of ten.
const WIDEST_EVEN_RANGE: usize = 300;
const LABEL_GAP: f32 = 4.0;
const GRID_PALENESS: f32 = 0.4;
const LEAD_OPACITY: f32 = 0.45;
const LINE_WIDTH: f32 = 2.0;
/// A line leads to its kind's picture, so that colour is not the only cue.
const TAG_SCALE: f32 = 0.353_553_4;
const TAG_WIDTH: f32 = 18.0;
const TAG_SPACING: f32 = 16.0;
const LOWEST_WITH_TAGS: f32 = 8.0 * TAG_SPACING;

/// How a count becomes a height.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Scale {
    Even { step: usize, lines: usize },
    Powers { lines: usize },
}

pub fn draw(
    canvas: &mut Canvas,
    room: Rect,
    samples: &[&Sample],
    measures: &[Measure],
    book: &Rulebook,
) {
    let (Some(first), Some(last)) = (samples.first(), samples.last()) else {
        return;
    };
    let plot = MARGINS.plot_in(room);
    let counts = samples
        .iter()
        .flat_map(|sample| measures.iter().map(|&measure| sample.count(measure)));
    let scale = Scale::for_counts(counts, (plot.height / GRID_ROOM) as usize);
    let span = last.turn.saturating_sub(first.turn).max(FEWEST_TURNS);
    draw_axes(
        canvas,
        plot,
        scale,
        [first.turn, first.turn.saturating_add(span)],
    );

    let point = |sample: &Sample, measure: Measure| {
        let across = sample.turn.saturating_sub(first.turn) as f32 / span as f32;
        vec2(plot.x, plot.bottom())
            + vec2(across, -scale.height(sample.count(measure))) * plot.size()
    };
    canvas.layer(plot.inset(-LINE_WIDTH), |canvas| {
        for &measure in measures.iter().rev() {
            canvas.line(
                samples.iter().map(|sample| point(sample, measure)),
                LINE_WIDTH,
                measure.colour(book),
            );
        }
    });

    if room.height < LOWEST_WITH_TAGS {
        return;
    }
    let mut alive = Vec::from_iter(
        measures
            .iter()
            .copied()
            .filter(|&measure| last.count(measure) > 0),
    );
    alive.sort_by_key(|&measure| std::cmp::Reverse(last.count(measure)));
    alive.truncate((room.height / TAG_SPACING) as usize);
    let wanted = Vec::from_iter(alive.iter().map(|&measure| point(last, measure).y));
    let limits = [
        room.y + TAG_SPACING / 2.0,
        room.bottom() - TAG_SPACING / 2.0,
    ];
    for (measure, y) in alive.into_iter().zip(spread(&wanted, limits)) {
        let end = point(last, measure);
        let tag = vec2(room.right() - TAG_WIDTH / 2.0, y);
        let lead = [
            end,
            vec2(plot.right(), end.y),
            tag - Vec2::X * TAG_WIDTH / 2.0,
        ];
        canvas.line(lead, 1.0, measure.colour(book).faded(LEAD_OPACITY));
        style::emblem(canvas, book, measure, tag, TAG_SCALE);
    }
}

/// Spreads the tags' heights: in the same order, a tag apart and within the limits, and as near to
/// the `wanted` heights as that allows.
fn spread(wanted: &[f32], [top, bottom]: [f32; 2]) -> Vec<f32> {
    // Isotonic regression: with the spacing subtracted, the heights must not decrease. Neighbours
    // that would are pooled at their mean.
    let mut runs: Vec<(f32, usize)> = Vec::new();
    for (place, y) in wanted.iter().enumerate() {
        let (mut sum, mut count) = (y - place as f32 * TAG_SPACING, 1);
        while let Some((before, length)) =
            runs.pop_if(|(before, length)| *before / *length as f32 > sum / count as f32)
        {
            (sum, count) = (sum + before, count + length);
        }
        runs.push((sum, count));
    }
    let lowest = bottom - (wanted.len() as f32 - 1.0) * TAG_SPACING;
    let bases = runs
        .into_iter()
        .flat_map(|(sum, count)| vec![(sum / count as f32).min(lowest).max(top); count]);
    bases
        .enumerate()
        .map(|(place, base)| base + place as f32 * TAG_SPACING)
        .collect()
}

fn draw_axes(canvas: &mut Canvas, plot: Rect, scale: Scale, turns: [u64; 2]) {
    let counts = scale.grid();
    let in_thousands = counts
        .iter()
        .all(|&it| it < 1000 || it.is_multiple_of(1000));
    let stride = (counts.len() as f32 * AXIS_SIZE / plot.height).ceil() as usize;
    for count in counts.into_iter().step_by(stride.max(1)) {
        let y = (plot.bottom() - plot.height * scale.height(count)).round();
        canvas
            .rect(Rect::new(plot.x, y, plot.width, 1.0))
            .fill(RULE.mix(CARD, GRID_PALENESS));
        let label = match count {
            1000.. if in_thousands => tr("thousands").with("count", count / 1000),
            _ => count.to_string().into(),
        };
        let label = THEME.write(canvas, label, vec2(plot.x - LABEL_GAP, y), AXIS_SIZE);
        label
            .align(Align::Right)
            .colour(FADED_INK)
            .fit(MARGINS.left);
    }
    for (turn, x, align) in [
        (turns[0], plot.x, Align::Left),
        (turns[1], plot.right(), Align::Right),
    ] {
        let label = THEME.write(
            canvas,
            tr("axis-turn").with("turn", turn),
            vec2(x, plot.bottom() + AXIS_SIZE),
            AXIS_SIZE,
        );
        label.align(align).colour(FADED_INK);
    }
    if let Scale::Powers { .. } = scale {
        let note = THEME.write(
            canvas,
            tr("axis-powers"),
            plot.at_bottom(-AXIS_SIZE),
            AXIS_SIZE,
        );
        note.colour(FADED_INK).fit(plot.width / 3.0);
    }
}

impl Scale {
    /// The tightest scale that holds the counts, with round numbers on at most `most_lines` lines
    /// above 0.
    fn for_counts(counts: impl Iterator<Item = usize>, most_lines: usize) -> Self {
        let present = counts.filter(|&count| count > 0);
        let (least, most) = present.fold((usize::MAX, 1), |(least, most), count| {
            (count.min(least), count.max(most))
        });
        if most / least > WIDEST_EVEN_RANGE {
            return Self::Powers {
                lines: (most - 1).ilog10() as usize + 2,
            };
        }
        let mut steps =
            (0..10).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
        let step = steps
            .find(|step| most.div_ceil(*step) <= most_lines)
            .unwrap_or(most);
        Self::Even {
            step,
            lines: most.div_ceil(step),
        }
    }

    /// A count's height, from 0 to 1. On the scale of powers, a count of 0 is one line below a
    /// count of 1.
    fn height(self, count: usize) -> f32 {
        match self {
            Self::Even { step, lines } => count as f32 / (step as f32 * lines as f32),
            Self::Powers { .. } if count == 0 => 0.0,
            Self::Powers { lines } => (1.0 + log10f(count as f32)) / lines as f32,
        }
    }

    fn grid(self) -> Vec<usize> {
        match self {
            Self::Even { step, lines } => {
                (0..=lines).map(|line| step.saturating_mul(line)).collect()
            }
            Self::Powers { lines } => (0..=lines as u32)
                .map(|line| 10_usize.saturating_pow(line) / 10)
                .collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_grid_has_round_figures_and_goes_by_tens_when_the_counts_are_far_apart() {
        let grid = |counts: &[usize]| Scale::for_counts(counts.iter().copied(), 5).grid();
        assert_eq!(grid(&[0, 3, 41]), [0, 10, 20, 30, 40, 50]);
        assert_eq!(grid(&[7000, 14_000]), [0, 5000, 10_000, 15_000]);
        assert_eq!(grid(&[2, 1000]), [0, 1, 10, 100, 1000]);
        assert_eq!(grid(&[]), [0, 1]);
    }

    #[test]
    fn tags_that_would_overlap_part_evenly_and_the_rest_stay_by_their_lines() {
        assert_eq!(
            spread(&[10.0, 100.0, 100.0], [0.0, 200.0]),
            [10.0, 92.0, 108.0]
        );
        assert_eq!(spread(&[200.0, 200.0], [0.0, 200.0]), [184.0, 200.0]);
    }
}
