//! Draws the field of play: the chains on their tracks, the shots and the aiming guide.

use std::f32::consts::TAU;

use igroteka_sdk::prelude::*;

use super::{Attempt, bonuses, frog, monsters};
use crate::rules::{BALL_DIAMETER, Mode, Outcome, Round};
use crate::view::scenery;
use crate::view::style::{self, INK, PAPER};

/// A ball's mark turns once in this distance: slower than true rolling, so that it stays readable.
const ROLL_LENGTH: f32 = 5.0 * BALL_DIAMETER;
const PORTAL_TICKS: u32 = 240;
/// A classic round reveals its balls in a wave that travels this far along the track each tick.
const ARRIVAL_SPEED: f32 = 45.0;
const ARRIVAL_TICKS: f32 = 12.0;
/// How far the balls rattle before an eruption.
const RATTLE: f32 = 2.5;

const GUIDE_SPACING: f32 = 26.0;
const GUIDE_DOT: f32 = 4.5;
/// How far the guide reaches when nothing is in its way.
const GUIDE_LENGTH: f32 = 420.0;

pub fn draw(attempt: &Attempt, canvas: &mut Canvas) {
    let (round, level) = (&attempt.round, attempt.round.level());
    canvas.layer(SCREEN, |canvas| scenery::draw_ground(canvas, level));
    monsters::draw_monsters(round, canvas);
    monsters::draw_king(round, canvas);

    draw_chains(attempt, canvas, Deck::Ground);
    scenery::draw_covers(canvas, level);
    draw_chains(attempt, canvas, Deck::Bridge);
    let turn = TAU * ease::cycle(canvas.ticks(), PORTAL_TICKS);
    scenery::draw_portals(canvas, level, turn);

    monsters::draw_alarm(round, canvas);
    if round.outcome().is_none() {
        (round.coin().into_iter()).for_each(|coin| bonuses::draw_coin(coin, canvas));
        bonuses::draw_pace(round, canvas);
        draw_guide(round, canvas);
    }
    for shot in round.shots() {
        draw_trail(
            canvas,
            shot.at,
            shot.heading,
            style::ball_colour(shot.colour),
        );
        let turn = shot.at.element_sum() / BALL_DIAMETER;
        style::draw_ball(canvas, shot.colour, shot.at, turn, 1.0);
    }
    frog::draw(round, &attempt.gesture, canvas);
    if round.outcome().is_none() {
        bonuses::draw_timers(round, canvas);
    }
}

#[derive(PartialEq)]
enum Deck {
    Ground,
    Bridge,
}

fn draw_chains(attempt: &Attempt, canvas: &mut Canvas, deck: Deck) {
    let round = &attempt.round;
    // After a loss the chain pours into the monster, ever faster.
    let drained = match (&attempt.ending, round.outcome()) {
        (Some(ending), Some(Outcome::Lost)) => ending.interlude_progress().powi(2),
        _ => 0.0,
    };
    let rattle =
        RATTLE * f32::from(round.ticks_to_eruption().is_some() && round.outcome().is_none());
    // A power-up's halo goes over its neighbours.
    let (charged, plain): (Vec<_>, Vec<_>) = round.balls().partition(|(_, it)| it.power.is_some());
    for (track, ball) in plain.into_iter().chain(charged) {
        let mut ball = ball.clone();
        ball.along += drained * (track.length() + BALL_DIAMETER - ball.along.min(0.0));
        let arrived = match round.mode() {
            Mode::Classic => {
                ease::pop((attempt.age as f32 - ball.along / ARRIVAL_SPEED) / ARRIVAL_TICKS)
            }
            Mode::Adventure(_) | Mode::Endless => {
                (1.0 + 2.0 * ball.along / BALL_DIAMETER).clamp(0.0, 1.0)
            }
        };
        let swallowed = ((ball.along - track.length()) / BALL_DIAMETER + 0.5).clamp(0.0, 1.0);
        let scale = arrived * (1.0 - swallowed);
        if scale > 0.0 && track.is_raised(ball.along) == (deck == Deck::Bridge) {
            let shake = Vec2::Y * rattle * ease::wave(canvas.ticks() + u64::from(ball.id), 5);
            let turn = TAU * ball.along / ROLL_LENGTH;
            bonuses::draw_ball(&ball, ball.position(track) + shake, turn, scale, canvas);
        }
    }
}

/// Draws the aiming guide: dots up to a ring where the shot would land, or a beam with accuracy.
fn draw_guide(round: &Round, canvas: &mut Canvas) {
    let shot = round.frog().next_shot();
    let (colour, range) = (style::ball_colour(shot.colour), round.range());
    let length = range.map_or(GUIDE_LENGTH, |range| range - BALL_DIAMETER / 2.0);
    if round.is_accurate() {
        let beam = [
            shot.at,
            shot.at + shot.heading * range.unwrap_or(SCREEN.width),
        ];
        canvas.line(beam, 4.0 * GUIDE_DOT, colour.faded(0.55));
        canvas.line(beam, GUIDE_DOT, PAPER);
    }
    for dot in (2..=(length / GUIDE_SPACING) as u32).filter(|_| !round.is_accurate()) {
        let distance = dot as f32 * GUIDE_SPACING;
        let opacity = if range.is_some() {
            0.9
        } else {
            1.0 - distance / GUIDE_LENGTH
        };
        let at = shot.at + shot.heading * distance;
        // A light and a dark edge keep the dot visible on any background.
        canvas
            .circle(at, GUIDE_DOT + 2.5)
            .fill(PAPER)
            .opacity(opacity);
        canvas
            .circle(at, GUIDE_DOT)
            .fill(colour)
            .outline(1.5, INK)
            .opacity(opacity);
    }
    if let Some(range) = range {
        let ring = canvas.circle(shot.at + shot.heading * range, BALL_DIAMETER / 2.0 - 2.0);
        ring.fill(colour.faded(0.5)).outline(3.0, PAPER);
    }
}

fn draw_trail(canvas: &mut Canvas, at: Vec2, heading: Vec2, colour: Rgba) {
    for (behind, radius) in [(26.0, 13.0), (46.0, 9.0), (62.0, 5.0)] {
        canvas
            .circle(at - heading * behind, radius)
            .fill(colour)
            .opacity(radius / 20.0);
    }
}
