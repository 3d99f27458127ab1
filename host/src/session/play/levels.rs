//! Giving the running game the player's levels again, after it has stored one.

use igroteka_sdk::{LevelFile, tr};

use super::Play;
use crate::Result;
use crate::replay::SegmentCause;

impl Play {
    /// A level of the running game's is now on disk. The game is told in its next tick.
    pub fn note_stored_level(&mut self, file: LevelFile) {
        if let Err(cause) = self.reload_levels() {
            (self.warnings).push(tr("level-not-listed").with("cause", cause));
        }
        if let Some(session) = &mut self.session {
            session.stored_level = Some(file);
        }
    }

    /// Moves the game's state into an instance that has the levels which are on disk now.
    ///
    /// A keyframe does not hold the levels. So the recording begins a new segment, which notes
    /// them, and a later keyframe then opens with the levels that the game had at that tick.
    fn reload_levels(&mut self) -> Result<()> {
        let session = self.running()?;
        let plugins = session.instance().environment().plugins.clone();
        let first_level = session.first_level().cloned();
        let environment = self.environment(plugins, first_level.as_ref());
        let session = self.session.as_mut().ok_or_else(|| tr("no-game"))?;
        if environment.levels == session.instance().environment().levels {
            return Ok(());
        }
        let keyframe = session.instance().keyframe()?;
        let instance = environment.resume(keyframe.clone())?;
        self.recorder.note_state(session.instance(), &keyframe);
        self.recorder.end_segment(SegmentCause::LevelStored);
        session.change_levels(instance, keyframe);
        self.recorder.store_levels(session.view());
        Ok(())
    }
}
