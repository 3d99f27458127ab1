//! The identity of play: which run a save belongs to, and which earlier saves it descends from.
//!
//! A run is one game from its start to its end. A sitting is an unbroken stretch of a run in one
//! host, from a start or a load until the player leaves.

use serde::{Deserialize, Serialize};

/// A run remembers this many earlier sittings. It cannot replace a save from before those.
const MOST_ANCESTORS: usize = 16;

/// Random, so that hosts need not agree on it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SittingId(u64);

/// A run is named after the sitting in which it began.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunId(u64);

/// One moment of one sitting.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Revision {
    pub sitting: SittingId,
    /// Rises with every tick, and also when the player goes back, so a later moment always has a
    /// higher step. It is 0 until something has happened that is worth saving.
    pub step: u64,
}

/// A run at one moment. Every save holds one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub id: RunId,
    pub revision: Revision,
    /// The revisions from which this sitting and those before it were loaded, the latest first.
    ancestors: Vec<Revision>,
    /// The game's tick when the run began.
    pub first_tick: u64,
    /// The player has gone back in the run, so it sets no record.
    pub rewound: bool,
    /// Some save of the run may exist.
    pub has_saves: bool,
}

/// Says which of two saves or recordings of a game was made later, even if the clock was wrong.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Order {
    /// Each new save or recording gets one more than the highest in its folder.
    pub(super) major: u64,
    /// Above 0 only for a rescued run, which may have to go between two saves that already exist.
    pub(super) minor: u32,
}

impl SittingId {
    pub fn random() -> Self {
        Self(rand::random())
    }
}

impl From<u64> for SittingId {
    fn from(number: u64) -> Self {
        Self(number)
    }
}

impl From<SittingId> for RunId {
    fn from(SittingId(number): SittingId) -> Self {
        Self(number)
    }
}

impl std::fmt::Display for RunId {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{:016x}", self.0)
    }
}

impl Run {
    pub fn new(sitting: SittingId, first_tick: u64) -> Self {
        Self {
            id: sitting.into(),
            revision: Revision { sitting, step: 0 },
            ancestors: Vec::new(),
            first_tick,
            rewound: false,
            has_saves: false,
        }
    }

    /// The run as it goes on from this revision, in another sitting.
    pub fn continued(&self, sitting: SittingId) -> Self {
        let ancestors = std::iter::once(self.revision).chain(self.ancestors.iter().copied());
        Self {
            revision: Revision { sitting, step: 0 },
            ancestors: ancestors.take(MOST_ANCESTORS).collect(),
            has_saves: true,
            ..*self
        }
    }

    pub fn sitting(&self) -> SittingId {
        self.revision.sitting
    }

    pub fn advance(&mut self, steps: u64) {
        self.revision.step = self.revision.step.saturating_add(steps);
    }

    /// Notes that the player has gone back in the run, by a rewind or a load.
    pub fn go_back(&mut self) {
        self.advance(1);
        self.rewound = true;
    }

    /// Whether play passed through `earlier` on its way to this revision, or is still there.
    pub fn descends_from(&self, earlier: &Self) -> bool {
        let Revision { sitting, step } = earlier.revision;
        let mut path = std::iter::once(&self.revision).chain(&self.ancestors);
        path.any(|it| it.sitting == sitting && it.step >= step)
    }
}

impl Order {
    /// Later than this order and any that is [just after](Self::just_after) it.
    pub fn next(self) -> Self {
        Self {
            major: self.major.saturating_add(1),
            minor: 0,
        }
    }

    /// Later than this order, and earlier than the [next](Self::next).
    pub fn just_after(self) -> Self {
        Self {
            minor: self.minor.saturating_add(1),
            ..self
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn going_back_makes_a_later_revision_that_sets_no_record() {
        let before = Run::new(1.into(), 0);
        let mut after = before.clone();
        after.go_back();
        assert!(after.rewound && after.descends_from(&before) && !before.descends_from(&after));
    }

    #[test]
    fn a_run_that_goes_on_from_a_save_knows_that_it_has_one() {
        let run = Run::new(1.into(), 0);
        assert!(!run.has_saves && run.continued(2.into()).has_saves);
    }

    #[test]
    fn an_id_is_written_as_sixteen_hexadecimal_digits() {
        assert_eq!(RunId(0xabc).to_string(), "0000000000000abc");
    }

    #[test]
    fn an_order_just_after_another_comes_before_the_next() {
        let first = Order::default().next();
        let between = first.just_after();
        let orders = [
            Order::default(),
            first,
            between,
            between.just_after(),
            first.next(),
        ];
        assert!(
            orders.is_sorted_by(|earlier, later| earlier < later),
            "{orders:?}"
        );
    }
}
