//! Whether a loaded round is one that play could have left.

use igroteka_sdk::prelude::*;

use super::Round;
use crate::rules::shot::Shot;
use crate::rules::{Ball, King, MOST_COUNTED, is_in_reach};

/// Far beyond either end of the longest track.
const FURTHEST_ALONG: f32 = 1e6;
/// Far more than any combination has.
const MOST_STEPS: u32 = 10_000;

impl Round {
    pub fn is_valid(&self) -> bool {
        let score = &self.score;
        let points = [
            score.balls,
            score.skill,
            score.coins,
            score.time,
            score.track,
        ];
        let mut counts = points
            .into_iter()
            .chain([self.ticks, self.cleared, score.streak]);
        counts.all(|count| count <= MOST_COUNTED)
            && self.are_chains_valid()
            && self.frog.is_valid()
            && self.shots.iter().all(is_valid_shot)
            && self.king.as_ref().is_none_or(King::is_valid)
            && self.coin.as_ref().is_none_or(|it| SCREEN.contains(it.at))
    }

    fn are_chains_valid(&self) -> bool {
        self.conveyors.len() == self.level.tracks().count()
            && (self.conveyors.iter()).all(|it| it.chain.has_ids_left() && is_distance(it.rush))
            && self.balls().all(|(_, ball)| is_valid_ball(ball))
            && is_distance(self.last_burst.1)
    }
}

fn is_valid_ball(ball: &Ball) -> bool {
    let distances = [ball.along, ball.pull, ball.recoil, ball.slide.length()];
    distances.into_iter().all(is_distance) && ball.gap_behind.is_none_or(|it| it <= MOST_STEPS)
}

fn is_valid_shot(shot: &Shot) -> bool {
    is_in_reach(shot.at) && shot.heading.is_finite() && shot.gaps <= MOST_COUNTED
}

fn is_distance(pixels: f32) -> bool {
    pixels.abs() <= FURTHEST_ALONG
}
