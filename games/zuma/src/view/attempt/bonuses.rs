//! Draws a ball with its ice or its power-up, the active effects, and the coin.

use igroteka_sdk::prelude::*;

use super::monsters;
use crate::rules::{BALL_DIAMETER, Ball, Coin, Round};
use crate::view::style::{self, INK, PAPER, SKY, THEME};

/// A power-up or a coin blinks for this many ticks before it disappears.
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

/// While a power-up changes the speed, draws its badge ahead of each chain and a glow round the screen.
pub fn draw_pace(round: &Round, canvas: &mut Canvas) {
    const AHEAD: f32 = 1.3 * BALL_DIAMETER;
    let Some(boost) = round.pace() else {
        return;
    };
    monsters::draw_glow(Rgba::hex(0x2fc4f0), 1.0, canvas);
    for (track, balls) in round.chains() {
        if let Some(foremost) = balls.last().filter(|it| it.along >= 0.0) {
            let at = track.point(foremost.along + AHEAD);
            canvas.circle(at, 30.0).fill(SKY).outline(3.0, INK);
            canvas.sprite(boost.power.asset(), at).scale(1.6);
        }
    }
}

/// Draws each active effect's badge beside the frog, on a tile that empties as its time runs out.
pub fn draw_timers(round: &Round, canvas: &mut Canvas) {
    const TILE: Vec2 = Vec2::splat(42.0);
    const FROM_FROG: [Vec2; 2] = [vec2(-72.0, 62.0), vec2(72.0, 62.0)];
    for (boost, offset) in round.boosts().zip(FROM_FROG) {
        let tile = SCREEN.hold(Rect::around(round.frog().at + offset, TILE));
        let left = ease::progress(boost.ticks_left, boost.lasts.max(1));
        canvas.rounded(tile, THEME.radius).fill(PAPER);
        style::draw_up_to(canvas, tile, left, |canvas| {
            canvas.rounded(tile, THEME.radius).fill(SKY);
        });
        canvas.rounded(tile, THEME.radius).outline(3.0, INK);
        canvas.sprite(boost.power.asset(), tile.centre());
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
