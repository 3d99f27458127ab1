//! One count against another, in which a cycle of hunter and prey is a loop.

use igroteka_sdk::prelude::*;

use crate::graph::{Axis, Graph, Margins, extent};
use crate::rules::{Measure, Rulebook};
use crate::view::play::history::Sample;
use crate::view::style::{self, ACCENT, CARD, INK};

/// The room for the axes' labels and the kinds' pictures.
const MARGINS: Margins = Margins {
    left: 40.0,
    top: 30.0,
    right: 14.0,
    bottom: 44.0,
};
const TYPE: f32 = 12.0;
const EMBLEM_SCALE: f32 = 0.42;
/// The path is drawn in this many stretches, each darker than the one before.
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
    let path = Vec::from_iter(samples.iter().map(point));
    let length = path.len().div_ceil(STRETCHES).max(1);
    canvas.layer(rect.inset(-2.0), |canvas| {
        for start in (0..path.len()).step_by(length) {
            let stretch = &path[start..path.len().min(start + length + 1)];
            let recency = (start + stretch.len()) as f32 / path.len() as f32;
            canvas.line(
                stretch.iter().copied(),
                1.8,
                CARD.mix(INK, 0.2 + 0.8 * recency),
            );
        }
    });
    if let Some(&now) = path.last() {
        canvas.circle(now, 4.5).fill(ACCENT).outline(1.5, INK);
    }
}
