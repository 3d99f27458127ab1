//! The king, who paces behind the chain and must be hit through its gaps.

use igroteka_sdk::prelude::*;

use super::level::HEARTS;
use super::{BALL_DIAMETER, is_in_reach, nearest_on_line};

/// His speed in pixels a second, with all his hearts and with none.
const SPEED: (f32, f32) = (70.0, 190.0);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct King {
    pub from: Vec2,
    pub to: Vec2,
    /// The hearts that he begins with.
    pub hearts: u32,
    pub hits: u32,
    /// The ticks left for which he stands still and cannot be hurt.
    pub dazed: u32,
    /// His place in a round trip: 0 at `from`, 1 at `to`, and 2 at `from` again.
    way: f32,
}

impl King {
    pub const RADIUS: f32 = 50.0;
    pub const DAZE_TICKS: u32 = 5 * TICKS_PER_SECOND;
    /// The distance by which each hit on him pushes the chain forwards.
    pub const RAGE: f32 = 3.0 * BALL_DIAMETER;

    /// He begins dazed, while the chain rushes in to cover him.
    pub fn new(from: Vec2, to: Vec2, hearts: u32) -> Self {
        Self {
            from,
            to,
            hearts,
            hits: 0,
            dazed: Self::DAZE_TICKS,
            way: 0.5,
        }
    }

    pub fn is_valid(&self) -> bool {
        [self.from, self.to].into_iter().all(is_in_reach)
            && HEARTS.contains(&self.hearts)
            && self.hits <= self.hearts
            && self.dazed <= Self::DAZE_TICKS
            && (0.0..=2.0).contains(&self.way)
    }

    pub fn at(&self) -> Vec2 {
        self.from.lerp(self.to, 1.0 - (self.way - 1.0).abs())
    }

    pub fn distance_to_path(&self, point: Vec2) -> f32 {
        nearest_on_line([self.from, self.to], point).distance(point)
    }

    pub fn is_beaten(&self) -> bool {
        self.hits >= self.hearts
    }

    pub fn tick(&mut self) {
        if self.dazed > 0 {
            self.dazed -= 1;
            return;
        }
        let speed = SPEED.0.lerp(SPEED.1, self.hits as f32 / self.hearts as f32);
        self.way = (self.way + speed * TICK / self.from.distance(self.to).max(1.0)) % 2.0;
    }

    /// Returns whether the hit cost him a heart.
    pub fn take_hit(&mut self) -> bool {
        let hurts = self.dazed == 0;
        if hurts {
            self.hits += 1;
            self.dazed = Self::DAZE_TICKS;
        }
        hurts
    }
}
