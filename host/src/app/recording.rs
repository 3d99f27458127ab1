//! Keeps the recorder in step with the comings and goings of the running game.

use std::path::{Path, PathBuf};

use igroteka_sdk::tr;

use super::Host;
use crate::Result;
use crate::plugins::Plugin;
use crate::replay::SegmentCause;
use crate::session::Session;

impl Host {
    /// Records all play from now on into a file.
    pub fn record_to(&mut self, path: &Path) -> Result<()> {
        Ok(self.recorder.record_to(path)?)
    }

    /// The recording of the current player's last run of a game, if there is one.
    pub fn last_run(&self, game: &Plugin) -> Option<PathBuf> {
        Some(self.storage.runs(self.player(), game).last()).filter(|path| path.exists())
    }

    /// Puts a session in place of the running one, if any.
    pub(super) fn enter(&mut self, session: Session, cut: SegmentCause) {
        if let Some(old) = &self.session {
            self.recorder.checkpoint(old.instance());
        }
        let game = session.instance().game();
        self.recorder
            .follow(self.storage.runs(self.player(), game), cut);
        self.session = Some(session);
    }

    /// Ends the running game, unsaved.
    pub(super) fn leave_game(&mut self) {
        if let Some(session) = self.session.take() {
            self.recorder.leave(session.instance());
        }
        self.recorder.end_run();
        self.report_recorder();
    }

    pub(super) fn report_recorder(&mut self) {
        for failure in self.recorder.take_failures() {
            self.warn_once(tr("not-recorded").with("problem", failure));
        }
    }
}
