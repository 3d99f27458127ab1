//! What is saved of a run after the game's panic.

use std::fs;
use std::path::PathBuf;

use igroteka_sdk::TICKS_PER_SECOND;

use super::Host;
use crate::replay::SegmentCause;
use crate::session::Session;
use crate::{exports, files};

/// The last moments may be what caused a fault, so play goes on from this many ticks before it.
pub const MARGIN: u64 = 3 * TICKS_PER_SECOND as u64;

/// What is left of a game that panicked.
#[derive(Default)]
pub struct CrashReport {
    /// The session, a few seconds before.
    pub earlier: Option<Session>,
    /// A recording that ends in the panic.
    pub replay: Option<PathBuf>,
}

impl Host {
    /// Ends the running game without asking anything more of its instance.
    pub(super) fn wreck(&mut self) -> CrashReport {
        let Some(mut session) = self.session.take() else {
            return CrashReport::default();
        };
        let folder = self.home.exports(session.instance().game().id);
        let copy = |run: PathBuf| {
            let content = fs::read(&run).map_err(files::naming(&run))?;
            exports::write(&folder, "crash.replay", &content)
        };
        let replay = self.recorder.end_crashed_run().map(copy);
        let ticks = MARGIN.min(session.depth());
        let went_back = ticks > 0 && session.rewind(ticks).is_ok();
        CrashReport {
            earlier: went_back.then(|| self.secure(session)).flatten(),
            replay: replay.and_then(|path| path.map_err(|problem| self.log(&problem)).ok()),
        }
    }

    /// Autosaves it, if it is further on than when it was last saved. It may already hold the
    /// cause of the panic, so the autosave before it is moved aside even if that is this run's.
    fn secure(&mut self, mut session: Session) -> Option<Session> {
        if !session.is_past_its_save() {
            return Some(session);
        }
        session.owns_autosave = false;
        session.mark_saved();
        self.session = Some(session);
        if let Err(problem) = self.autosave() {
            self.warn(problem);
        }
        self.session.take()
    }

    /// Plays on in a [`CrashReport`]'s session.
    pub fn go_on_from(&mut self, session: Session) {
        self.enter(session, SegmentCause::Rewind);
    }
}
