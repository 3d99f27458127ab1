//! What earns points. Only the supply's balls are worth any, so padding the chain earns none.

use serde::{Deserialize, Serialize};

use super::BALL_DIAMETER;

const BALL: u32 = 10;
/// The points that each ball gains for each earlier shot of a streak, and the most shots that count.
const STREAK: u32 = 1;
const LONGEST_STREAK: u32 = 10;
const MOST_GAPS: u32 = 2;
/// The time bonus for each ball of the supply, if a win took no time at all.
const TIME: f32 = 60.0;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Score {
    pub balls: u32,
    /// What combinations, streaks and gaps have added.
    pub skill: u32,
    pub coins: u32,
    pub time: u32,
    /// The bonus for the length of track that was empty at the win.
    pub track: u32,
    /// The shots in a row that have burst balls of the supply.
    pub streak: u32,
}

impl Score {
    pub const COIN: u32 = 250;
    /// The points for each ball's length of empty track.
    pub const EMPTY_PLACE: u32 = 5;

    pub fn total(&self) -> u32 {
        self.balls + self.skill + self.coins + self.time + self.track
    }

    /// Scores a burst of this many balls of the supply, and returns their points.
    pub fn add_burst(&mut self, balls: u32, step: u32, gaps: u32) -> u32 {
        let streak = STREAK * self.streak.saturating_sub(1).min(LONGEST_STREAK);
        let points = balls * (BALL * step + streak) * (1 + gaps.min(MOST_GAPS));
        self.balls += balls * BALL;
        self.skill += points - balls * BALL;
        points
    }

    /// Scores the balls left when the king is beaten. They earn the best streak's rate, so that
    /// delaying the last hit gains nothing.
    pub fn add_leftovers(&mut self, balls: u32) {
        self.balls += balls * (BALL + STREAK * LONGEST_STREAK);
    }

    /// Sets a win's bonuses. The time bonus is half its maximum at `par_seconds`. It falls with
    /// every second, so that a faster win always scores more.
    pub fn add_win(&mut self, supply: u32, par_seconds: f32, seconds: f32, empty_track: f32) {
        let share = par_seconds * par_seconds / (par_seconds * par_seconds + seconds * seconds);
        self.time = (TIME * supply as f32 * share).round() as u32;
        self.track = Self::EMPTY_PLACE * (empty_track / BALL_DIAMETER) as u32;
    }
}
