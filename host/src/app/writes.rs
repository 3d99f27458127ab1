//! Following the writes that go on in the background, and waiting for them where it matters.

use igroteka_sdk::{TICKS_PER_SECOND, tr};

use super::{App, Driver, Switch};
use crate::screens::{Action, ErrorScreen};
use crate::storage::{Outcome, Subject};

/// Failed writes are tried again, and the recording is synced, at this interval in ticks.
const UPKEEP_INTERVAL: u32 = 5 * TICKS_PER_SECOND;
/// After waiting for this many ticks, the player is told why nothing moves.
const PATIENCE: u32 = TICKS_PER_SECOND / 2;

pub struct Waiting {
    then: Deferred,
    ticks: u32,
}

pub enum Deferred {
    Action(Action),
    Switch(Switch),
}

impl App {
    /// Does something once every queued write has been tried. Frames go on meanwhile.
    pub(super) fn after_writes(&mut self, then: Deferred) {
        if self.driver == Driver::Script {
            self.services.queue.wait();
        }
        self.waiting = Some(Waiting { then, ticks: 0 });
        self.end_waiting_if_idle();
    }

    /// Called in each tick of a window.
    pub(super) fn follow_writes(&mut self) {
        if let Some(waiting) = &mut self.waiting {
            waiting.ticks += 1;
            if waiting.ticks % (4 * PATIENCE) == PATIENCE {
                self.feedback.notice(tr("saving"));
            }
            return self.end_waiting_if_idle();
        }
        // While a write is going on, reading its folder would wait for the lock.
        if self.services.queue.is_idle() {
            self.report_writes(|_| true);
            if self.ticks.is_multiple_of(UPKEEP_INTERVAL) {
                self.services.queue.retry();
                self.services.play.sync_recording();
            }
        }
    }

    /// Blocks until every queued write has been tried, and reports how they went.
    pub fn await_writes(&mut self) {
        self.services.queue.wait();
        self.report_writes(|_| true);
        self.report_warnings();
    }

    fn end_waiting_if_idle(&mut self) {
        let queue = &self.services.queue;
        match self.waiting.take_if(|_| queue.is_idle()).map(|it| it.then) {
            None => {}
            Some(Deferred::Action(action)) => {
                self.report_writes(|_| true);
                self.act_now(action);
            }
            Some(Deferred::Switch(switch)) => self.complete_switch(switch),
        }
    }

    /// Like `report_writes`, for a caller that reports a failed autosave itself.
    pub(super) fn report_writes_but_autosaves(&mut self) {
        self.report_writes(|subject| !matches!(subject, Subject::Autosave(_)));
    }

    fn report_writes(&mut self, is_wanted: impl Fn(Subject) -> bool) {
        let mut outcomes = self.services.queue.take_outcomes();
        outcomes.retain(|outcome| is_wanted(outcome.subject));
        let any = |test: fn(Subject) -> bool| outcomes.iter().any(|it| test(it.subject));
        if any(|it| matches!(it, Subject::Document(_))) {
            self.services.play.reload_achievements();
        }
        if any(|it| matches!(it, Subject::Slot(_) | Subject::Autosave(_))) {
            self.refresh_screens();
        }
        outcomes.into_iter().for_each(|it| self.report_write(it));
    }

    fn report_write(&mut self, Outcome { subject, result }: Outcome) {
        match (subject, result) {
            (Subject::Slot(slot), Ok(warning)) => {
                self.feedback.sound("done");
                match warning {
                    Some(warning) => self.feedback.warn(warning),
                    None => self.feedback.notice(tr("saved").with("slot", slot.words())),
                }
            }
            (Subject::Slot(_), Err(problem)) => {
                self.feedback.log(problem.clone());
                self.open(ErrorScreen::new(problem));
            }
            (Subject::Autosave(_), Err(problem)) => self.feedback.warn(problem),
            (_, Err(problem)) => self.feedback.warn_once(problem),
            (_, Ok(_)) => {}
        }
    }
}
