//! The recent past of a running game, kept within a limit of memory so that it can be gone back to.

mod costs;
mod extra_keyframes;

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

pub use costs::TickCosts;
use extra_keyframes::ExtraKeyframes;
use igroteka_sdk::{Attachment, LevelFile, TICKS_PER_SECOND, tr};

use crate::Result;
use crate::plugins::{GameEnvironment, GameInstance};
use crate::replay::{Timeline, weight_of};
use crate::snapshot::Keyframe;

const MEMORY_LIMIT: usize = 64 << 20;
const SECOND: u64 = TICKS_PER_SECOND as u64;
const DEEPEST: u64 = 10 * 60 * SECOND;

/// Keyframes are spaced to take about this many bytes a tick. Five minutes of that, and of a
/// pointer that never rests, fit the limit.
const BYTES_PER_TICK: u64 = 3000;
const CLOSEST: u64 = SECOND / 2;
/// Going back plays on from a keyframe, so a wider gap would be a long wait. A state that is too
/// large for this gap gets less depth.
const WIDEST: u64 = 12 * SECOND;

/// Each change of the player's levels keeps a copy of them, so the history reaches past only this many.
const MOST_LEVEL_CHANGES: usize = 8;

#[derive(Default)]
pub struct History {
    timeline: Timeline,
    /// The tick at which the next keyframe is wanted.
    due: u64,
    /// The oldest first.
    earlier_levels: VecDeque<EarlierLevels>,
    costs: TickCosts,
    extras: ExtraKeyframes,
}

/// The player's levels as they were before a tick at which the game stored one.
struct EarlierLevels {
    until: u64,
    levels: Arc<[LevelFile]>,
    attachments: Arc<[Attachment]>,
}

/// All that it takes to play some ticks of the past again, apart from the history.
pub struct Excerpt {
    /// With the levels that the game had then.
    pub environment: GameEnvironment,
    /// It has one keyframe.
    pub timeline: Timeline,
    /// From the earliest to the latest. There is at least one.
    pub ticks: Vec<u64>,
}

impl Excerpt {
    pub fn start(&self) -> &Keyframe {
        (self.timeline.keyframes().next()).expect("an excerpt has a keyframe")
    }
}

impl History {
    /// A history that begins at the game's present state.
    pub fn beginning_at(instance: &GameInstance) -> Self {
        let mut history = Self::default();
        history.follow(instance, |_| {});
        history
    }

    /// What it takes to reach an earlier tick, as a timeline of its own.
    pub fn excerpt_to(&self, tick: u64) -> Option<Timeline> {
        Some(self.timeline.excerpt(self.keyframe_by(tick)?, tick))
    }

    /// An excerpt for the first of `ticks`, which go back in time. It has `least` of them, and any
    /// more that its keyframe reaches, but it does not go across a change of levels.
    pub fn excerpt(
        &self,
        present: &GameEnvironment,
        ticks: impl Iterator<Item = u64>,
        least: usize,
    ) -> Option<Excerpt> {
        let mut ticks = ticks.peekable();
        let latest = *ticks.peek()?;
        let changes = self.earlier_levels.iter().map(|it| it.until);
        let last_change = changes.filter(|&it| it <= latest).max().unwrap_or(0);
        let mut ticks = ticks.take_while(|&it| it >= last_change);
        let mut taken = Vec::from_iter(ticks.by_ref().take(least));
        let start = self.keyframe_by(*taken.last()?)?;
        taken.extend(ticks.take_while(|&it| it >= start.ticks()));
        taken.reverse();
        Some(Excerpt {
            environment: (self.earlier_environment(present, latest))
                .unwrap_or_else(|| present.clone()),
            timeline: self.timeline.excerpt(start, latest),
            ticks: taken,
        })
    }

    /// How many ticks back from `now` the history reaches.
    pub fn depth(&self, now: u64) -> u64 {
        self.timeline.start().map_or(0, |start| now - start)
    }

    /// How many ticks may pass from `now` before [`follow`](Self::follow) must be called.
    pub fn ticks_until_due(&self, now: u64) -> u64 {
        self.due.saturating_sub(now)
    }

    pub fn note(&mut self, tick: u64, input: &[u8]) {
        // Input is of no use without a keyframe before it.
        if self.timeline.start().is_some() {
            self.timeline.add_input(tick, input);
        }
        self.make_room();
    }

    /// Notes how long the game took over the ticks that began with `tick`.
    pub fn note_cost(&mut self, tick: u64, cost: Duration) {
        self.costs.add(tick, cost);
        self.extras.note_play(cost);
    }

    pub fn costs(&self) -> &TickCosts {
        &self.costs
    }

    /// Keeps a keyframe that was made by playing the past again, to go back from.
    pub fn add_extra_keyframe(&mut self, keyframe: Keyframe) {
        self.extras.add(keyframe);
    }

    /// Takes a keyframe if one is due, and shows it to `observer`. If the game cannot be saved just
    /// now, there is no keyframe; the player is told when they next save.
    pub fn follow(&mut self, instance: &GameInstance, observer: impl FnOnce(&Keyframe)) {
        if instance.ticks() >= self.due {
            self.due = instance.ticks() + CLOSEST;
            if let Ok(keyframe) = instance.keyframe() {
                observer(&keyframe);
                self.keep(keyframe);
            }
        } else {
            self.extras.take_if_due(|| instance.keyframe().ok());
        }
    }

    /// The game had the levels of `old` up to the `present`, and has others from then on.
    pub fn note_change_of_levels(&mut self, old: &GameEnvironment, present: Keyframe) {
        self.earlier_levels.push_back(EarlierLevels {
            until: present.ticks(),
            levels: Arc::clone(&old.levels),
            attachments: Arc::clone(&old.attachments),
        });
        // With a keyframe here, going back never has to play across the change.
        self.keep(present);
        if self.earlier_levels.len() > MOST_LEVEL_CHANGES
            && let Some(forgotten) = self.earlier_levels.pop_front()
        {
            while self.timeline.start().is_some_and(|it| it < forgotten.until) {
                self.timeline.drop_oldest();
            }
        }
    }

    /// The environment at an earlier tick, if its levels were not the `present` ones.
    fn earlier_environment(&self, present: &GameEnvironment, tick: u64) -> Option<GameEnvironment> {
        let earlier = self.earlier_levels.iter().find(|it| tick < it.until)?;
        Some(GameEnvironment {
            plugins: present.plugins.clone(),
            levels: Arc::clone(&earlier.levels),
            attachments: Arc::clone(&earlier.attachments),
        })
    }

    /// The latest keyframe of either sort at or before a tick.
    fn keyframe_by(&self, tick: u64) -> Option<&Keyframe> {
        let regular = self.timeline.keyframe_by(tick)?;
        let extra = self.extras.latest_in(regular.ticks() + 1..=tick);
        Some(extra.unwrap_or(regular))
    }

    fn keep(&mut self, keyframe: Keyframe) {
        let now = keyframe.ticks();
        self.due = now + spacing(&keyframe);
        self.extras.note_regular_keyframe(&keyframe);
        self.timeline.add_keyframe(keyframe);
        self.costs.forget_before(now.saturating_sub(DEEPEST));
        self.make_room();
        while self.depth(now) > DEEPEST {
            self.timeline.drop_oldest();
        }
    }

    /// The latest keyframe stays, however large: a run that the game ends is saved from it.
    fn make_room(&mut self) {
        while self.timeline.weight() > MEMORY_LIMIT && self.timeline.keyframes().len() > 1 {
            self.timeline.drop_oldest();
        }
    }

    /// The game as it was at an earlier tick. What came after is forgotten, unless this fails.
    ///
    /// A level that was stored since then stays on disk. So the game plays up to the tick with the
    /// levels that it had, and then gets those of `environment`, as it would from a load.
    pub fn go_back(&mut self, environment: &GameEnvironment, tick: u64) -> Result<GameInstance> {
        let Some(earlier) = self.earlier_environment(environment, tick) else {
            let instance = self.play_to(environment, tick)?;
            self.end_at(tick);
            return Ok(instance);
        };
        let as_it_was = self.play_to(&earlier, tick)?;
        let keyframe = as_it_was.keyframe()?;
        let instance = environment.resume(keyframe.clone())?;
        self.end_at(tick);
        self.note_change_of_levels(&earlier, keyframe);
        Ok(instance)
    }

    fn play_to(&self, environment: &GameEnvironment, tick: u64) -> Result<GameInstance> {
        let from = self.keyframe_by(tick);
        let from = from.ok_or_else(|| tr("rewind-no-further"))?;
        let mut instance = environment.resume(from.clone())?;
        self.timeline.play(&mut instance, tick)?;
        Ok(instance)
    }

    /// Forgets all that came after a tick.
    fn end_at(&mut self, tick: u64) {
        if let Some(from) = self.timeline.keyframe_by(tick) {
            self.due = from.ticks() + spacing(from);
        }
        self.timeline.end_at(tick);
        self.costs.end_at(tick);
        self.extras.end_at(tick);
        self.earlier_levels.retain(|it| it.until <= tick);
    }
}

fn spacing(keyframe: &Keyframe) -> u64 {
    (weight_of(keyframe) as u64 / BYTES_PER_TICK).clamp(CLOSEST, WIDEST)
}

#[cfg(test)]
mod tests {
    use igroteka_sdk::Profile;

    use super::*;
    use crate::snapshot::Snapshot;

    const MINUTE: u64 = 60 * SECOND;

    pub fn keyframe(ticks: u64, state_bytes: usize) -> Keyframe {
        Keyframe {
            snapshot: Snapshot {
                state_version: 1,
                ticks,
                addons: Vec::new(),
                state: vec![0; state_bytes],
            },
            profile: Profile::default(),
        }
    }

    /// The depth in seconds after twenty minutes of a state of this size, with input in every tick.
    fn seconds_kept(state_bytes: usize) -> u64 {
        let mut history = History::default();
        for tick in 0..20 * MINUTE {
            if tick >= history.due {
                history.keep(keyframe(tick, state_bytes));
            }
            history.note(tick, &[0; 13]);
            assert!(history.timeline.weight() <= (64 << 20).max(state_bytes + (1 << 20)));
        }
        history.depth(20 * MINUTE) / SECOND
    }

    #[test]
    fn a_small_state_is_kept_for_ten_minutes_and_no_longer() {
        assert_eq!(seconds_kept(10_000), 600);
    }

    #[test]
    fn a_state_of_a_few_megabytes_or_less_is_kept_for_five_minutes() {
        for bytes in [60_000, 92_000, 300_000, 1_000_000, 2_400_000] {
            assert!(seconds_kept(bytes) >= 300, "{bytes} bytes");
        }
    }

    #[test]
    fn a_huge_state_gets_less_depth_but_keeps_its_latest_keyframe() {
        let kept = [20, 40, 70].map(|mebibytes| seconds_kept(mebibytes << 20));
        assert_eq!(kept, [36, 12, 12]);
    }

    #[test]
    fn going_back_starts_at_the_nearest_keyframe_and_never_at_one_of_an_undone_future() {
        let mut history = History::default();
        history.keep(keyframe(100, 0));
        history.add_extra_keyframe(keyframe(150, 0));
        history.keep(keyframe(200, 0));
        history.add_extra_keyframe(keyframe(250, 0));
        let starts = |history: &History| {
            [99, 149, 150, 249, 300].map(|it| history.excerpt_to(it).and_then(|it| it.start()))
        };
        let some = |starts: [u64; 4]| [vec![None], starts.map(Some).to_vec()].concat();
        assert_eq!(starts(&history), *some([100, 150, 200, 250]));
        history.end_at(249);
        assert_eq!(starts(&history), *some([100, 150, 200, 200]));
    }
}
