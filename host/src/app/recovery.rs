//! Showing the rescue of interrupted runs, and offering what came of it.

use igroteka_sdk::{TICKS_PER_SECOND, Words, tr};

use super::App;
use crate::Result;
use crate::screens::{ErrorScreen, RecoveryScreen, RescueAction};
use crate::session::{Recovery, RescueReport};

/// Most rescues end within this many ticks, and a screen for them would only flash.
const UNSEEN_TICKS: u32 = TICKS_PER_SECOND / 3;

/// Which rescued runs the player is offered to continue.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum RescueOffers {
    /// The command line named a level, which starts without any question.
    None,
    /// The command line named a game or a player, so only the current player's run is offered.
    CurrentPlayer,
    #[default]
    AnyPlayer,
}

/// How the app presents the rescue that is going on.
#[derive(Default)]
pub struct RescuePresentation {
    offers: RescueOffers,
    /// Ticks since the rescue began.
    age: u32,
}

impl App {
    /// Begins to rescue the runs of hosts that died.
    pub fn start_recovery(&mut self, offers: RescueOffers) {
        self.rescue = RescuePresentation { offers, age: 0 };
        let services = &mut self.services;
        services.recovery = Recovery::start(services.roster.players(), services.installed());
    }

    /// Whether a rescue is running and its screen has not opened yet. Input waits meanwhile.
    pub(super) fn is_recovering_unseen(&self) -> bool {
        self.services.recovery.is_some() && self.rescue.age < UNSEEN_TICKS
    }

    pub(super) fn follow_recovery(&mut self) {
        if let Some(recovery) = self.services.recovery.take_if(|it| it.is_finished()) {
            if self.screen_name() == RecoveryScreen::NAME {
                self.stack.pop(&self.services.view());
                self.begin_countdown();
            }
            self.present(recovery.finish());
        } else if self.services.recovery.is_some() {
            self.rescue.age = self.rescue.age.saturating_add(1);
            if self.rescue.age == UNSEEN_TICKS {
                self.open(RecoveryScreen);
            }
        }
    }

    pub(super) fn finish_recovery(&mut self) {
        let reports = self.services.recovery.take().map(Recovery::finish);
        for report in reports.into_iter().flatten() {
            (self.failure_in(&report).into_iter()).for_each(|it| self.feedback.log(it));
        }
    }

    pub(super) fn act_on_rescue(&mut self, action: RescueAction) -> Result<()> {
        match action {
            RescueAction::Postpone => self.services.recovery.iter().for_each(Recovery::postpone),
            RescueAction::TryAgain => self.start_recovery(self.rescue.offers),
            RescueAction::Discard(recording) => recording.discard()?,
        }
        Ok(())
    }

    /// Puts one question to the player, about the latest play, and tells of the rest in notices.
    fn present(&mut self, mut reports: Vec<RescueReport>) {
        let asked = reports
            .iter()
            .rposition(|it| self.is_worth_asking_about(it));
        let asked = asked.map(|index| reports.remove(index));
        for report in &reports {
            match self.failure_in(report) {
                Some(problem) => self.feedback.warn(problem),
                None if matches!(report.result, Ok(Some(_))) => {
                    let title = report.game.title(self.view().language);
                    self.feedback
                        .notice(tr("rescued-aside").with("title", title));
                }
                None => {}
            }
        }
        if let Some(report) = asked {
            self.ask_about(report);
        }
        self.refresh_screens();
    }

    fn is_worth_asking_about(
        &self,
        RescueReport {
            recording, result, ..
        }: &RescueReport,
    ) -> bool {
        let is_allowed = match self.rescue.offers {
            RescueOffers::None => false,
            RescueOffers::CurrentPlayer => {
                recording.folder.player().id == self.view().roster.current().id
            }
            RescueOffers::AnyPlayer => true,
        };
        is_allowed
            && match result {
                Err(_) => true,
                Ok(None) => false,
                // Continue must not lead away from newer play.
                Ok(Some(run)) => {
                    let saves = recording.folder.saves();
                    let latest = saves.latest().and_then(|save| save.run());
                    latest.is_some_and(|it| it.sitting() == run.sitting())
                }
            }
    }

    fn ask_about(&mut self, report: RescueReport) {
        if let Some(problem) = self.failure_in(&report) {
            self.feedback.log(problem.clone());
            return self.open(ErrorScreen::not_rescued(problem, report.recording));
        }
        // The stored choice of player stays as it is, as with `--player`.
        (self.services.roster).select(report.recording.folder.player().clone());
        self.open(ErrorScreen::rescued(report.game, &self.view()));
    }

    fn failure_in(&self, report: &RescueReport) -> Option<Words> {
        let problem = report.result.as_ref().err()?.clone();
        let title = report.game.title(self.view().language);
        Some(
            tr("not-rescued")
                .with("title", title)
                .with("problem", problem),
        )
    }
}
