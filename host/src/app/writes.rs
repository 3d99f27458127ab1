//! Following the writes that go on in the background, and waiting for them where it matters.

use igroteka_sdk::{TICKS_PER_SECOND, tr};

use super::{App, Driver, Switch};
use crate::screens::{Action, ErrorScreen};
use crate::storage::{Outcome, Subject};

/// Failed writes are tried again, and the recording is synced, at this interval in ticks.
const UPKEEP_INTERVAL: u32 = 5 * TICKS_PER_SECOND;
/// After waiting for this many ticks, the player is told why nothing moves.
const NOTICE_DELAY: u32 = TICKS_PER_SECOND / 2;

pub struct Waiting {
    then: Deferred,
    ticks: u32,
}

pub enum Deferred {
    Action(Action),
    Switch(Switch),
}

/// How the player was told of some finished writes.
pub enum WriteReport {
    Quiet,
    /// A save to a slot has failed. The error screen is open, and the deferred action is dropped.
    ErrorScreen,
}

impl Waiting {
    pub fn is_quitting(&self) -> bool {
        matches!(self.then, Deferred::Switch(Switch::Quit))
    }

    /// Whether the player has had time to read why nothing moves.
    pub fn is_long(&self) -> bool {
        self.ticks > 4 * NOTICE_DELAY
    }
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

    /// Reports finished writes and retries failed ones. Called in each tick, unless a script
    /// drives.
    pub(super) fn follow_writes(&mut self) {
        if let Some(waiting) = &mut self.waiting {
            waiting.ticks += 1;
            if waiting.ticks % (4 * NOTICE_DELAY) == NOTICE_DELAY {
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
        let Some(waiting) = self.waiting.take_if(|_| queue.is_idle()) else {
            return;
        };
        match waiting.then {
            Deferred::Switch(switch) => self.complete_switch(switch),
            Deferred::Action(action) => match self.report_writes(|_| true) {
                WriteReport::Quiet => self.act_now(action),
                // F9 after a failed F5 would load the older quick save.
                WriteReport::ErrorScreen => {}
            },
        }
    }

    /// Like `report_writes`, for a caller that reports a failed autosave itself.
    pub(super) fn report_writes_but_autosaves(&mut self) -> WriteReport {
        self.report_writes(|subject| !matches!(subject, Subject::Autosave(_)))
    }

    fn report_writes(&mut self, is_wanted: impl Fn(Subject) -> bool) -> WriteReport {
        let mut outcomes = self.services.queue.take_outcomes();
        outcomes.retain(|outcome| is_wanted(outcome.subject));
        let any = |test: fn(Subject) -> bool| outcomes.iter().any(|it| test(it.subject));
        if any(|it| matches!(it, Subject::Document { .. })) {
            self.services.play.reload_achievements();
        }
        // The screens show saves, and the progress that is in a player's folder.
        if any(|it| {
            matches!(
                it,
                Subject::Slot(_) | Subject::Autosave(_) | Subject::Document { owner: Some(_), .. }
            )
        }) {
            self.refresh_screens();
        }
        let is_failed_slot =
            |it: &Outcome| matches!(it.subject, Subject::Slot(_)) && it.result.is_err();
        let report = match outcomes.iter().any(is_failed_slot) {
            true => WriteReport::ErrorScreen,
            false => WriteReport::Quiet,
        };
        outcomes.into_iter().for_each(|it| self.report_write(it));
        report
    }

    fn report_write(&mut self, Outcome { subject, result }: Outcome) {
        match (subject, result) {
            (Subject::Slot(slot), Ok(warning)) => {
                self.feedback.sound("done");
                match warning {
                    Some(warning) => self.feedback.warn(warning),
                    None => self
                        .feedback
                        .confirm(tr("saved").with("slot", slot.words())),
                }
            }
            (Subject::Slot(_), Err(problem)) => {
                self.services.play.note_failed_save();
                self.feedback.log(problem.clone());
                self.open(ErrorScreen::new(problem));
            }
            (Subject::Autosave(_), Err(problem)) => {
                self.services.play.note_failed_save();
                self.feedback.warn(problem);
            }
            (_, Err(problem)) => self.feedback.warn_once(problem),
            (_, Ok(_)) => {}
        }
    }
}
