//! What a shot is worth to a bot. A plain burst of three is worth about 15.

use std::ops::Range;

use super::sight::SeenBall;
use super::style::Intent;
use crate::rules::Colour;

const BURST: f32 = 9.0;
const EACH_BALL: f32 = 3.0;
const PAIR: f32 = 3.0;
const LITTER: f32 = -5.0;
const SPLIT_RUN: f32 = -4.0;
/// A shot that leaves the screen gets rid of a ball, and does no harm.
pub const MISS: f32 = -1.0;
pub const KING: f32 = 50.0;
/// The bonus for a burst that uncovers the king.
pub const OPENING: f32 = 6.0;
/// The bonus for a burst at the end of the track when the danger is greatest.
pub const RESCUE: f32 = 20.0;
/// What each second of turning and clicking costs.
pub const SECOND: f32 = 10.0;
/// A shot that is worth less than this bursts nothing.
pub const LEAST_BURST: f32 = 5.0;

// These count in proportion to the bot's `bonus_weight`.
const COMBINATION: f32 = 14.0;
const MATCHING_ENDS: f32 = 5.0;
const POWER: f32 = 12.0;
pub const GAP: f32 = 6.0;
pub const COIN: f32 = 22.0;

/// The touching balls of one colour around a ball.
pub fn run_around(balls: &[SeenBall], index: usize) -> Range<usize> {
    let is_linked =
        |it: usize| balls[it].touches_behind && balls[it].colour == balls[it - 1].colour;
    let mut run = index..index + 1;
    while is_linked(run.start) {
        run.start -= 1;
    }
    while run.end < balls.len() && is_linked(run.end) {
        run.end += 1;
    }
    run
}

/// Where a shot enters: beside the ball that it struck, and perhaps touching another.
#[derive(Clone, Copy, PartialEq)]
pub struct Slot {
    pub struck: usize,
    pub other: Option<usize>,
}

impl Slot {
    pub fn new(balls: &[SeenBall], struck: usize, is_ahead: bool) -> Self {
        let other = match is_ahead {
            true => (balls.get(struck + 1).filter(|it| it.touches_behind)).map(|_| struck + 1),
            false => balls[struck].touches_behind.then(|| struck - 1),
        };
        Self { struck, other }
    }

    /// The run that a shot of this colour would join.
    pub fn run(self, balls: &[SeenBall], colour: Colour) -> Option<Range<usize>> {
        let is_match = |&index: &usize| balls[index].colour == colour;
        let index = Some(self.struck)
            .filter(is_match)
            .or(self.other.filter(is_match))?;
        Some(run_around(balls, index))
    }

    /// The worth of a shot here that joins no run.
    pub fn litter(self, balls: &[SeenBall], intent: Intent) -> f32 {
        let splits = (self.other).is_some_and(|it| balls[it].colour == balls[self.struck].colour);
        let worth = match intent {
            Intent::Litter => BURST,
            Intent::Clear | Intent::BuildPairs => LITTER,
        };
        worth + if splits { SPLIT_RUN } else { 0.0 }
    }
}

/// The worth of adding a ball to a run. `bonus` counts only if the run bursts.
pub fn of_joining(
    balls: &[SeenBall],
    run: Range<usize>,
    intent: Intent,
    bonus_weight: f32,
    bonus: f32,
) -> f32 {
    match (intent, run.len()) {
        (Intent::Clear, 1) => PAIR,
        (Intent::Clear, _) => of_burst(balls, run, bonus_weight) + bonus,
        (Intent::BuildPairs, 1) => BURST + bonus_weight * of_closing(balls, run),
        (Intent::BuildPairs | Intent::Litter, _) => LITTER,
    }
}

fn of_burst(balls: &[SeenBall], run: Range<usize>, bonus_weight: f32) -> f32 {
    let of_ball = |ball: &SeenBall| match (ball.is_iced, ball.has_power) {
        (true, _) => EACH_BALL / 2.0,
        (false, true) => EACH_BALL + bonus_weight * POWER,
        (false, false) => EACH_BALL,
    };
    BURST
        + balls[run.clone()].iter().map(of_ball).sum::<f32>()
        + bonus_weight * of_closing(balls, run)
}

/// The worth of what follows when a run bursts and its gap closes.
fn of_closing(balls: &[SeenBall], run: Range<usize>) -> f32 {
    if run.start == 0 || run.end == balls.len() || balls[run.clone()].iter().any(|it| it.is_iced) {
        return 0.0;
    }
    let (behind, ahead) = (&balls[run.start - 1], &balls[run.end]);
    if (behind.track, behind.colour) != (ahead.track, ahead.colour) {
        return 0.0;
    }
    match run_around(balls, run.start - 1).len() + run_around(balls, run.end).len() {
        2 => MATCHING_ENDS,
        _ => COMBINATION,
    }
}
