//! A tower's card: its name, its figures and what its hit does.

use igroteka_sdk::prelude::*;

use crate::rules::{Grade, TowerKind};
use crate::view::style::{BODY, CREAM, FADED_CREAM, GOLD, GREEN, SMALL, THEME};
use crate::view::wording;

pub const SIZE: Vec2 = vec2(330.0, 156.0);

const NAME_Y: f32 = 24.0;
const FIRST_FIGURE: Rect = Rect::new(12.0, 42.0, 102.0, 46.0);
const EFFECT: Rect = Rect::new(14.0, 92.0, 302.0, 56.0);

/// With `before`, the figures that differ from it are picked out, as an upgrade's.
pub fn draw(
    canvas: &mut Canvas,
    rect: Rect,
    kind: TowerKind,
    level: usize,
    grade: Grade,
    before: Option<Grade>,
) {
    let name = tr("tower-at-level")
        .with("tower", wording::tower(kind))
        .with("level", level + 1);
    let name = THEME.write(canvas, name, rect.at_top(NAME_Y), BODY + 3.0);
    name.bold().colour(GOLD).fit(EFFECT.width);

    let old = figures(before.unwrap_or(grade));
    for (place, (figure, (.., was))) in figures(grade).into_iter().zip(old).enumerate() {
        let (icon, value) = figure;
        let room = rect.part(FIRST_FIGURE).beside(place, 0.0);
        canvas
            .sprite(format!("icon-{icon}"), room.at_left(15.0))
            .scale(0.84);
        let (left, width) = (room.at_left(33.0), room.width - 35.0);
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
    let effect = THEME.write(
        canvas,
        wording::effect(kind, grade),
        rect.part(EFFECT).centre(),
        SMALL + 1.0,
    );
    effect.within(EFFECT.size());
}

fn figures(grade: Grade) -> [(&'static str, Words); 3] {
    let range = grade.range.map(|range| range.0.to_string().into());
    [
        ("damage", grade.damage.0.to_string().into()),
        ("rate", wording::seconds(grade.reload.0)),
        ("range", range.unwrap_or_else(|| tr("whole-map"))),
    ]
}
