//! Draws the monsters, the king, and the signs of danger.

use igroteka_sdk::prelude::*;

use super::top_bar;
use crate::rules::{King, Outcome, Round, Span, Track};
use crate::view::style::{LAVA, PAPER, RED, SKY};

/// A monster opens its eyes this many seconds before the chain would arrive.
const STIRRING_SECONDS: f32 = 24.0;
/// From this danger on, the monster is drawn wild and trembling.
const WILD: f32 = 0.45;
const SNORE_TICKS: u32 = 150;

const LIGHTS_LENGTH: f32 = 330.0;
const LIGHTS_SPACING: f32 = 26.0;
const PULSE_TICKS: u32 = 40;
/// The width and the number of the bands of the glow round the screen, each fainter than the last.
const GLOW: (f32, u32) = (7.0, 3);

/// Draws each track's monster and warning lights. They go under the balls.
pub fn draw_monsters(round: &Round, canvas: &mut Canvas) {
    for (index, track) in round.level().tracks().enumerate() {
        let (danger, ticks) = (round.danger_on(index), canvas.ticks());
        if round.outcome().is_none() {
            draw_lights(track, danger, canvas);
        }
        if danger >= WILD {
            let tremble = vec2(ease::wave(ticks, 7), ease::wave(ticks, 11)) * 3.0 * danger;
            canvas.sprite("hole-wild", track.end() + tremble);
        } else if danger > 0.0 {
            canvas.sprite("hole-open", track.end());
        } else if round.nearness_on(index, STIRRING_SECONDS) > 0.0 {
            canvas.sprite("hole", track.end());
        } else {
            canvas.sprite("hole-asleep", track.end());
            for puff in [0, SNORE_TICKS / 2] {
                let way = ease::cycle(ticks + u64::from(puff), SNORE_TICKS);
                let at = track.end() + vec2(34.0, -34.0) + vec2(22.0, -34.0) * way;
                canvas.sprite("snore", at).opacity(4.0 * way * (1.0 - way));
            }
        }
    }
}

/// Red lights run along the last stretch of the track.
fn draw_lights(track: &Track, danger: f32, canvas: &mut Canvas) {
    let stretch = Span((track.length() - LIGHTS_LENGTH).max(0.0), track.length());
    let lights = stretch.steps(LIGHTS_SPACING).filter(|_| danger > 0.0);
    for (light, along) in lights.enumerate() {
        let lag = u64::from(PULSE_TICKS) * 10 - 4 * light as u64;
        let pulse = 0.6 + 0.4 * ease::wave(canvas.ticks() + lag, PULSE_TICKS);
        let light = canvas.circle(track.point(along), 10.0).fill(RED);
        light.opacity(pulse * (4.0 * danger).min(1.0));
    }
}

/// Draws, over the balls, a warning sign by each monster in danger and a glow round the screen.
pub fn draw_alarm(round: &Round, canvas: &mut Canvas) {
    const OVER_MONSTER: f32 = 84.0;
    if round.outcome().is_some() {
        return;
    }
    let pulse = ease::wave(canvas.ticks(), PULSE_TICKS);
    for (index, track) in round.level().tracks().enumerate() {
        let (danger, hop) = (round.danger_on(index), 8.0 * pulse.abs());
        if danger == 0.0 {
            continue;
        }
        let has_room = track.end().y > top_bar::AREA.bottom() + 1.3 * OVER_MONSTER;
        let way = if has_room { Vec2::NEG_Y } else { Vec2::Y };
        let sign = canvas.sprite("warning", track.end() + way * (OVER_MONSTER + hop));
        sign.opacity((8.0 * danger).min(1.0));
    }
    match round.ticks_to_eruption() {
        Some(_) => draw_glow(LAVA, 1.0, canvas),
        None => draw_glow(RED, (3.0 * round.danger()).min(1.0), canvas),
    }
}

/// Lights up the screen's edge.
pub fn draw_glow(colour: Rgba, strength: f32, canvas: &mut Canvas) {
    let strength = strength * (0.7 + 0.3 * ease::wave(canvas.ticks(), PULSE_TICKS));
    for band in (0..GLOW.1).filter(|_| strength > 0.0) {
        let (frame, width) = (SCREEN.inset(GLOW.0 * band as f32), GLOW.0);
        // The top bar hides the fourth side. Thin rectangles cost far less than a whole outline.
        let sides = [
            Rect { width, ..frame },
            Rect {
                x: frame.right() - width,
                width,
                ..frame
            },
            Rect::new(
                frame.x + width,
                frame.bottom() - width,
                frame.width - 2.0 * width,
                width,
            ),
        ];
        for side in sides {
            canvas
                .rect(side)
                .fill(colour)
                .opacity(strength / (1 + band) as f32);
        }
    }
}

pub fn draw_king(round: &Round, canvas: &mut Canvas) {
    /// The king looks hurt for this many ticks after a hit.
    const HURT_TICKS: u32 = 40;
    let Some(king) = round.king() else {
        return;
    };
    let at = king.at() + Vec2::Y * 4.0 * ease::wave(canvas.ticks(), 50);
    let face = match king.dazed {
        _ if round.outcome() == Some(Outcome::Won) => "king-beaten",
        dazed if king.hits > 0 && dazed + HURT_TICKS > King::DAZE_TICKS => "king-hurt",
        _ => "king",
    };
    canvas.sprite(face, at);
    if king.dazed > 0 && round.outcome().is_none() {
        draw_bubble(at, king.dazed, canvas);
    }
    draw_hearts(king, at, canvas);
}

/// Draws the king's hearts in a row under his feet.
fn draw_hearts(king: &King, at: Vec2, canvas: &mut Canvas) {
    const PITCH: f32 = 22.0;
    let first = at
        + vec2(
            -PITCH * (king.hearts as f32 - 1.0) / 2.0,
            King::RADIUS + 10.0,
        );
    for heart in (0..king.hearts).rev() {
        let is_left = heart + king.hits < king.hearts;
        let at = first + Vec2::X * PITCH * heart as f32;
        canvas.sprite(if is_left { "heart" } else { "heart-lost" }, at);
    }
}

/// Draws the shield of a dazed king. It flickers in its last second.
fn draw_bubble(at: Vec2, ticks_left: u32, canvas: &mut Canvas) {
    if ticks_left > TICKS_PER_SECOND || ease::cycle(ticks_left.into(), 12) < 0.5 {
        let bubble = canvas.circle(at, King::RADIUS + 18.0);
        bubble.fill(SKY.faded(0.4)).outline(3.0, PAPER);
    }
}
