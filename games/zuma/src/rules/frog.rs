//! The frog: its place and aim, its three balls, and the waits between its actions.

use igroteka_sdk::{SCREEN, TICKS_PER_SECOND, Vec2, ease};
use serde::{Deserialize, Serialize};

use super::shot::Shot;
use super::{Colour, Refusal, is_in_reach};

pub const RECHARGE_TICKS: u32 = 10 * TICKS_PER_SECOND;
const RELOAD_TICKS: u32 = TICKS_PER_SECOND / 5;
/// How far a turn of one radian slides the frog along a rail.
const SLIDE_PER_RADIAN: f32 = 170.0;

/// Where the frog can move to from the level's `frog` position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Stand {
    #[default]
    Fixed,
    /// A second seat.
    Seat(Vec2),
    /// The other end of a straight rail. On it, the frog shoots only square to the rail.
    Rail(Vec2),
}

impl Stand {
    pub fn other_place(self) -> Option<Vec2> {
        match self {
            Self::Fixed => None,
            Self::Seat(at) | Self::Rail(at) => Some(at),
        }
    }

    /// The frog's place that is nearest to a point. `home` is the level's `frog`.
    pub fn nearest_to(self, home: Vec2, point: Vec2) -> Vec2 {
        match self {
            Self::Seat(seat) if seat.distance(point) < home.distance(point) => seat,
            Self::Fixed | Self::Seat(_) => home,
            Self::Rail(end) => super::nearest_on_line([home, end], point),
        }
    }

    /// The direction in which the frog would shoot at a point, if it can.
    pub fn aim_at(self, home: Vec2, point: Vec2) -> Option<Vec2> {
        let aim = (point - self.nearest_to(home, point)).try_normalize()?;
        match self {
            Self::Rail(end) if aim.dot(end - home).abs() > 1.0 => None,
            _ => Some(aim),
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Frog {
    pub at: Vec2,
    /// A unit vector.
    pub aim: Vec2,
    /// The balls to be shot, the next one first.
    pub queue: [Colour; 3],
    /// The ticks left until it can replace its balls.
    pub recharge: u32,
    /// The ticks left until it can shoot.
    reload: u32,
}

impl Frog {
    /// How far ahead of the frog's centre the next ball is held.
    pub const REACH: f32 = 50.0;

    pub fn new(home: Vec2, stand: Stand, mut new_ball: impl FnMut() -> Colour) -> Self {
        let mut frog = Self {
            at: home,
            aim: Vec2::NEG_Y,
            queue: [(); 3].map(|()| new_ball()),
            recharge: 0,
            reload: 0,
        };
        if let Stand::Rail(_) = stand {
            frog.aim_at(SCREEN.centre() - Vec2::Y, home, stand);
        }
        frog
    }

    pub fn is_valid(&self) -> bool {
        is_in_reach(self.at)
            && self.aim.is_finite()
            && self.recharge <= RECHARGE_TICKS
            && self.reload <= RELOAD_TICKS
    }

    pub fn aim_at(&mut self, point: Vec2, home: Vec2, stand: Stand) {
        self.aim = match stand {
            Stand::Rail(end) => {
                self.at = stand.nearest_to(home, point);
                let across = (end - home).normalize_or(Vec2::X).perp();
                across * across.dot(point - self.at).signum()
            }
            Stand::Fixed | Stand::Seat(_) => (point - self.at).normalize_or(self.aim),
        };
    }

    pub fn turn(&mut self, angle: f32, home: Vec2, stand: Stand) {
        match stand {
            Stand::Rail(end) => {
                // A positive angle slides rightwards or downwards, whichever end the level names first.
                let way = (end - home).normalize_or_zero();
                let way = way * way.element_sum().signum();
                self.at = stand.nearest_to(home, self.at + way * angle * SLIDE_PER_RADIAN);
            }
            Stand::Fixed | Stand::Seat(_) => {
                self.aim = Vec2::from_angle(angle).rotate(self.aim).normalize();
            }
        }
    }

    pub fn hop(&mut self, home: Vec2, stand: Stand) -> Result<(), Refusal> {
        match stand {
            Stand::Fixed => return Err(Refusal::NowhereToHop),
            Stand::Seat(seat) => self.at = if self.at == home { seat } else { home },
            Stand::Rail(_) => self.aim = -self.aim,
        }
        Ok(())
    }

    pub fn tick(&mut self) {
        self.recharge = self.recharge.saturating_sub(1);
        self.reload = self.reload.saturating_sub(1);
    }

    /// How much of the recharge is done, from 0 to 1.
    pub fn recharge_progress(&self) -> f32 {
        1.0 - ease::progress(self.recharge, RECHARGE_TICKS)
    }

    pub fn recharge_seconds(&self) -> u32 {
        self.recharge.div_ceil(TICKS_PER_SECOND)
    }

    /// The shot that it would fire now.
    pub fn next_shot(&self) -> Shot {
        Shot::new(self.at + self.aim * Self::REACH, self.aim, self.queue[0])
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
