//! How whole stretches of the chain slide outside the classic levels: rushing in, snapping together
//! and being knocked back.
//!
//! A stretch keeps its spacing, and never slides into the next, so balls keep their order.

use std::ops::Range;

use super::Chain;
use crate::rules::BALL_DIAMETER;

/// A snapping stretch's acceleration and top speed, in pixels and ticks.
const PULL: (f32, f32) = (0.3, 8.0);
const KNOCK: f32 = 2.0 * BALL_DIAMETER;
/// The share of its remaining recoil that a stretch covers in a tick, and its least and top speed.
const RECOIL_SHARE: f32 = 0.1;
const RECOIL_SPEED: (f32, f32) = (0.5, 6.0);
/// Nothing pushes the foremost ball nearer to the start than this, so there is always one to shoot at.
const LEAST_REACH: f32 = 3.0 * BALL_DIAMETER;

impl Chain {
    /// Slides the rearmost stretch forwards by less than a ball.
    pub fn rush(&mut self, distance: f32) {
        self.slide(self.stretch_from(0), distance);
    }

    /// Slides every ball back.
    pub fn reverse(&mut self, distance: f32) {
        self.slide(0..self.balls.len(), -distance.min(self.room_to_reverse()));
    }

    /// Starts every stretch moving back by this distance, over the next ticks.
    pub fn knock_back(&mut self, distance: f32) {
        for stretch in self.stretches() {
            self.balls[stretch.start].recoil += distance;
        }
    }

    /// Pulls each stretch back to the one behind it, if the colours at the gap match. On arrival it
    /// knocks that stretch back. Returns the distance along the track of each collision.
    pub fn snap(&mut self) -> Vec<f32> {
        let mut meetings = Vec::new();
        for index in 1..self.balls.len() {
            let pull = std::mem::take(&mut self.balls[index].pull);
            let is_apart = !self.touches_behind(index);
            let is_match = self.balls[index].colour == self.balls[index - 1].colour;
            if !is_match || (!is_apart && pull == 0.0) {
                continue;
            }
            let pull = (pull + PULL.0).min(PULL.1);
            self.slide(self.stretch_from(index), -pull.min(self.gap_behind(index)));
            if self.touches_behind(index) {
                // The ball at the joint may be about to burst, so the knock goes to the far end.
                let rear = (0..index).rfind(|&it| !self.touches_behind(it));
                self.balls[rear.unwrap_or(0)].recoil += KNOCK;
                meetings.push(self.balls[index].along);
            } else {
                self.balls[index].pull = pull;
            }
        }
        meetings
    }

    /// Moves each stretch that has been knocked back by one tick.
    pub fn recoil(&mut self) {
        for stretch in self.stretches() {
            let balls = self.balls[stretch.clone()].iter_mut();
            let left = balls.fold(0.0, |most, it| std::mem::take(&mut it.recoil).max(most));
            if left == 0.0 {
                continue;
            }
            let stride = (left * RECOIL_SHARE).clamp(RECOIL_SPEED.0, RECOIL_SPEED.1);
            self.balls[stretch.start].recoil = (left - stride).max(0.0);
            let room = self.gap_behind(stretch.start).min(self.room_to_reverse());
            self.slide(stretch, -stride.min(left).min(room));
        }
    }

    fn slide(&mut self, stretch: Range<usize>, distance: f32) {
        (self.balls[stretch].iter_mut()).for_each(|ball| ball.along += distance);
    }

    /// Each run of touching balls, from the rear.
    fn stretches(&self) -> Vec<Range<usize>> {
        let rears = (0..self.balls.len()).filter(|&index| !self.touches_behind(index));
        rears.map(|rear| self.stretch_from(rear)).collect()
    }

    fn stretch_from(&self, rear: usize) -> Range<usize> {
        let end = (rear + 1..self.balls.len()).find(|&index| !self.touches_behind(index));
        rear..end.unwrap_or(self.balls.len())
    }

    /// The length of free track behind a ball.
    fn gap_behind(&self, index: usize) -> f32 {
        (self.distance_behind(index)).map_or(f32::MAX, |it| (it - BALL_DIAMETER).max(0.0))
    }

    fn room_to_reverse(&self) -> f32 {
        (self.balls.last()).map_or(0.0, |foremost| (foremost.along - LEAST_REACH).max(0.0))
    }
}
