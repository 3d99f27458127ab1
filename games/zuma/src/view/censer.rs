//! The censer: the pause screen's way back to the main menu. It swings on its chain and smokes.

use igroteka_sdk::prelude::*;

use super::style::{self, PAPER, YELLOW};

pub const ID: &str = "censer";

const RECT: Rect = Rect::new(90.0, 200.0, 260.0, 350.0);
/// The point, above the screen, from which the censer hangs.
const HOOK: Vec2 = vec2(RECT.centre().x, -20.0);
/// Distances from the hook, down the chain.
const TO_RING: f32 = 268.0;
const TO_CENTRE: f32 = TO_RING + 107.0;
const TO_LID: f32 = TO_CENTRE + 10.0;
const LINK: f32 = 14.0;

const LOWERING_TICKS: u32 = 30;
const SWING_TICKS: u32 = 130;
/// The swing to either side in radians, at rest and under the pointer.
const SWING: (f32, f32) = (0.13, 0.22);

const PUFFS: u64 = 9;
const TICKS_BETWEEN_PUFFS: u64 = 14;
const PUFF_RISE: f32 = 230.0;

pub fn widget() -> Widget {
    Widget::button(ID, RECT, tr("main-menu"))
        .hint(tr("censer-hint"))
        .key(Key::M)
}

/// Where the hook is, and the way that the chain points from it.
fn pose(ticks: u64, feel: Feel) -> (Vec2, Vec2) {
    let lowered = ease::pop(ticks as f32 / LOWERING_TICKS as f32);
    let angle = SWING.0.lerp(SWING.1, feel.hover) * ease::wave(ticks, SWING_TICKS);
    (
        HOOK - Vec2::Y * RECT.bottom() * (1.0 - lowered),
        Vec2::from_angle(angle).perp(),
    )
}

pub fn draw(canvas: &mut Canvas, widget: &Widget, feel: Feel) {
    let (hook, down) = pose(canvas.ticks(), feel);
    let tilt = Vec2::Y.angle_to(down);
    draw_smoke(canvas, feel);
    // Extra links keep the chain's top off the screen while the censer bounces.
    for link in -4..(TO_RING / LINK) as i32 {
        let at = hook + down * (link as f32 + 0.5) * LINK;
        let width = if link % 2 == 0 { 9.0 } else { 2.0 };
        let link = canvas.rounded(Rect::around(at, vec2(width, LINK + 3.0)), LINK);
        link.outline(2.5, YELLOW).angle(tilt);
    }
    canvas.sprite("censer", hook + down * TO_CENTRE).angle(tilt);
    let label = style::write(canvas, widget.label.clone(), RECT.at_bottom(24.0), 24.0);
    label.plate(PAPER.mix(YELLOW, feel.hover)).fit(RECT.width);
}

/// Each puff rises from where the lid was when it left.
fn draw_smoke(canvas: &mut Canvas, feel: Feel) {
    let now = canvas.ticks();
    let latest = now / TICKS_BETWEEN_PUFFS;
    for puff in latest.saturating_sub(PUFFS - 1).max(2)..=latest {
        let born = puff * TICKS_BETWEEN_PUFFS;
        let age = (now - born) as f32 / (PUFFS * TICKS_BETWEEN_PUFFS) as f32;
        let (hook, down) = pose(born, feel);
        let drift = vec2(50.0 * ease::wave(puff * 2, 5), -PUFF_RISE) * age;
        let smoke = canvas.sprite("smoke", hook + down * TO_LID + drift);
        smoke.scale(0.5 + age).opacity(0.85 * (1.0 - age));
    }
}
