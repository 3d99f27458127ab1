//! A tower's card: its name, its figures and what its hit does.

use igroteka_sdk::prelude::*;

use crate::rules::{Grade, TowerKind};
use crate::view::style::{BODY, CREAM, FADED_CREAM, GOLD, GREEN, SMALL, THEME};
use crate::view::wording;

pub const SIZE: Vec2 = vec2(330.0, 140.0);

/// The part that has the name and the figures.
pub const HEAD_HEIGHT: f32 = 78.0;

const NAME_Y: f32 = 20.0;
const MARGIN: f32 = 8.0;
const FIGURES_Y: f32 = 34.0;

/// It fills `rect`, and tells what a hit does if that is taller than the head.
///
/// With `before`, the figures that differ from it are picked out, as an upgrade's.
pub fn draw(
    canvas: &mut Canvas,
    rect: Rect,
    kind: TowerKind,
    level: usize,
    grade: Grade,
    before: Option<Grade>,
) {
    let width = rect.width - 2.0 * MARGIN;
    let first_figure = Rect::new(MARGIN, FIGURES_Y, width / 3.0, HEAD_HEIGHT - FIGURES_Y);
    let name = tr("tower-at-level")
        .with("tower", wording::tower(kind))
        .with("level", level + 1);
    let name = THEME.write(canvas, name, rect.at_top(NAME_Y), BODY + 2.0);
    name.bold().colour(GOLD).fit(width);

    let old = figures(before.unwrap_or(grade));
    for (place, (figure, (.., was))) in figures(grade).into_iter().zip(old).enumerate() {
        let (icon, value) = figure;
        let room = rect.part(first_figure).beside(place, 0.0);
        canvas
            .sprite(format!("icon-{icon}"), room.at_left(12.0))
            .scale(0.72);
        let (left, width) = (room.at_left(26.0), room.width - 26.0);
        let label = THEME.write(
            canvas,
            tr(format!("figure-{icon}")),
            left - Vec2::Y * 10.0,
            SMALL - 2.0,
        );
        label.colour(FADED_CREAM).align(Align::Left).fit(width);
        let colour = if value == was { CREAM } else { GREEN };
        let value = THEME.write(canvas, value, left + Vec2::Y * 8.0, BODY + 1.0);
        value.bold().colour(colour).align(Align::Left).fit(width);
    }
    if rect.height > HEAD_HEIGHT {
        let height = rect.height - HEAD_HEIGHT - MARGIN / 2.0;
        let room = rect.part(Rect::new(MARGIN, HEAD_HEIGHT, width, height));
        let effect = THEME.write(
            canvas,
            wording::effect(kind, grade),
            room.centre(),
            SMALL + 1.0,
        );
        effect.within(room.size());
    }
}

fn figures(grade: Grade) -> [(&'static str, Words); 3] {
    let range = grade.range.map(|range| range.0.to_string().into());
    [
        ("damage", grade.damage.0.to_string().into()),
        ("rate", wording::seconds(grade.reload.0)),
        ("range", range.unwrap_or_else(|| tr("whole-map"))),
    ]
}
