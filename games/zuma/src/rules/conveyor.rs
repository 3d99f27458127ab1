//! What moves on one track: its chain, its supply, and any rush (a fast slide forwards).

use igroteka_sdk::prelude::*;

use super::chain::Chain;
use super::supply::Supply;
use super::{BALL_DIAMETER, Ball, Track};

/// The share of the remaining rush that is covered in a tick, and the least and top speed in pixels
/// a tick.
const RUSH_SHARE: f32 = 0.04;
const RUSH_SPEED: (f32, f32) = (1.0, 8.0);
/// Speed limits in pixels a tick, so that no ball seems to jump when several effects move it.
const FASTEST_BALL: f32 = 18.0;
const FASTEST_REVERSE: f32 = 5.0;
/// Whatever the level's `lead`, a rush brings at least this many balls and fills at most this share
/// of the track.
const SHORTEST_RUSH: u32 = 6;
const MOST_RUSHED_SHARE: f32 = 0.6;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Conveyor {
    pub chain: Chain,
    pub supply: Supply,
    /// How far the rear of the chain has yet to rush.
    #[serde(default)]
    pub rush: f32,
    /// The level's supply has run out, and the king spits balls that score nothing.
    #[serde(default)]
    pub is_in_overtime: bool,
}

impl Conveyor {
    pub fn new(track: usize, supply: Supply) -> Self {
        Self {
            chain: Chain::for_track(track),
            supply,
            rush: 0.0,
            is_in_overtime: false,
        }
    }

    pub fn is_finished(&self) -> bool {
        self.chain.balls().is_empty() && self.supply.left() == 0
    }

    /// Moves the chain by a tick, backwards at a negative speed. Returns the ball that has entered.
    pub fn advance(&mut self, speed: f32) -> Option<&mut Ball> {
        let fastest = self.chain.advance(speed.max(0.0));
        if speed < 0.0 {
            self.chain.reverse((-speed * TICK).min(FASTEST_REVERSE));
            return None;
        }
        let stride = (self.rush * RUSH_SHARE).clamp(RUSH_SPEED.0, RUSH_SPEED.1);
        let stride = stride.min(self.rush).min((FASTEST_BALL - fastest).max(0.0));
        self.rush -= stride;
        self.chain.rush(stride);
        let entered = self.chain.feed(speed, stride, &mut self.supply)?;
        entered.is_worthless = self.is_in_overtime;
        Some(entered)
    }

    /// Begins a rush of `lead` balls if none is on the track and some are to come.
    pub fn rush_if_bare(&mut self, lead: u32, track: &Track) -> bool {
        let foremost = self.foremost();
        let begins = foremost <= 0.0 && self.rush == 0.0 && !self.is_finished();
        if begins {
            self.rush = rush_reach(lead.max(SHORTEST_RUSH), track) - foremost;
        }
        begins
    }

    /// Extends the rush so that the chain reaches as far as `lead` balls would.
    pub fn keep_up(&mut self, lead: u32, track: &Track) {
        let shortfall = rush_reach(lead, track) - self.foremost().max(0.0);
        self.rush = self.rush.max(shortfall);
    }

    /// How far along the foremost ball is, or 0 on an empty track.
    fn foremost(&self) -> f32 {
        self.chain.balls().last().map_or(0.0, |ball| ball.along)
    }

    /// The distance from the foremost ball to the monster.
    pub fn track_left(&self, track: &Track) -> f32 {
        let foremost = self.chain.balls().last();
        foremost.map_or(f32::MAX, |ball| track.length() - ball.along)
    }
}

/// How far along the track a rush of this many balls goes.
fn rush_reach(balls: u32, track: &Track) -> f32 {
    (balls as f32 * BALL_DIAMETER).min(MOST_RUSHED_SHARE * track.length())
}
