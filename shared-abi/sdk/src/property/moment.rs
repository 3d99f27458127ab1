//! One step or one command of random play, as a check sees it.

use std::cell::RefCell;
use std::collections::BTreeSet;

use super::Rules;

/// The occasions that a test's checks have noted.
pub(super) type Noted = RefCell<BTreeSet<&'static str>>;

/// One step or one command, with the state on both sides of it.
pub struct Moment<'a, R: Rules> {
    /// Whether a step passed or a command was tried.
    pub change: Change<'a, R>,
    /// The state before the change.
    pub before: &'a R::State,
    /// The state after the change.
    pub after: &'a R::State,
    /// What the rules reported. A refused command has no events.
    pub events: &'a [R::Event],
    pub(super) noted: &'a Noted,
}

/// What was done to the state.
pub enum Change<'a, R: Rules> {
    /// A step of time passed.
    Step,
    /// This command was carried out.
    Accepted(&'a R::Command),
    /// This command was refused.
    Refused(&'a R::Command, &'a R::Refusal),
}

impl<R: Rules> Moment<'_, R> {
    /// Records that this occasion came up, so that [`Driver::always`](super::Driver::always) knows
    /// that the property was exercised.
    pub fn note(&self, occasion: &'static str) {
        self.noted.borrow_mut().insert(occasion);
    }

    /// Calls [`note`](Self::note) if `happened` is true.
    pub fn note_if(&self, happened: bool, occasion: &'static str) {
        if happened {
            self.note(occasion);
        }
    }

    /// The command, whether it was accepted or refused. A step has none.
    pub fn command(&self) -> Option<&R::Command> {
        match self.change {
            Change::Step => None,
            Change::Accepted(command) | Change::Refused(command, _) => Some(command),
        }
    }

    /// Whether it is a step of time.
    pub fn is_step(&self) -> bool {
        matches!(self.change, Change::Step)
    }
}
