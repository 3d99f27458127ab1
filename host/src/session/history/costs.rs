//! How long a game took over each second of its past, and so how long playing that again will take.

use std::collections::BTreeMap;
use std::time::Duration;

use igroteka_sdk::TICKS_PER_SECOND;

/// The computing time of each second of play, by the second's number.
#[derive(Clone, Default)]
pub struct TickCosts(BTreeMap<u64, Duration>);

impl TickCosts {
    pub fn add(&mut self, tick: u64, cost: Duration) {
        *self.0.entry(second_of(tick)).or_default() += cost;
    }

    /// How many ticks near this one can be played in a given time.
    pub fn ticks_within(&self, time: Duration, tick: u64) -> u32 {
        // The tick's own second may have only just begun, so the one before it counts too.
        let seconds = second_of(tick).saturating_sub(1)..=second_of(tick);
        let costliest = self.0.range(seconds).map(|(_, cost)| *cost).max();
        let ticks = (time * TICKS_PER_SECOND).as_nanos();
        (ticks.checked_div(costliest.unwrap_or_default().as_nanos()))
            .and_then(|ticks| ticks.try_into().ok())
            .unwrap_or(u32::MAX)
    }

    pub fn forget_before(&mut self, tick: u64) {
        self.0.retain(|&second, _| second >= second_of(tick));
    }

    /// Forgets the tick's own second too, since part of it will be played anew.
    pub fn end_at(&mut self, tick: u64) {
        self.0.retain(|&second, _| second < second_of(tick));
    }
}

fn second_of(tick: u64) -> u64 {
    tick / u64::from(TICKS_PER_SECOND)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_costly_second_counts_for_itself_and_the_next_until_it_is_undone() {
        let mut costs = TickCosts::default();
        (60..120).for_each(|tick| costs.add(tick, Duration::from_millis(2)));
        costs.add(120, Duration::from_millis(2));
        let in_9_ms = |costs: &TickCosts, tick| costs.ticks_within(Duration::from_millis(9), tick);
        assert_eq!(
            [59, 60, 179, 180].map(|tick| in_9_ms(&costs, tick)),
            [u32::MAX, 4, 4, 270]
        );
        costs.end_at(90);
        assert_eq!(in_9_ms(&costs, 90), u32::MAX);
    }
}
