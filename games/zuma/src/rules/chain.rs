//! The balls on the track: how they move, take in a shot, and vanish.

mod sliding;

use std::ops::Range;

use igroteka_sdk::{TICK, Vec2};
use serde::{Deserialize, Serialize};

use super::supply::Supply;
use super::{BALL_DIAMETER, Ball, Colour, MOST_COUNTED};

/// Balls at most this far apart touch, and can form a cluster.
const TOUCHING: f32 = 1.1 * BALL_DIAMETER;
const SMALLEST_CLUSTER: usize = 3;

/// A ball's speed, in pixels a second, for each pixel by which it overlaps the ball behind it.
const STIFFNESS: f32 = 36.0;
/// The speed, in pixels a second, at which a ball that nothing pushes rolls backwards.
const ROLL_BACK: f32 = 22.0;
/// While `STIFFNESS * SUBSTEP` is below 1, each new distance between neighbours is a blend of old
/// ones. None can then reach zero, so balls never swap order.
const SUBSTEPS: u32 = 4;
const SUBSTEP: f32 = TICK / SUBSTEPS as f32;
/// The share of [`Ball::slide`] that remains after a tick.
const SLIDE_LEFT: f32 = 0.75;
const IDS_PER_TRACK: u32 = 1_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Behind,
    Ahead,
}

/// The balls that one burst removed. `step` is 1 for a shot, and rises with each gap that closes.
#[derive(Debug, Default, PartialEq)]
pub struct Cleared {
    pub step: u32,
    pub balls: Vec<Ball>,
    /// The balls that only lost their ice, and stay in the chain.
    pub cracked: Vec<Ball>,
}

impl Cleared {
    /// How many of the balls score.
    pub fn scoring_balls(&self) -> u32 {
        self.balls.iter().filter(|ball| !ball.is_worthless).count() as u32
    }
}

/// The balls on one track, from the rearmost to the foremost.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Chain {
    balls: Vec<Ball>,
    last_id: u32,
}

/// The distance between neighbours in a chain that moves steadily at this speed.
fn pitch(speed: f32) -> f32 {
    BALL_DIAMETER - speed / STIFFNESS
}

impl Chain {
    /// An empty chain for the level's track with this index. No two tracks share a ball's id.
    pub fn for_track(track: usize) -> Self {
        Self {
            balls: Vec::new(),
            last_id: track as u32 * IDS_PER_TRACK,
        }
    }

    /// Puts `count` balls from the supply on the empty track, already moving as one.
    pub fn lay_out(&mut self, count: u32, speed: f32, supply: &mut Supply) {
        let count = count.min(supply.left() as u32);
        for (place, colour) in (0..count).rev().zip(std::iter::from_fn(|| supply.take())) {
            self.add(0, colour, place as f32 * pitch(speed));
        }
    }

    pub fn has_ids_left(&self) -> bool {
        self.last_id <= IDS_PER_TRACK + MOST_COUNTED
    }

    pub fn balls(&self) -> &[Ball] {
        &self.balls
    }

    pub fn balls_mut(&mut self) -> &mut [Ball] {
        &mut self.balls
    }

    fn add(&mut self, index: usize, colour: Colour, along: f32) -> &mut Ball {
        self.last_id += 1;
        let ball = Ball::new(self.last_id, colour, along);
        self.balls.insert_mut(index, ball)
    }

    /// Moves every ball by one tick. Returns an upper bound on how far any of them moved.
    pub fn advance(&mut self, speed: f32) -> f32 {
        let mut fastest = speed;
        for _ in 0..SUBSTEPS {
            // From the front, so that each ball reacts to the old position of the ball behind it.
            for index in (0..self.balls.len()).rev() {
                let speed = match self.distance_behind(index) {
                    None => speed,
                    Some(distance) if distance < BALL_DIAMETER => {
                        STIFFNESS * (BALL_DIAMETER - distance)
                    }
                    Some(_) => -ROLL_BACK,
                };
                self.balls[index].along += SUBSTEP * speed;
                fastest = fastest.max(speed);
            }
        }
        for ball in &mut self.balls {
            ball.slide = if ball.slide.length() < 0.1 {
                Vec2::ZERO
            } else {
                ball.slide * SLIDE_LEFT
            };
        }
        fastest * TICK
    }

    /// Lets the supply's next ball in at the start, if there is room. `rush` is how far the rear of
    /// the chain has moved in this tick, on top of its speed.
    pub fn feed(&mut self, speed: f32, rush: f32, supply: &mut Supply) -> Option<&mut Ball> {
        let room = self
            .balls
            .first()
            .map_or(0.0, |rearmost| rearmost.along - pitch(speed));
        if room < 0.0 {
            return None;
        }
        // The ball enters part-way through the tick, to follow its neighbour at exactly the pitch.
        Some(self.add(0, supply.take()?, room.min(speed * TICK + rush)))
    }

    /// Inserts a shot beside the ball that it struck, and returns its index. `slide_from` gives the
    /// offset from a place on the track to the shot.
    pub fn insert_shot(
        &mut self,
        colour: Colour,
        struck: usize,
        side: Side,
        slide_from: impl FnOnce(f32) -> Vec2,
    ) -> usize {
        let at = self.balls[struck].along;
        let room_behind = self
            .distance_behind(struck)
            .map_or(at, |distance| distance / 2.0);
        let at_the_very_start = struck == 0 && room_behind < BALL_DIAMETER / 4.0;
        let (index, along, gap_behind) = if side == Side::Behind && !at_the_very_start {
            (
                struck,
                at - room_behind.min(BALL_DIAMETER),
                self.balls[struck].gap_behind.take(),
            )
        } else {
            let room_ahead = self
                .distance_behind(struck + 1)
                .map_or(f32::MAX, |distance| distance / 2.0);
            (struck + 1, at + room_ahead.min(BALL_DIAMETER), None)
        };
        let ball = self.add(index, colour, along);
        ball.is_worthless = true;
        ball.gap_behind = gap_behind;
        ball.slide = slide_from(along);
        index
    }

    /// Clears the cluster of a ball that has just been shot in, if it is large enough.
    pub fn clear_hit(&mut self, index: usize) -> Option<Cleared> {
        self.clear(self.cluster(index), 1)
    }

    /// Bursts the cluster at each gap that has closed, if the colours on its two sides now match.
    pub fn close_gaps(&mut self) -> Vec<Cleared> {
        let mut combinations = Vec::new();
        while let Some(joint) = (0..self.balls.len()).find(|&index| self.has_closed(index))
            && let Some(step) = self.balls[joint].gap_behind.take()
        {
            let cluster = self.cluster(joint);
            if cluster.start < joint {
                combinations.extend(self.clear(cluster, step + 1));
            }
        }
        combinations
    }

    fn has_closed(&self, index: usize) -> bool {
        self.balls[index].gap_behind.is_some() && self.touches_behind(index)
    }

    fn clear(&mut self, cluster: Range<usize>, step: u32) -> Option<Cleared> {
        let is_large_enough = cluster.len() >= SMALLEST_CLUSTER;
        is_large_enough.then(|| self.burst(step, |index, _| cluster.contains(&index)))
    }

    /// Bursts the balls for which `is_picked(index, ball)` holds. Iced ones only lose their ice.
    pub fn burst(&mut self, step: u32, is_picked: impl Fn(usize, &Ball) -> bool) -> Cleared {
        let mut cleared = Cleared {
            step,
            ..Cleared::default()
        };
        let mut gaps = Vec::new();
        for (index, mut ball) in std::mem::take(&mut self.balls).into_iter().enumerate() {
            if !is_picked(index, &ball) {
                self.balls.push(ball);
            } else if std::mem::take(&mut ball.is_iced) {
                cleared.cracked.push(ball.clone());
                self.balls.push(ball);
            } else {
                gaps.push(self.balls.len());
                cleared.balls.push(ball);
            }
        }
        // A burst of only worthless balls adds no step to a combination.
        let steps = step - u32::from(cleared.scoring_balls() == 0);
        // A shot that only cracks the ice on both its sides leaves no gap to close.
        gaps.retain(|&next| cleared.cracked.is_empty() || !self.touches_behind(next));
        for next in gaps {
            if let Some(next) = self.balls.get_mut(next) {
                next.gap_behind = Some(steps);
            }
        }
        cleared
    }

    /// The touching balls of one colour around this one.
    fn cluster(&self, index: usize) -> Range<usize> {
        let linked = |&index: &usize| {
            self.touches_behind(index) && self.balls[index].colour == self.balls[index - 1].colour
        };
        let behind = (0..=index).rev().take_while(linked).count();
        let ahead = (index + 1..).take_while(linked).count();
        index - behind..index + ahead + 1
    }

    fn touches_behind(&self, index: usize) -> bool {
        self.distance_behind(index)
            .is_some_and(|distance| distance <= TOUCHING)
    }

    fn distance_behind(&self, index: usize) -> Option<f32> {
        Some(self.balls.get(index)?.along - self.balls.get(index.checked_sub(1)?)?.along)
    }
}

#[cfg(test)]
pub mod tests;
