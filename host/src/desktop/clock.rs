//! Turns real time into ticks: sixty a second, at any frame rate.

use std::time::Duration;

use igroteka_sdk::TICKS_PER_SECOND;

/// Times are measured from any fixed start.
#[derive(Default)]
pub struct Clock {
    counted_until: Duration,
}

impl Clock {
    pub const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
    /// After a longer stall the game goes on from where it was, and does not race ahead.
    pub const LONGEST_CATCH_UP: Duration = Duration::from_millis(250);

    pub fn ticks_due(&mut self, now: Duration) -> u32 {
        self.counted_until = self
            .counted_until
            .max(now.saturating_sub(Self::LONGEST_CATCH_UP));
        let ticks =
            (now.saturating_sub(self.counted_until).as_nanos() / Self::TICK.as_nanos()) as u32;
        self.counted_until += Self::TICK * ticks;
        ticks
    }

    pub fn until_next_tick(&self, now: Duration) -> Duration {
        (self.counted_until + Self::TICK).saturating_sub(now)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_game_has_the_same_speed_at_any_refresh_rate() {
        for hertz in [30, 60, 75, 144, 240] {
            let mut clock = Clock::default();
            let frames = (1..=60 * hertz).map(|frame| Duration::from_secs(frame) / hertz as u32);
            let ticks: u32 = frames.map(|now| clock.ticks_due(now)).sum();
            assert_eq!(ticks, 3600, "{hertz} Hz");
        }
    }

    #[test]
    fn a_long_stall_is_not_made_up_for() {
        let mut clock = Clock::default();
        assert_eq!(clock.ticks_due(Duration::from_secs(30)), 15);
        assert_eq!(clock.ticks_due(Duration::from_secs(30)), 0);
    }
}
