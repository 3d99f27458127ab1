//! The frog: its aim, its three balls, and the waits between its actions.

use igroteka_sdk::{TICKS_PER_SECOND, Vec2};
use serde::{Deserialize, Serialize};

use super::shot::Shot;
use super::{Colour, Refusal};

pub const RECHARGE_TICKS: u32 = 10 * TICKS_PER_SECOND;
const RELOAD_TICKS: u32 = TICKS_PER_SECOND / 5;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Frog {
    pub at: Vec2,
    /// Of length 1.
    pub aim: Vec2,
    /// The first is the one under its feet.
    pub queue: [Colour; 3],
    /// The ticks left until it can replace its balls.
    pub recharge: u32,
    /// The ticks left until it can shoot.
    reload: u32,
}

impl Frog {
    /// How far ahead of its centre it holds the first ball.
    pub const REACH: f32 = 50.0;

    pub fn new(at: Vec2, mut new_ball: impl FnMut() -> Colour) -> Self {
        let queue = [(); 3].map(|()| new_ball());
        Self {
            at,
            aim: Vec2::NEG_Y,
            queue,
            recharge: 0,
            reload: 0,
        }
    }

    pub fn tick(&mut self) {
        self.recharge = self.recharge.saturating_sub(1);
        self.reload = self.reload.saturating_sub(1);
    }

    pub fn recharge_seconds(&self) -> u32 {
        self.recharge.div_ceil(TICKS_PER_SECOND)
    }

    /// The shot that it would fire now.
    pub fn next_shot(&self) -> Shot {
        Shot {
            at: self.at + self.aim * Self::REACH,
            heading: self.aim,
            colour: self.queue[0],
        }
    }

    pub fn shoot(&mut self, new_ball: impl FnOnce() -> Colour) -> Result<Shot, Refusal> {
        if self.reload > 0 {
            return Err(Refusal::Reloading);
        }
        let shot = self.next_shot();
        let [_, second, third] = self.queue;
        self.queue = [second, third, new_ball()];
        self.reload = RELOAD_TICKS;
        Ok(shot)
    }

    pub fn cycle(&mut self) {
        self.queue.rotate_right(1);
    }

    pub fn replace(&mut self, mut new_ball: impl FnMut() -> Colour) -> Result<(), Refusal> {
        if self.recharge > 0 {
            return Err(Refusal::Recharging);
        }
        self.queue = [(); 3].map(|()| new_ball());
        self.recharge = RECHARGE_TICKS;
        Ok(())
    }
}
