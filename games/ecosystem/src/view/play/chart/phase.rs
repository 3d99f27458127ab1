//! One count against another, in which a cycle of hunter and prey is a loop.

use igroteka_sdk::prelude::*;

use crate::graph::{Axis, Graph, Margins, extent};
use crate::rules::{Measure, Rulebook};
use crate::view::play::history::Sample;
use crate::view::style::{self, ACCENT, CARD, INK, RULE};

/// The room for the axes' labels and the kinds' pictures.
const MARGINS: Margins = Margins {
    left: 40.0,
    top: 30.0,
    right: 14.0,
    bottom: 44.0,
};
const TYPE: f32 = 12.0;
const EMBLEM_SCALE: f32 = 0.42;
const PATH_WIDTH: f32 = 1.0;
const TREND_WIDTH: f32 = 2.2;
/// The trend is the mean over this many turns on either side.
const TREND_REACH: u64 = 6;
/// The share of ink in the oldest part of the trend.
const PALEST: f32 = 0.3;
const NOW_RADIUS: f32 = 4.5;
const NOW_EDGE: f32 = 1.5;
/// The trend is drawn in this many stretches, each darker than the one before.
const STRETCHES: usize = 8;

/// The default axes: a prey across and its hunter up, or else the first two entries.
pub fn usual_pair(entries: &[Measure], book: &Rulebook) -> Option<[Measure; 2]> {
    let pairs = entries
        .iter()
        .flat_map(|&up| entries.iter().map(move |&across| [across, up]));
    let mut hunts = pairs.filter(|pair| match *pair {
        [Measure::Count(prey), Measure::Count(hunter)] => {
            [prey, hunter].iter().all(|&it| book.kind(it).is_animal()) && book.may_eat(hunter, prey)
        }
        _ => false,
    });
    hunts.next().or(entries.first_chunk().copied())
}

pub fn draw(
    canvas: &mut Canvas,
    room: Rect,
    samples: &[&Sample],
    pair: [Measure; 2],
    book: &Rulebook,
) {
    let rect = MARGINS.plot_in(room);
    let axis = |measure| {
        let [least, most] = extent(samples.iter().map(|it| it.count(measure) as f64));
        // The axis spans at least one unit a step, so that no label is a fraction.
        move |steps: usize| Axis::over([least, most.max(least + steps.max(2) as f64)], steps)
    };
    let graph = Graph::new(rect, TYPE, axis(pair[0]), axis(pair[1]));
    graph.draw_grid(canvas);
    graph.draw_labels(canvas);
    style::emblem(
        canvas,
        book,
        pair[0],
        rect.at_bottom(-MARGINS.bottom + TYPE),
        EMBLEM_SCALE,
    );
    style::emblem(
        canvas,
        book,
        pair[1],
        room.corner() + vec2(MARGINS.left / 2.0, TYPE),
        EMBLEM_SCALE,
    );

    let point = |it: &&Sample| graph.point(it.count(pair[0]) as f64, it.count(pair[1]) as f64);
    let path = Vec::from_iter(samples.iter().map(|it| (it.turn, point(it))));
    let trend = trend(&path);
    let length = trend.len().div_ceil(STRETCHES).max(1);
    canvas.layer(rect.inset(-TREND_WIDTH), |canvas| {
        canvas.line(path.iter().map(|&(_, at)| at), PATH_WIDTH, RULE);
        for start in (0..trend.len()).step_by(length) {
            let stretch = &trend[start..trend.len().min(start + length + 1)];
            let recency = (start + stretch.len()) as f32 / trend.len() as f32;
            let colour = CARD.mix(INK, PALEST.lerp(1.0, recency));
            canvas.line(stretch.iter().copied(), TREND_WIDTH, colour);
        }
    });
    if let Some(&(_, now)) = path.last() {
        canvas
            .circle(now, NOW_RADIUS)
            .fill(ACCENT)
            .outline(NOW_EDGE, INK);
    }
}

/// The running mean of the points of some turns. Litters make the counts jump from turn to turn,
/// which would hide the loop. The mean spans fewer turns near the ends, which so stay in place.
fn trend(path: &[(u64, Vec2)]) -> Vec<Vec2> {
    let (Some(&(first, _)), Some(&(last, _))) = (path.first(), path.last()) else {
        return Vec::new();
    };
    let mean_at = |turn: u64| {
        let reach = TREND_REACH
            .min(turn.abs_diff(first))
            .min(turn.abs_diff(last));
        let near = path
            .iter()
            .filter(|(other, _)| other.abs_diff(turn) <= reach);
        near.clone().map(|&(_, at)| at).sum::<Vec2>() / near.count() as f32
    };
    path.iter().map(|&(turn, _)| mean_at(turn)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_trend_spreads_a_jump_over_the_turns_near_it_and_keeps_the_ends() {
        let heights = |turns: [u64; 3]| {
            let path = turns.into_iter().zip([0.0, 9.0, 3.0].map(|y| vec2(0.0, y)));
            Vec::from_iter(trend(&Vec::from_iter(path)).iter().map(|at| at.y))
        };
        assert_eq!(heights([0, 1, 2]), [0.0, 4.0, 3.0]);
        assert_eq!(heights([0, 50, 100]), [0.0, 9.0, 3.0]);
    }
}
