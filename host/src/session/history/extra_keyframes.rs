//! A few recent keyframes between the regular ones, for a game whose ticks take long to play again.
//!
//! The clock decides when they are taken. So they only save time: they are in no recording, and do
//! not change how far back the history reaches.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use crate::snapshot::Keyframe;

const SLOTS: usize = 4;
/// One is due once the ticks since the last keyframe have taken this long.
const LONGEST_REPLAY: Duration = Duration::from_millis(400);
/// Those ticks must also have taken this many times as long as taking the last extra keyframe did.
const PLAY_PER_KEYFRAME: u32 = 20;
/// A larger state gets none, since they are kept beside the history's own limit of memory.
const LARGEST_STATE: usize = 4 << 20;

#[derive(Default)]
pub struct ExtraKeyframes {
    /// Each slot is written half as often as the one before it, and the last two equally often. So
    /// the gaps widen with age, and rewinding one gap gives the time to prepare the next.
    slots: [Option<Keyframe>; SLOTS],
    added: u64,
    /// The computing time of the ticks since the last keyframe of either sort.
    play_time: Duration,
    /// How long taking the last one took.
    keyframe_time: Duration,
    /// The last regular keyframe was too large to keep as an extra one, so none is taken.
    is_too_large: bool,
}

impl ExtraKeyframes {
    pub fn note_play(&mut self, time: Duration) {
        self.play_time += time;
    }

    pub fn note_regular_keyframe(&mut self, keyframe: &Keyframe) {
        self.is_too_large = !fits(keyframe);
        self.play_time = Duration::ZERO;
    }

    pub fn take_if_due(&mut self, take: impl FnOnce() -> Option<Keyframe>) {
        let due = LONGEST_REPLAY.max(self.keyframe_time * PLAY_PER_KEYFRAME);
        if self.play_time >= due && !self.is_too_large {
            let start = Instant::now();
            take().into_iter().for_each(|it| self.add(it));
            (self.play_time, self.keyframe_time) = (Duration::ZERO, start.elapsed());
        }
    }

    pub fn add(&mut self, keyframe: Keyframe) {
        if fits(&keyframe) {
            self.added += 1;
            let slot = (self.added.trailing_zeros() as usize).min(SLOTS - 1);
            self.slots[slot] = Some(keyframe);
        }
    }

    pub fn latest_in(&self, ticks: RangeInclusive<u64>) -> Option<&Keyframe> {
        let within = self.slots.iter().flatten();
        (within.filter(|it| ticks.contains(&it.ticks()))).max_by_key(|it| it.ticks())
    }

    /// Forgets those that came after a tick.
    pub fn end_at(&mut self, tick: u64) {
        for slot in &mut self.slots {
            slot.take_if(|it| it.ticks() > tick);
        }
    }
}

fn fits(keyframe: &Keyframe) -> bool {
    keyframe.snapshot.state.len() <= LARGEST_STATE
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::history::tests::keyframe;

    /// The ticks of those that are kept after 500 ticks of this cost, with a regular keyframe at 300.
    fn kept(tick_cost_ms: u64, state_bytes: usize) -> Vec<u64> {
        let mut extras = ExtraKeyframes::default();
        for tick in 1..=500 {
            extras.note_play(Duration::from_millis(tick_cost_ms));
            match tick {
                300 => extras.note_regular_keyframe(&keyframe(tick, state_bytes)),
                _ => extras.take_if_due(|| Some(keyframe(tick, state_bytes))),
            }
            // A busy machine must not sway the test.
            extras.keyframe_time = Duration::ZERO;
        }
        let mut ticks = Vec::from_iter(extras.slots.iter().flatten().map(Keyframe::ticks));
        ticks.sort();
        ticks
    }

    #[test]
    fn only_costly_ticks_get_extra_keyframes_and_the_older_ones_are_thinned_out() {
        assert_eq!(kept(1, 100), [0; 0]);
        assert_eq!(kept(2, 100), [200, 500]);
        // Twelve are taken, 40 ticks apart but for the regular one.
        assert_eq!(kept(10, 100), [340, 420, 460, 500]);
        assert_eq!(kept(5, 5 << 20), [0; 0]);
    }

    #[test]
    fn a_game_is_not_asked_for_a_state_that_is_too_large_to_keep() {
        let (mut extras, mut asked) = (ExtraKeyframes::default(), Vec::new());
        for state_bytes in [5 << 20, 100] {
            extras.note_regular_keyframe(&keyframe(0, state_bytes));
            extras.note_play(Duration::from_secs(60));
            extras.take_if_due(|| {
                asked.push(state_bytes);
                None
            });
        }
        assert_eq!(asked, [100]);
    }

    #[test]
    fn a_keyframe_that_is_slow_to_take_waits_for_twenty_times_as_much_play() {
        let mut extras = ExtraKeyframes {
            keyframe_time: Duration::from_millis(100),
            ..Default::default()
        };
        for tick in 1..=2 {
            extras.note_play(Duration::from_secs(1));
            extras.take_if_due(|| Some(keyframe(tick, 0)));
        }
        assert!(extras.latest_in(0..=1).is_none());
        assert!(extras.latest_in(2..=2).is_some());
    }
}
