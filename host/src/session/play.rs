//! The session that is running, if any, with the recorder that follows it.
//!
//! A new session is always built first, and entered only once nothing can fail any more.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use igroteka_sdk::wire::{Effect, Event, Opening};
use igroteka_sdk::{Words, about, tr};

use super::achievements::Achievements;
use super::{FAULT_MARGIN, Recorder, Session, fresh_seed};
use crate::files::Fault;
use crate::home::Home;
use crate::plugins::{GameEnvironment, GameWithAddons, Plugin};
use crate::replay::{self, Installed, SegmentCause};
use crate::snapshot::Keyframe;
use crate::storage::{GameFolder, Player, Run, Save, SittingId, Slot, Standing, WriteQueue};
use crate::{Result, exports};

pub struct Play {
    home: Home,
    queue: WriteQueue,
    /// The seed from the command line, for every game that is started.
    seed: Option<u64>,
    session: Option<Session>,
    recorder: Recorder,
    /// The game that last panicked, rewound to a few seconds before.
    before_crash: Option<Session>,
    /// What the player has yet to be warned of.
    warnings: Vec<Words>,
}

/// What is left of a game that panicked.
#[derive(Default)]
pub struct CrashReport {
    /// [`Play::go_back_before_crash`] will work.
    pub can_go_back: bool,
    /// A recording that ends in the panic.
    pub replay: Option<PathBuf>,
}

impl Play {
    pub fn new(home: Home, queue: &WriteQueue, seed: Option<u64>) -> Self {
        Self {
            home,
            queue: queue.clone(),
            seed,
            session: None,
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

    /// Builds a session at the game's start, or at a level.
    pub fn build_new(
        &mut self,
        player: &Player,
        plugins: GameWithAddons,
        level: Option<Opening>,
    ) -> Result<Session> {
        let (folder, achievements) = self.open_folder(player, &plugins.game);
        let (id, seed) = (plugins.game.id, self.seed.unwrap_or_else(fresh_seed));
        let profile = achievements.profile(&player.name, false);
        let instance = self.environment(plugins).start(profile, seed, level);
        let instance = instance.map_err(|cause| about(id, cause))?;
        let run = Run::new(SittingId::random(), 0);
        Ok(Session::new(
            instance,
            run,
            folder,
            achievements,
            self.queue.clone(),
        ))
    }

    /// Builds a session that goes on from a save, which was read from `path`.
    pub fn build_from(
        &mut self,
        player: &Player,
        plugins: GameWithAddons,
        save: Save,
        path: &Path,
    ) -> Result<Session> {
        plugins.require(&save.snapshot.addons)?;
        let (folder, achievements) = self.open_folder(player, &plugins.game);
        let run = self.run_after_loading(&save, &folder);
        let keyframe = Keyframe {
            snapshot: save.snapshot,
            profile: achievements.profile(&player.name, run.rewound),
        };
        let instance = self.environment(plugins).resume(keyframe);
        let instance = instance.map_err(|cause| Fault::Rejected(cause).at(path))?;
        Ok(Session::new(
            instance,
            run,
            folder,
            achievements,
            self.queue.clone(),
        ))
    }

    /// A save of the present sitting takes the run back. Any other begins a new sitting.
    fn run_after_loading(&self, save: &Save, folder: &GameFolder) -> Run {
        let saved = &save.header.run;
        let playing = self
            .session()
            .filter(|it| it.folder().path() == folder.path());
        if let Some(session) = playing.filter(|it| it.run().shares_sitting_with(saved)) {
            let mut run = session.run().clone();
            if session.instance().snapshot().as_ref() != Ok(&save.snapshot) {
                run.advance(1);
                run.rewound = true;
            }
            return run;
        }
        let mut run = saved.continued(SittingId::random());
        match folder.standing(saved, playing.map(Session::run)) {
            Standing::Autosaved => {}
            Standing::Furthest => run.advance(1),
            Standing::Behind => {
                run.advance(1);
                run.rewound = true;
            }
        }
        run
    }

    fn open_folder(&mut self, player: &Player, game: &Plugin) -> (GameFolder, Achievements) {
        let folder = self.home.store().game_folder(player, game.save_format());
        let mut achievements = Achievements::new(&folder, &self.queue);
        self.warnings.extend(achievements.reload().map(Words::from));
        (folder, achievements)
    }

    fn environment(&mut self, plugins: GameWithAddons) -> GameEnvironment {
        let files = self.home.levels(plugins.game.id).into_iter();
        let levels = files.filter_map(|file| file.map_err(|it| self.warnings.push(it.into())).ok());
        GameEnvironment {
            levels: levels.collect(),
            plugins,
        }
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
            self.recorder.note_last_state(old.instance());
        }
        self.recorder.follow(&session, cause);
        (self.session, self.before_crash) = (Some(session), None);
    }

    /// Ends the running game, which is not saved.
    pub fn leave(&mut self) {
        if let Some(session) = self.session.take() {
            self.recorder.leave(&session);
        }
        self.recorder.close_own();
    }

    /// Ends the running game after its autosave has failed. Its recording stays for a rescue.
    pub fn leave_unsaved(&mut self) {
        self.recorder.leave_own_for_rescue();
        self.queue.forget_failures();
        self.leave();
    }

    /// Does something with the home's recording closed. If that fails, recording begins again.
    pub fn with_recording_closed<T, E>(
        &mut self,
        work: impl FnOnce() -> Result<T, E>,
    ) -> Result<T, E> {
        self.recorder.close_own();
        work().inspect_err(|_| {
            self.session
                .iter()
                .for_each(|it| self.recorder.follow(it, SegmentCause::Load));
        })
    }

    /// Closes the recording that was asked for, and fails if it is not whole. Returns a remark if
    /// nothing was played, and an earlier recording is kept.
    pub fn finish(&mut self) -> Result<Option<Words>> {
        Ok(self.recorder.finish()?)
    }

    /// Plays one tick, and returns the effects that concern the screen and the speakers.
    pub fn tick(&mut self, events: Vec<Event>) -> Result<Vec<Effect>> {
        let session = self.session.as_mut().ok_or_else(|| tr("no-game"))?;
        let effects = session.tick(events, &mut self.recorder)?;
        if effects.contains(&Effect::Autosave)
            && let Err(problem) = self.autosave()
        {
            self.warnings.push(problem);
        }
        Ok(effects)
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

    fn saving<T>(&mut self, save: impl FnOnce(&mut Session) -> Result<T>) -> Result<T> {
        let session = self.session.as_mut().ok_or_else(|| tr("no-game"))?;
        let outcome = save(session);
        self.recorder.note_save(session.run());
        outcome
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

    /// Moves the running game into a library that has just arrived. Returns whether the library
    /// has any part in this game.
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

    pub fn sync_recording(&mut self) {
        self.recorder.sync();
    }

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
            exports::write(&self.home.exports(game), "crash.replay", &content)
        };
        let replay = self.recorder.close_own_after_panic().map(export);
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
