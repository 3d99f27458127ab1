//! A tower's card: its picture, its name, its figures and what its hit does.

use std::cmp::Ordering;

use igroteka_sdk::prelude::*;

use crate::rules::{Grade, Kinds, Model};
use crate::view::looks::TowerLook;
use crate::view::scene::{self, Pose};
use crate::view::style::{BODY, CARD_RADIUS, CREAM, FADED_CREAM, GOLD, GREEN, LAWN, SMALL, THEME};
use crate::view::wording;

pub const SIZE: Vec2 = vec2(424.0, 156.0);

const WORSE: Rgba = Rgba::hex(0xff9a7a);
const PICTURE: Rect = Rect::new(10.0, 10.0, 80.0, SIZE.y - 20.0);
const TEXT_X: f32 = 96.0;
const TEXT_WIDTH: f32 = SIZE.x - TEXT_X - 10.0;
const NAME: Rect = Rect::new(TEXT_X, 8.0, TEXT_WIDTH, 24.0);
const FIGURES: Rect = Rect::new(TEXT_X + 4.0, 34.0, TEXT_WIDTH, 44.0);
const EFFECT: Rect = Rect::new(TEXT_X, 78.0, TEXT_WIDTH, SIZE.y - 84.0);

/// Draws the card. Figures that are better or worse than in `before` are coloured to show it.
pub fn draw(
    canvas: &mut Canvas,
    rect: Rect,
    kinds: &Kinds,
    (model, grade): (Model, Grade),
    before: Option<Grade>,
) {
    THEME.draw_sign(canvas, rect);
    canvas.rounded(rect.part(PICTURE), CARD_RADIUS).fill(LAWN);
    let at = rect.part(PICTURE).centre() + scene::TO_CENTRE_TOWER;
    scene::draw_tower(canvas, &TowerLook::of(kinds, model), at, Pose::AT_REST);
    let name = wording::model(kinds, model);
    let name = THEME.write(canvas, name, rect.part(NAME).centre(), BODY + 2.0);
    name.bold().colour(GOLD).fit(NAME.width);
    draw_figures(canvas, rect.part(FIGURES), grade, before);
    let effect = wording::effect(kinds, model, grade);
    let effect = THEME.write(canvas, effect, rect.part(EFFECT).centre(), SMALL + 1.0);
    effect.within(EFFECT.size());
}

/// Damage, reload and range, side by side.
pub fn draw_figures(canvas: &mut Canvas, row: Rect, grade: Grade, before: Option<Grade>) {
    const INDENT: f32 = 26.0;
    const ICON_X: f32 = 12.0;
    const ICON_SCALE: f32 = 0.72;
    const TO_LABEL: Vec2 = vec2(0.0, -9.0);
    const TO_VALUE: Vec2 = vec2(0.0, 8.0);
    let first = Rect {
        width: row.width / 3.0,
        ..row
    };
    let old = figures(before.unwrap_or(grade));
    for (place, (figure, was)) in figures(grade).into_iter().zip(old).enumerate() {
        let Figure { icon, value, merit } = figure;
        let room = first.beside(place, 0.0);
        let (left, width) = (room.at_left(INDENT), room.width - INDENT);
        (canvas.sprite(format!("icon-{icon}"), room.at_left(ICON_X))).scale(ICON_SCALE);
        let label = tr(format!("figure-{icon}"));
        let label = THEME.write(canvas, label, left + TO_LABEL, SMALL - 2.0);
        label.colour(FADED_CREAM).align(Align::Left).fit(width);
        let colour = match merit.cmp(&was.merit) {
            Ordering::Greater => GREEN,
            Ordering::Equal => CREAM,
            Ordering::Less => WORSE,
        };
        let value = THEME.write(canvas, value, left + TO_VALUE, BODY + 1.0);
        value.bold().colour(colour).align(Align::Left).fit(width);
    }
}

struct Figure {
    icon: &'static str,
    value: Words,
    /// A number for comparing two values of this figure. Higher is better.
    merit: i64,
}

fn figures(grade: Grade) -> [Figure; 3] {
    let (damage, reload, range) = (grade.damage.0, grade.reload.0, grade.range.map(|it| it.0));
    let reach = range.map_or_else(|| tr("whole-map"), |range| range.to_string().into());
    let all = [
        ("damage", damage.to_string().into(), damage.into()),
        ("rate", wording::seconds(reload), -i64::from(reload)),
        ("range", reach, range.map_or(i64::MAX, i64::from)),
    ];
    all.map(|(icon, value, merit)| Figure { icon, value, merit })
}
