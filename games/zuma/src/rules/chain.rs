//! The balls on the track: how they move, take in a shot, and vanish.

use std::ops::Range;

use igroteka_sdk::{TICK, Vec2};
use serde::{Deserialize, Serialize};

use super::supply::Supply;
use super::{BALL_DIAMETER, Colour, Track};

/// Balls at most this far apart touch, and can form a cluster.
const TOUCHING: f32 = 1.1 * BALL_DIAMETER;
const SMALLEST_CLUSTER: usize = 3;

/// Pixels a second, for each pixel by which a ball overlaps the one behind it.
const STIFFNESS: f32 = 36.0;
/// Pixels a second, for a ball that nothing pushes.
const ROLL_BACK: f32 = 22.0;
/// While `STIFFNESS * SUBSTEP` is below 1, each new distance between neighbours is a blend of old
/// ones. None can then reach zero, so balls never swap order.
const SUBSTEPS: u32 = 4;
const SUBSTEP: f32 = TICK / SUBSTEPS as f32;
/// The share of its way that a ball which is sliding in still has to go after a tick.
const SLIDE_LEFT: f32 = 0.75;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ball {
    pub id: u32,
    pub colour: Colour,
    pub along: f32,
    /// How far it still is from its place on the track, having been shot in.
    slide: Vec2,
    /// A cluster that vanished at this step of a combination left a gap behind this ball.
    gap_behind: Option<u32>,
}

impl Ball {
    pub fn position(&self, track: &Track) -> Vec2 {
        track.point(self.along) + self.slide
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Behind,
    Ahead,
}

/// A cluster that vanished: at step 1 by a shot, and at each later step by a gap closing.
#[derive(Debug, PartialEq)]
pub struct Cleared {
    pub colour: Colour,
    pub step: u32,
    pub balls: Vec<Ball>,
}

/// From the rearmost ball to the foremost.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Chain {
    balls: Vec<Ball>,
    last_id: u32,
}

/// The distance between neighbours at which the spring passes this speed on unchanged.
fn pitch(speed: f32) -> f32 {
    BALL_DIAMETER - speed / STIFFNESS
}

impl Chain {
    /// A chain of `count` balls from the supply, already moving as one.
    pub fn laid_out(count: u32, speed: f32, supply: &mut Supply) -> Self {
        let mut chain = Self::default();
        for (place, colour) in (0..count).rev().zip(std::iter::from_fn(|| supply.take())) {
            chain.add(0, colour, place as f32 * pitch(speed));
        }
        chain
    }

    pub fn balls(&self) -> &[Ball] {
        &self.balls
    }

    fn add(&mut self, index: usize, colour: Colour, along: f32) {
        self.last_id += 1;
        let ball = Ball {
            id: self.last_id,
            colour,
            along,
            slide: Vec2::ZERO,
            gap_behind: None,
        };
        self.balls.insert(index, ball);
    }

    /// Moves every ball by one tick.
    pub fn advance(&mut self, speed: f32) {
        for _ in 0..SUBSTEPS {
            // From the front, so that each ball feels where the one behind it was.
            for index in (0..self.balls.len()).rev() {
                self.balls[index].along += SUBSTEP
                    * match self.distance_behind(index) {
                        None => speed,
                        Some(distance) if distance < BALL_DIAMETER => {
                            STIFFNESS * (BALL_DIAMETER - distance)
                        }
                        Some(_) => -ROLL_BACK,
                    };
            }
        }
        for ball in &mut self.balls {
            ball.slide = if ball.slide.length() < 0.1 {
                Vec2::ZERO
            } else {
                ball.slide * SLIDE_LEFT
            };
        }
    }

    /// Lets the supply's next ball in at the start, if there is room.
    pub fn feed(&mut self, speed: f32, supply: &mut Supply) {
        let room = self
            .balls
            .first()
            .map_or(0.0, |rearmost| rearmost.along - pitch(speed));
        if room >= 0.0
            && let Some(colour) = supply.take()
        {
            // It enters part-way through the tick, to follow on at exactly the pitch.
            self.add(0, colour, room.min(speed * TICK));
        }
    }

    /// Takes in a shot that struck a ball on one side, and returns its index. `slide_from` gives
    /// the way to the shot from a place on the track.
    pub fn take_in(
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
        self.add(index, colour, along);
        self.balls[index].gap_behind = gap_behind;
        self.balls[index].slide = slide_from(along);
        index
    }

    /// Clears the cluster of a ball that has just been shot in, if it is large enough.
    pub fn clear_hit(&mut self, index: usize) -> Option<Cleared> {
        self.clear(self.cluster(index), 1)
    }

    /// Judges each gap that has closed, by the colours that are at the joint now.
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
        if cluster.len() < SMALLEST_CLUSTER {
            return None;
        }
        if let Some(next) = self.balls.get_mut(cluster.end) {
            next.gap_behind = Some(step);
        }
        let colour = self.balls[cluster.start].colour;
        Some(Cleared {
            colour,
            step,
            balls: self.balls.drain(cluster).collect(),
        })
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
