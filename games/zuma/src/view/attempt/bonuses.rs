//! Draws what is worth a shot: a ball with its ice or its power-up, and the coin.

use igroteka_sdk::prelude::*;

use crate::rules::{Ball, Coin};
use crate::view::style;

/// A bonus blinks for its last so many ticks.
const LAST_TICKS: u32 = 3 * TICKS_PER_SECOND;
const BLINK_TICKS: u32 = 20;
const HALO_TICKS: u32 = 180;

fn is_lit(ticks_left: u32) -> bool {
    ticks_left > LAST_TICKS || ease::cycle(ticks_left.into(), BLINK_TICKS) < 0.6
}

pub fn draw_ball(ball: &Ball, at: Vec2, turn: f32, scale: f32, canvas: &mut Canvas) {
    match &ball.power {
        Some(power) => {
            if is_lit(power.ticks_left) {
                let spin = std::f32::consts::TAU * ease::cycle(canvas.ticks(), HALO_TICKS);
                canvas.sprite("halo", at).angle(spin).scale(scale);
            }
            canvas
                .sprite(format!("ball-{}", ball.colour.name()), at)
                .scale(scale);
            canvas.sprite(power.id.asset(), at).scale(scale);
        }
        None => style::draw_ball(canvas, ball.colour, at, turn, scale),
    }
    if ball.is_iced {
        canvas.sprite("ice", at).scale(scale);
    }
}

pub fn draw_coin(coin: &Coin, canvas: &mut Canvas) {
    const ARRIVAL_TICKS: u32 = 16;
    let age = Coin::LIFE.saturating_sub(coin.ticks_left);
    let at = coin.at + Vec2::Y * 3.0 * ease::wave(canvas.ticks(), 60);
    let sprite = canvas
        .sprite("coin", at)
        .scale(ease::pop(ease::progress(age, ARRIVAL_TICKS)));
    sprite.opacity(if is_lit(coin.ticks_left) { 1.0 } else { 0.35 });
}
