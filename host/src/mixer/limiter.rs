//! Turns a track down for as long as it would be too loud, so that many sounds neither clip nor deafen.

use kira::Frame;
use kira::effect::Effect;
use kira::info::Info;

/// The seconds in which the gain recovers most of the way after a peak.
const RELEASE: f32 = 0.15;

pub struct Limiter {
    gain: f32,
    ceiling: f32,
    /// The recent peak, as a multiple of the ceiling. It is never under 1.
    excess: f32,
}

impl Limiter {
    /// A limiter that multiplies by `gain`, or by less where a sample would pass `ceiling`.
    pub fn new(gain: f32, ceiling: f32) -> Self {
        Self {
            gain,
            ceiling,
            excess: 1.0,
        }
    }
}

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], step: f64, _: &Info) {
        let recovery = 1.0 - step as f32 / RELEASE;
        for frame in frames {
            let peak = frame.left.abs().max(frame.right.abs()) * self.gain / self.ceiling;
            self.excess = (self.excess * recovery).max(peak).max(1.0);
            *frame *= self.gain / self.excess;
        }
    }
}
