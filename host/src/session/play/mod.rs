//! The session that is running, if any, with the recorder that follows it.

mod building;
mod crash;
mod levels;

use std::path::Path;
use std::sync::Arc;

pub use crash::CrashReport;
use igroteka_sdk::wire::{Effect, Event};
use igroteka_sdk::{Words, tr};

use super::running::Played;
use super::{Recorder, Session};
use crate::Result;
use crate::files::{Fault, FileError};
use crate::home::Home;
use crate::plugins::{Plugin, SpareWorker};
use crate::replay::SegmentCause;
use crate::snapshot::Keyframe;
use crate::storage::{GameFolder, ListedSave, Player, Slot, Subject, WriteQueue};

pub struct Play {
    home: Home,
    queue: WriteQueue,
    /// The seed from the command line, for every game that is started.
    seed: Option<u64>,
    session: Option<Session>,
    /// For the games that the next session is likely to be of.
    spare_workers: Vec<SpareWorker>,
    recorder: Recorder,
    /// The game that last panicked, rewound to a few seconds before.
    before_crash: Option<Session>,
    /// What the player has yet to be warned of.
    warnings: Vec<Words>,
}

impl Play {
    pub fn new(home: Home, queue: &WriteQueue, seed: Option<u64>) -> Self {
        Self {
            home,
            queue: queue.clone(),
            seed,
            session: None,
            spare_workers: Vec::new(),
            recorder: Recorder::new(queue),
            before_crash: None,
            warnings: Vec::new(),
        }
    }

    pub fn session(&self) -> Option<&Session> {
        self.session.as_ref()
    }

    pub fn running(&self) -> Result<&Session> {
        self.session().ok_or_else(|| tr("no-game"))
    }

    pub fn take_warnings(&mut self) -> Vec<Words> {
        std::mem::take(&mut self.warnings)
    }

    /// Says so if recording has stopped or resumed since the last call.
    pub fn take_recording_news(&mut self) -> Vec<Words> {
        self.recorder.take_news()
    }

    /// Records all play from now on into a file.
    pub fn record_to(&mut self, path: &Path) -> Result<()> {
        // An earlier recording may be written over, but not one that the home keeps.
        let folders = path
            .canonicalize()
            .ok()
            .zip(self.home.store().path().canonicalize().ok());
        if folders.is_some_and(|(file, store)| file.starts_with(store)) {
            return Err(Fault::Protected.at(path).into());
        }
        Ok(self.recorder.record_to(path)?)
    }

    /// Puts a session in the place of the running one, which is not saved.
    pub fn enter(&mut self, session: Session) {
        let cause = match session.is_loaded() {
            true => SegmentCause::Load,
            false => SegmentCause::Start,
        };
        self.enter_for(cause, session);
    }

    fn enter_for(&mut self, cause: SegmentCause, session: Session) {
        if let Some(old) = &self.session {
            self.recorder.leave(old.view());
        }
        self.recorder.follow(session.view(), cause);
        (self.session, self.before_crash) = (Some(session), None);
    }

    /// Ends the running game, which is not saved.
    pub fn leave(&mut self) {
        if let Some(session) = self.session.take() {
            self.recorder.leave(session.view());
        }
        self.recorder.close_home_recording();
    }

    /// Ends the running game after its autosave has failed. Its recording stays for a rescue.
    pub fn leave_unsaved(&mut self) {
        self.recorder.leave_home_recording_for_rescue();
        self.queue
            .forget_failures(|subject| matches!(subject, Subject::Autosave(_)));
        self.leave();
    }

    /// Does something with the home's recording closed. If that fails, recording begins again.
    pub fn with_recording_closed<T, E>(
        &mut self,
        work: impl FnOnce() -> Result<T, E>,
    ) -> Result<T, E> {
        self.recorder.close_home_recording();
        work().inspect_err(|_| {
            self.session
                .iter()
                .for_each(|it| self.recorder.follow(it.view(), SegmentCause::Load));
        })
    }

    /// Closes the recording that was asked for, and fails if it is not whole. Returns a remark if
    /// nothing was played, and an earlier recording is kept.
    pub fn finish(&mut self) -> Result<Option<Words>> {
        Ok(self.recorder.finish()?)
    }

    /// Plays a tick, and idles for at most `most` ticks in all. Returns the effects that the app
    /// must carry out.
    pub fn tick(&mut self, events: Vec<Event>, most: u64) -> Result<Played> {
        let session = self.session.as_mut().ok_or_else(|| tr("no-game"))?;
        let played = session.tick(events, most, &mut self.recorder)?;
        if played.effects.contains(&Effect::Autosave)
            && let Err(problem) = self.autosave()
        {
            self.warnings.push(problem);
        }
        Ok(played)
    }

    /// Queues the running game's autosave, or its removal if the run is over.
    pub fn autosave(&mut self) -> Result<()> {
        match self.session {
            Some(_) => self.saving(Session::autosave),
            None => Ok(()),
        }
    }

    pub fn save_to_slot(&mut self, slot: Slot) -> Result<()> {
        self.saving(|session| session.save_to_slot(slot))
    }

    /// Unlike the other saves, this one is written before it returns.
    pub fn save_to_file(&mut self, path: &Path) -> Result<()> {
        self.saving(|session| session.save_to_file(path))
    }

    /// Deletes a save of the running game, through a `folder` that is that game's. If it is the
    /// running run's own autosave, only further play brings the run back.
    pub fn delete(&self, folder: &GameFolder, save: &ListedSave) -> Result<(), FileError> {
        folder.delete(save)?;
        match self.session().map(Session::run) {
            Some(playing) if save.is_autosave_of(playing) => folder.end_run(playing),
            _ => Ok(()),
        }
    }

    /// Notes that a queued save has failed, so that its play counts as unsaved again.
    pub fn note_failed_save(&mut self) {
        self.session.iter_mut().for_each(Session::note_failed_save);
    }

    fn saving<T>(&mut self, save: impl FnOnce(&mut Session) -> Result<T>) -> Result<T> {
        let session = self.session.as_mut().ok_or_else(|| tr("no-game"))?;
        let outcome = save(session);
        self.recorder.note_save(session.run());
        outcome
    }

    /// Takes a keyframe of the running game's past, so that a rewind to just after it is quick.
    pub fn add_extra_keyframe(&mut self, keyframe: Keyframe) {
        if let Some(session) = &mut self.session {
            session.add_extra_keyframe(keyframe);
        }
    }

    pub fn rewind(&mut self, ticks: u64) -> Result<()> {
        let session = self.session.as_mut().ok_or_else(|| tr("no-game"))?;
        if ticks > session.depth() {
            return Err(tr("rewind-too-far").with("count", session.depth()));
        }
        if ticks > 0 {
            self.recorder.note_last_state(session.instance());
            session.rewind(ticks)?;
            self.recorder.end_segment(SegmentCause::Rewind);
        }
        Ok(())
    }

    /// Hot-reloads the running game with a new library. Returns whether the library is this game or
    /// one of its add-ons.
    pub fn reload(&mut self, plugin: &Arc<Plugin>) -> Result<bool> {
        let Some(session) = &mut self.session else {
            return Ok(false);
        };
        let Some(plugins) = session.instance().environment().plugins.with(plugin) else {
            return Ok(false);
        };
        let ported = session.ported_to(plugins);
        let instance = ported.map_err(|cause| tr("state-unfit").with("cause", cause))?;
        self.recorder.note_last_state(session.instance());
        self.recorder.end_segment(SegmentCause::Reload);
        session.replace_instance(instance);
        self.spare_workers.clear();
        Ok(true)
    }

    /// The game will miss what the player does now, so it must assume that nothing stays held.
    pub fn note_missed_input(&mut self) {
        self.session.iter_mut().for_each(Session::note_missed_input);
    }

    pub fn rename_player(&mut self, player: &Player) {
        self.session
            .iter_mut()
            .for_each(|it| it.rename_player(player));
    }

    /// Takes in the records and progress that other hosts have stored.
    pub fn reload_achievements(&mut self) {
        let faults = self
            .session
            .iter_mut()
            .flat_map(Session::reload_achievements);
        self.warnings.extend(faults.map(Words::from));
    }

    /// Queues the replays of the records that have just been set.
    pub fn keep_record_replays(&mut self) {
        self.recorder.keep_record_replays();
    }

    pub fn sync_recording(&mut self) {
        self.recorder.sync();
    }
}
