//! The name and the health of each boss on the road, across the top of the field.

use igroteka_sdk::prelude::*;

use super::FIELD;
use crate::rules::Battle;
use crate::view::style::{BODY, INK, RED, THEME, WELL};
use crate::view::wording;

const BAR: Vec2 = vec2(340.0, 22.0);
const BAR_Y: f32 = 18.0;
const RIM: f32 = 2.0;
const RADIUS: f32 = 6.0;
const GAP: f32 = 14.0;
const MOST_BARS: usize = 3;

pub fn draw(battle: &Battle, canvas: &mut Canvas) {
    let bosses = battle.units().iter().filter(|it| it.breed.boss);
    let bosses = Vec::from_iter(bosses.take(MOST_BARS));
    let first_x = (1.0 - bosses.len() as f32) * (BAR.x + GAP) / 2.0;
    let first = Rect::around(FIELD.at_top(BAR_Y) + Vec2::X * first_x, BAR);
    for (place, boss) in bosses.into_iter().enumerate() {
        let bar = first.beside(place, GAP);
        let width = (bar.width * boss.health as f32 / boss.breed.health.0 as f32).ceil();
        (canvas.rounded(bar.inset(-RIM), RADIUS).fill(WELL)).outline(RIM, THEME.accent);
        canvas.rect(Rect { width, ..bar }).fill(RED);
        let name = wording::unit(battle.kinds(), boss.kind);
        let name = THEME.write(canvas, name, bar.centre(), BODY);
        name.bold().outline(RIM, INK).fit(bar.width);
    }
}
