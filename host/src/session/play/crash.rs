//! What is saved of a run after the game's panic or crash.

use std::path::PathBuf;

use igroteka_sdk::tr;

use super::Play;
use crate::replay::{self, Installed, SegmentCause};
use crate::session::FAULT_MARGIN;
use crate::{Result, exports};

/// What is left of a game that panicked.
#[derive(Default)]
pub struct CrashReport {
    /// [`Play::go_back_before_crash`] will work.
    pub can_go_back: bool,
    /// A recording that ends in the panic.
    pub replay: Option<PathBuf>,
}

impl Play {
    /// Ends a game that has panicked, without asking anything more of that instance.
    pub fn crash(&mut self, installed: Installed) -> CrashReport {
        let Some(mut session) = self.session.take() else {
            return CrashReport::default();
        };
        let game = session.instance().game().id;
        let ticks = FAULT_MARGIN.min(session.depth());
        let can_go_back = ticks > 0 && session.rewind(ticks).is_ok();
        if can_go_back {
            self.warnings.extend(session.autosave_apart().err());
            self.before_crash = Some(session);
        }
        // Until the autosave is written, the recording is all that a rescue would have.
        self.queue.wait();
        let export = |path: PathBuf| {
            let content = replay::with_levels_embedded(&path, game, installed)?;
            let copy = exports::write(&self.home.exports(game), "crash.replay", &content)?;
            // If the note fails, the recording's libraries are merely pruned sooner.
            let _ = self.home.store().note_recording(&copy);
            Ok(copy)
        };
        let replay = self.recorder.close_home_recording_after_panic().map(export);
        CrashReport {
            can_go_back,
            replay: replay.and_then(|path| path.map_err(|it| self.warnings.push(it)).ok()),
        }
    }

    pub fn go_back_before_crash(&mut self) -> Result<()> {
        let session = self.before_crash.take().ok_or_else(|| tr("no-game"))?;
        self.enter_for(SegmentCause::Rewind, session);
        Ok(())
    }
}
