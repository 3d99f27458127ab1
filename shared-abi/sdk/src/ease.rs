//! Curves that turn steady progress, from 0 to 1, into motion. Each clamps its argument.

use serde::{Deserialize, Serialize};

/// The fade-in of a screen or a panel. Start a new one whenever another screen or panel appears.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Entrance(u32);

impl Entrance {
    const TICKS: u32 = 14;

    /// Lets a tick pass.
    pub fn tick(&mut self) {
        self.0 = self.0.saturating_add(1).min(Self::TICKS);
    }

    /// How far the fade-in has got, from 0 to 1.
    pub fn presence(self) -> f32 {
        out(progress(self.0, Self::TICKS))
    }
}

/// How far `ticks` is through a span of `length` ticks.
pub fn progress(ticks: u32, length: u32) -> f32 {
    (ticks as f32 / length as f32).min(1.0)
}

/// Starts fast and settles.
pub fn out(progress: f32) -> f32 {
    let left = 1.0 - progress.clamp(0.0, 1.0);
    1.0 - left * left * left
}

/// Overshoots by about a tenth, then settles.
pub fn pop(progress: f32) -> f32 {
    const OVERSHOOT: f32 = 1.7;
    let left = 1.0 - progress.clamp(0.0, 1.0);
    1.0 - left * left * ((OVERSHOOT + 1.0) * left - OVERSHOOT)
}

/// Swings between -1 and 1 for ever, once in `period` ticks.
pub fn wave(ticks: u64, period: u32) -> f32 {
    libm::sinf(cycle(ticks, period) * std::f32::consts::TAU)
}

/// Climbs from 0 to 1 and starts again, once in `period` ticks.
pub fn cycle(ticks: u64, period: u32) -> f32 {
    (ticks % u64::from(period)) as f32 / period as f32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn curves_run_from_zero_to_one_and_stay_there() {
        for curve in [out, pop] {
            assert_eq!([-1.0, 0.0, 1.0, 2.0].map(curve), [0.0, 0.0, 1.0, 1.0]);
        }
        assert!(pop(0.6) > 1.0);
    }
}
