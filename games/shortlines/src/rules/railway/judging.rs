//! How a level ends, and the stars that its goals earn.

use super::{Outcome, Railway};
use crate::rules::goal::Feats;
use crate::rules::{Cause, Event, Feat, Progress, SECOND};

impl Railway {
    pub(super) fn judge(&mut self) {
        self.outcome = self.verdict();
        match self.outcome {
            Some(Outcome::Passed) => self.pass(),
            Some(Outcome::Lost) => {}
            None if self.clock.is_multiple_of(self.figures.year()) => {
                self.feats.begin_year();
                return self.events.push(Event::YearBegan);
            }
            None => return,
        }
        self.events.push(Event::Ended);
    }

    fn verdict(&self) -> Option<Outcome> {
        let is_time_up = self.clock >= self.figures.level();
        if self.score() <= 0 {
            Some(Outcome::Lost)
        } else if self.figures.scenario.is_none() {
            is_time_up.then_some(Outcome::Passed)
        } else if self.ledger.tally(Cause::Wreck).times > 0 {
            Some(Outcome::Lost)
        } else if self.is_idle() && self.timetable.bookings.is_empty() {
            Some(Outcome::Passed)
        } else {
            is_time_up.then_some(Outcome::Lost)
        }
    }

    fn pass(&mut self) {
        self.record(self.figures.points.for_level(), None);
        self.pay_for_calls();
        let seconds = self.figures.level().saturating_sub(self.clock) / SECOND;
        self.update_feats(|feats| feats.raise(Feat::SecondsLeft, seconds));
    }

    /// Changes the counts, and emits an event for each goal that is newly met.
    pub(super) fn update_feats(&mut self, change: impl FnOnce(&mut Feats)) {
        let mut open = self.goals();
        open.retain(|progress| !progress.is_met());
        change(&mut self.feats);
        open.retain(|it| self.count(it.goal.feat) >= it.goal.target);
        (self.events).extend(open.into_iter().map(|it| Event::GoalMet(it.goal)));
    }

    pub fn count(&self, feat: Feat) -> u32 {
        self.feats.count(feat)
    }

    pub fn goals(&self) -> Vec<Progress> {
        let goals = self.figures.goals().into_iter();
        let progress = goals.map(|goal| Progress {
            goal,
            count: self.count(goal.feat),
        });
        progress.collect()
    }

    /// One star for each goal that is met. The player keeps them only if the level is passed.
    pub fn stars(&self) -> u32 {
        self.goals().into_iter().filter(|it| it.is_met()).count() as u32
    }
}
