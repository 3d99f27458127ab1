//! Turning a game's state into a save.
//!
//! The main thread only takes a snapshot. Reading that back, drawing the thumbnail and writing the
//! file are done in the background, with a worker that is started for the purpose.

use std::time::SystemTime;

use igroteka_sdk::{Words, tr};

use crate::Result;
use crate::files::Fault;
use crate::plugins::{GameEnvironment, GameInstance};
use crate::render::{Rasteriser, Thumbnail};
use crate::replay::Timeline;
use crate::snapshot::{Keyframe, Snapshot};
use crate::storage::{GameFolder, Header, Order, Run, Save, Slot};

/// One moment of a run, in a form that can be sent to another thread.
pub struct Capture {
    environment: GameEnvironment,
    keyframe: Keyframe,
    summary: Words,
    run: Run,
}

impl Capture {
    pub fn of(instance: &GameInstance, run: &Run) -> Result<Self> {
        Ok(Self {
            environment: instance.environment().clone(),
            keyframe: instance.keyframe()?,
            summary: instance.summary()?.unwrap_or_default(),
            run: run.clone(),
        })
    }

    /// Fails if the game cannot read back or draw its own state, so that such a state replaces no save.
    pub fn to_save(&self) -> Result<Save> {
        let copy = self.environment.apart().resume(self.keyframe.clone());
        let copy = copy.map_err(|cause| Fault::Rejected(cause).words())?;
        let rasteriser = Rasteriser {
            pack: copy.pack(),
            language: self.environment.plugins.language(),
        };
        let mut run = self.run.clone();
        run.has_saves = true;
        Ok(Save {
            header: Header {
                game: copy.game().id.to_owned(),
                // Storage sets this as it writes.
                order: Order::default(),
                saved_at: SystemTime::now().max(SystemTime::UNIX_EPOCH),
                run,
            },
            summary: self.summary.clone(),
            thumbnail: Thumbnail::png_of(copy.draw_thumbnail()?, &rasteriser),
            snapshot: self.keyframe.snapshot.clone(),
        })
    }

    /// Returns a warning if the slot's old file is unreadable, and was left as it is.
    pub fn save_to_slot(&self, folder: &GameFolder, slot: Slot) -> Result<Option<Words>> {
        let left = folder.save_to_slot(slot, self.to_save()?, |old| self.check_state(old))?;
        Ok(left.map(|error| tr("saved-beside").with("problem", Words::from(error))))
    }

    /// Fails if the game cannot read an earlier save's state.
    fn check_state(&self, snapshot: Snapshot) -> Result<(), Fault> {
        // A save whose add-on is not installed cannot be tried, and does not count as damaged.
        if self.environment.plugins.require(&snapshot.addons).is_err() {
            return Ok(());
        }
        let profile = self.keyframe.profile.clone();
        let resumed = self
            .environment
            .apart()
            .resume(Keyframe { snapshot, profile });
        resumed.map(drop).map_err(Fault::Rejected)
    }
}

/// Autosaves a run as it was at the end of a timeline, or ends it if it was over by then.
pub fn autosave_past(
    folder: &GameFolder,
    environment: &GameEnvironment,
    (timeline, tick): &(Timeline, u64),
    run: &Run,
) -> Result<()> {
    let first = timeline
        .keyframe_by(*tick)
        .ok_or_else(|| tr("rewind-no-further"))?;
    let mut instance = environment.resume(first.clone())?;
    timeline.play(&mut instance, *tick)?;
    match instance.summary()? {
        Some(_) => folder.autosave(Capture::of(&instance, run)?.to_save()?)?,
        None => folder.end_run(run)?,
    }
    Ok(())
}
