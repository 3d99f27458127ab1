//! Draws the field of play: the chain on its track, the shots, the aiming guide and the warning.

use std::f32::consts::TAU;

use igroteka_sdk::prelude::*;

use super::{Play, frog};
use crate::rules::{BALL_DIAMETER, Outcome, Round, Span};
use crate::view::scenery;
use crate::view::style::{self, INK, PAPER, RED};

/// A mark turns once in this distance: slower than true rolling, so that it stays readable.
const ROLL_LENGTH: f32 = 5.0 * BALL_DIAMETER;
const PORTAL_TICKS: u32 = 240;
/// At the start the balls swell into view one after another, this far along the track a tick.
const ARRIVAL_SPEED: f32 = 45.0;
const ARRIVAL_TICKS: f32 = 12.0;
/// After a loss the chain pours into the hole, gaining this many pixels a tick in each tick.
const DRAIN_ACCELERATION: f32 = 0.7;

const GUIDE_SPACING: f32 = 26.0;
const GUIDE_DOT: f32 = 4.5;
/// How far the guide reaches when nothing is in its way.
const GUIDE_LENGTH: f32 = 420.0;

const WARNING_LENGTH: f32 = 330.0;
const WARNING_TICKS: u32 = 40;

pub fn draw(play: &Play, canvas: &mut Canvas) {
    let (round, level) = (&play.round, play.round.level());
    let end = level.track.point(level.track.length());
    canvas.layer(SCREEN, |canvas| scenery::draw_ground(canvas, level));
    draw_warning(round, canvas);
    canvas.sprite(
        if round.danger() > 0.0 {
            "hole-open"
        } else {
            "hole"
        },
        end,
    );

    draw_chain(play, canvas, Deck::Ground);
    scenery::draw_covers(canvas, level);
    draw_chain(play, canvas, Deck::Bridge);
    scenery::draw_portals(
        canvas,
        &level.track,
        TAU * ease::cycle(canvas.ticks(), PORTAL_TICKS),
    );

    if round.outcome().is_none() {
        draw_guide(round, canvas);
        if round.danger() > 0.0 {
            let hop = 8.0 * ease::wave(canvas.ticks(), WARNING_TICKS).abs();
            canvas
                .sprite("warning", end - Vec2::Y * (78.0 + hop))
                .opacity((8.0 * round.danger()).min(1.0));
        }
    }
    for shot in round.shots() {
        draw_trail(canvas, shot.at, shot.heading, style::paint(shot.colour));
        style::draw_ball(
            canvas,
            shot.colour,
            shot.at,
            shot.at.element_sum() / BALL_DIAMETER,
            1.0,
        );
    }
    frog::draw(round, &play.gesture, canvas);
}

#[derive(PartialEq)]
enum Deck {
    Ground,
    Bridge,
}

fn draw_chain(play: &Play, canvas: &mut Canvas, deck: Deck) {
    let track = &play.round.level().track;
    let lost_for = match (&play.ending, play.round.outcome()) {
        (Some(ending), Some(Outcome::Lost)) => ending.age() as f32,
        _ => 0.0,
    };
    let drained = DRAIN_ACCELERATION * lost_for * lost_for / 2.0;
    for ball in play.round.balls() {
        let mut ball = ball.clone();
        ball.along += drained;
        if track.is_raised(ball.along) == (deck == Deck::Bridge) {
            let arrived = ease::pop((play.age as f32 - ball.along / ARRIVAL_SPEED) / ARRIVAL_TICKS);
            let swallowed = ((ball.along - track.length()) / BALL_DIAMETER + 0.5).clamp(0.0, 1.0);
            let turn = TAU * ball.along / ROLL_LENGTH;
            style::draw_ball(
                canvas,
                ball.colour,
                ball.position(track),
                turn,
                arrived * (1.0 - swallowed),
            );
        }
    }
}

/// Dots in the ball's colour, up to a ring where it would touch the chain.
fn draw_guide(round: &Round, canvas: &mut Canvas) {
    let shot = round.frog().next_shot();
    let (colour, range) = (style::paint(shot.colour), round.range());
    let length = range.map_or(GUIDE_LENGTH, |range| range - BALL_DIAMETER / 2.0);
    for dot in 2..=(length / GUIDE_SPACING) as u32 {
        let distance = dot as f32 * GUIDE_SPACING;
        let opacity = if range.is_some() {
            0.9
        } else {
            1.0 - distance / GUIDE_LENGTH
        };
        let at = shot.at + shot.heading * distance;
        // Edged both light and dark, it shows on snow and in space alike.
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

/// Red lights run along the last stretch of the track.
fn draw_warning(round: &Round, canvas: &mut Canvas) {
    let (track, danger) = (&round.level().track, round.danger());
    if danger == 0.0 || round.outcome().is_some() {
        return;
    }
    let stretch = Span((track.length() - WARNING_LENGTH).max(0.0), track.length());
    for (light, along) in stretch.steps(GUIDE_SPACING).enumerate() {
        let lag = u64::from(WARNING_TICKS) * 10 - 4 * light as u64;
        let pulse = 0.6 + 0.4 * ease::wave(canvas.ticks() + lag, WARNING_TICKS);
        canvas
            .circle(track.point(along), 10.0)
            .fill(RED)
            .opacity(pulse * (4.0 * danger).min(1.0));
    }
}
