//! Leaving the running session. Its run is autosaved first, and a failure holds the switch up.

use igroteka_sdk::{Words, tr};

use super::writes::{Deferred, WriteReport};
use super::{App, Quit};
use crate::Result;
use crate::screens::{ErrorScreen, Launcher};
use crate::session::Session;
use crate::storage::{Player, Setting};

/// Where the player is going. A new session has already been built, so the switch cannot fail.
pub enum Switch {
    ToLauncher,
    ToSession(Box<Session>),
    /// Another player, with their session in the running game if a game is running.
    ToPlayer(Player, Option<Box<Session>>),
    Quit,
}

impl App {
    pub(super) fn switch(&mut self, switch: Switch) {
        if self.needs_no_autosave(&switch) {
            return self.commit(switch);
        }
        self.services.queue.retry();
        match self.services.play.autosave() {
            Ok(()) => self.after_writes(Deferred::Switch(switch)),
            Err(problem) => self.refuse(switch, problem),
        }
    }

    /// Called once the autosave has been tried.
    pub(super) fn complete_switch(&mut self, switch: Switch) {
        let report = self.report_writes_but_autosaves();
        match (self.services.queue.autosave_failure(), report) {
            (Some(problem), _) => self.refuse(switch, problem),
            (None, WriteReport::ErrorScreen) => {}
            (None, WriteReport::Quiet) => self.commit(switch),
        }
    }

    pub(super) fn switch_unsaved(&mut self) {
        if let Some(switch) = self.refused_switch.take() {
            self.services.play.leave_unsaved();
            self.commit(switch);
        }
    }

    /// Autosaves and ends the running game, and blocks until that is done.
    pub(super) fn save_and_leave(&mut self) -> Result<()> {
        self.services.queue.retry();
        let queued = self.services.play.autosave();
        self.services.queue.wait();
        self.report_writes_but_autosaves();
        let saved =
            queued.and_then(|()| self.services.queue.autosave_failure().map_or(Ok(()), Err));
        match saved {
            Ok(()) => self.services.play.leave(),
            Err(_) => self.services.play.leave_unsaved(),
        }
        // Closing the recording queues what belongs beside it: libraries, and the replays of records.
        self.services.queue.wait();
        saved
    }

    /// Going back to a save of the present sitting gives up the play since then on purpose. A
    /// session that was loaded and not played has nothing new to save.
    fn needs_no_autosave(&self, switch: &Switch) -> bool {
        match (switch, self.services.play.session()) {
            (Switch::ToSession(new), Some(old)) => {
                new.run().sitting() == old.run().sitting() || old.is_as_loaded()
            }
            _ => false,
        }
    }

    fn refuse(&mut self, switch: Switch, problem: Words) {
        self.services.play.note_failed_save();
        self.refused_switch = Some(switch);
        self.open(ErrorScreen::unsaved(problem));
    }

    pub(super) fn commit(&mut self, switch: Switch) {
        (self.hold, self.refused_switch) = (None, None);
        self.warm_up.note_switch();
        match switch {
            Switch::ToLauncher => {
                self.services.play.leave();
                self.services.catalog.rescan();
                self.stack.replace(Box::new(Launcher::new(&self.view())));
            }
            Switch::ToSession(session) => {
                // The screens fade out as they were, before the session under them changes.
                self.stack.clear(&self.services.view());
                self.feedback.clear_notices();
                self.enter(*session);
            }
            Switch::ToPlayer(player, session) => {
                if let Some(old) = self
                    .services
                    .play
                    .session()
                    .filter(|it| it.instance().is_under_way())
                {
                    let name = old.folder().player().name.clone();
                    self.feedback
                        .notice(tr("saved-for-player").with("name", name));
                }
                self.services.preferences.set(Setting::Player(player.id));
                self.services.roster.select(player);
                session.into_iter().for_each(|it| self.enter(*it));
                self.refresh_screens();
            }
            Switch::Quit => {
                self.services.play.leave();
                self.quit = Some(Quit::InGoodOrder);
            }
        }
    }

    fn enter(&mut self, session: Session) {
        let is_loaded = session.is_loaded();
        self.services.play.enter(session);
        if is_loaded {
            self.begin_countdown();
        }
    }
}
