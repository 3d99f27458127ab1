//! One game being played by one player.

use std::path::{Path, PathBuf};
use std::time::Instant;

use igroteka_sdk::wire::{self, Effect, Event, Opening};
use igroteka_sdk::{LevelFile, LevelSource, Words, tr};

use super::achievements::Achievements;
use super::capture::{self, Capture};
use super::history::{Excerpt, History, TickCosts};
use super::recorder::{Recorder, SessionView};
use crate::files::FileError;
use crate::plugins::{GameEnvironment, GameInstance, GameWithAddons};
use crate::snapshot::Keyframe;
use crate::storage::{
    GameFolder, Header, ListedSave, Player, Run, SittingId, Slot, Subject, WriteQueue,
};
use crate::{Result, attachments, path_text};

pub struct Session {
    instance: GameInstance,
    run: Run,
    /// The runs that the game has left for a new one, which a rewind can still go back into.
    earlier_runs: Vec<Run>,
    history: History,
    folder: GameFolder,
    achievements: Achievements,
    queue: WriteQueue,
    origin: Origin,
    /// The game's tick when it was started, loaded or last saved. `None` if that save failed.
    saved_tick: Option<u64>,
    /// The play after this tick is in no save. A rewind lowers it.
    unsaved_after: u64,
    /// The game has missed some input, so the next tick tells it that nothing is held down.
    has_missed_input: bool,
    /// The game has asked whether there is another run to continue.
    is_looking_for_run: bool,
    /// The game has asked for a level again, and it had changed.
    edited_level: Option<LevelSource>,
    /// The game has asked to store a level, and this file has been written.
    pub(super) stored_level: Option<LevelFile>,
    /// The path of the level that the command line named, even if a save has been loaded since.
    pub(super) command_line_level: Option<String>,
}

/// What came of one or more ticks.
pub struct Played {
    pub ticks: u64,
    pub effects: Vec<Effect>,
}

/// How a session came about.
pub enum Origin {
    /// A start, at the level that the command line gave, if it gave one.
    Start(Option<Opening>),
    /// A load. The header is that of the save with which the present sitting began, if any did.
    Load(Option<Header>),
}

impl Origin {
    pub(super) fn first_level(&self) -> Option<&Opening> {
        match self {
            Self::Start(level) => level.as_ref(),
            Self::Load(_) => None,
        }
    }
}

impl Session {
    pub(super) fn new(
        instance: GameInstance,
        run: Run,
        origin: Origin,
        folder: GameFolder,
        achievements: Achievements,
        queue: WriteQueue,
    ) -> Self {
        Self {
            history: History::beginning_at(&instance),
            saved_tick: Some(instance.ticks()),
            unsaved_after: instance.ticks(),
            origin,
            instance,
            run,
            earlier_runs: Vec::new(),
            folder,
            achievements,
            queue,
            has_missed_input: true,
            is_looking_for_run: false,
            edited_level: None,
            stored_level: None,
            command_line_level: None,
        }
    }

    pub fn instance(&self) -> &GameInstance {
        &self.instance
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn folder(&self) -> &GameFolder {
        &self.folder
    }

    pub(super) fn view(&self) -> SessionView<'_> {
        SessionView {
            instance: &self.instance,
            run: &self.run,
            folder: &self.folder,
        }
    }

    /// How many ticks the game can be rewound.
    pub fn depth(&self) -> u64 {
        self.history.depth(self.instance.ticks())
    }

    pub fn tick_costs(&self) -> &TickCosts {
        self.history.costs()
    }

    /// See [`History::add_extra_keyframe`].
    pub(super) fn add_extra_keyframe(&mut self, keyframe: Keyframe) {
        self.history.add_extra_keyframe(keyframe);
    }

    /// See [`History::excerpt`].
    pub(super) fn excerpt(
        &self,
        ticks: impl Iterator<Item = u64>,
        least: usize,
    ) -> Option<Excerpt> {
        (self.history).excerpt(self.instance.environment(), ticks, least)
    }

    pub fn is_loaded(&self) -> bool {
        matches!(self.origin, Origin::Load(_))
    }

    /// The level with which the game was started, if it skipped its menu.
    pub fn first_level(&self) -> Option<&Opening> {
        self.origin.first_level()
    }

    /// The newest autosave that is not of the present run.
    pub fn other_run(&self) -> Option<ListedSave> {
        let mut runs = self.folder.saves().runs.into_iter();
        runs.find(|save| !save.is_autosave_of(&self.run))
    }

    /// The replay of a board's record, if it has one.
    pub fn record_replay(&self, board: &str) -> Option<PathBuf> {
        let record = self.instance.profile().records.get(board)?;
        Some(self.folder.record_replay(board, record.score)).filter(|path| path.exists())
    }

    /// The save with which the present sitting began.
    pub(super) fn first_save(&self) -> Option<&Header> {
        match &self.origin {
            Origin::Load(Some(header)) if self.run.descends_from(&header.run) => Some(header),
            _ => None,
        }
    }

    /// Whether loading this save would take the present run back, and not leave it for another:
    /// the save was made in this sitting, or began it.
    pub fn would_go_back_to(&self, save: &Header) -> bool {
        save.run.sitting() == self.run.sitting() || self.first_save() == Some(save)
    }

    /// Whether nothing has been played since a save was loaded, so that its file has all there is.
    pub fn is_as_loaded(&self) -> bool {
        self.first_save().is_some()
            && self.run.revision.step <= 1
            && self.saved_tick == Some(self.instance.ticks())
    }

    /// Whether this very save was loaded, and not a tick has been played since.
    pub(super) fn is_as_loaded_from(&self, save: &Header) -> bool {
        self.is_as_loaded() && self.first_save() == Some(save)
    }

    /// Whether a run is under way, and has been played since it was last saved or loaded.
    pub fn has_unsaved_play(&self) -> bool {
        self.saved_tick != Some(self.instance.ticks()) && self.instance.is_under_way()
    }

    pub(super) fn note_missed_input(&mut self) {
        self.has_missed_input = true;
    }

    pub(super) fn note_failed_save(&mut self) {
        (self.saved_tick, self.unsaved_after) = (None, 0);
    }

    pub(super) fn rename_player(&mut self, player: &Player) {
        self.folder = (self.folder.store()).game_folder(player, self.folder.format());
    }

    pub(super) fn reload_achievements(&mut self) -> impl Iterator<Item = FileError> + use<> {
        self.achievements.reload()
    }

    /// Plays a tick, and [idles](GameInstance::tick_and_idle) for at most `most` in all. Returns the
    /// effects that are not about runs, records or progress.
    pub(super) fn tick(
        &mut self,
        events: Vec<Event>,
        most: u64,
        recorder: &mut Recorder,
    ) -> Result<Played> {
        let (input, start) = (
            wire::encode(self.news().chain(events)),
            self.instance.ticks(),
        );
        recorder.before_tick(self.view(), &input);
        self.history.note(start, &input);
        let most = most.min(self.history.ticks_until_due(start));
        let clock = Instant::now();
        let effects = self.instance.tick_and_idle(&input, most);
        self.history.note_cost(start, clock.elapsed());
        let ticks = self.instance.ticks() - start;
        (1..ticks).for_each(|_| recorder.note_idle_tick());
        self.run.advance(ticks - 1);
        let effects = effects?;

        let run_before = effects.contains(&Effect::NewRun).then(|| self.run.clone());
        self.run.advance(1);
        let effects = Vec::from_iter(
            effects
                .into_iter()
                .filter_map(|it| self.apply(it, recorder)),
        );
        if let Some(old) = run_before {
            self.autosave_left_run(old);
        }
        recorder.note_run(&self.run);
        let instance = &self.instance;
        (self.history).follow(instance, |keyframe| recorder.note_state(instance, keyframe));
        Ok(Played { ticks, effects })
    }

    /// What the game must be told before the player's input.
    fn news(&mut self) -> impl Iterator<Item = Event> + use<> {
        let let_go = std::mem::take(&mut self.has_missed_input).then_some(Event::LetGo);
        // One of the host's screens may have deleted the run that the game's menu offers.
        let may_be_stale = let_go.is_some() && !self.instance.is_under_way();
        let saved_run = (std::mem::take(&mut self.is_looking_for_run) || may_be_stale)
            .then(|| Event::SavedRun(self.other_run().is_some()));
        let (known, player) = (self.instance.profile(), &self.folder.player().name);
        let is_current = known.player == *player
            && known.rewound == self.run.rewound
            && self.achievements.are_in(known);
        let profile = (!is_current).then(|| self.achievements.profile(player, self.run.rewound));
        let_go
            .into_iter()
            .chain(saved_run)
            .chain(self.edited_level.take().map(Event::LevelEdited))
            .chain(self.stored_level.take().map(Event::LevelStored))
            .chain(profile.map(Event::Profile))
    }

    /// Carries out an effect, or returns it if that is the caller's job.
    fn apply(&mut self, effect: Effect, recorder: &mut Recorder) -> Option<Effect> {
        match effect {
            Effect::NewRun => {
                self.run = Run::new(SittingId::random(), self.instance.ticks());
                self.run.advance(1);
            }
            Effect::LookForSavedRun => self.is_looking_for_run = true,
            Effect::RereadLevel { path, digest } => match self.reread_level(&path)? {
                Ok(source) => self.edited_level = Some(source).filter(|it| it.digest() != digest),
                Err(error) => return Some(Effect::Notice(error.into())),
            },
            Effect::FreshRun => self.run.rewound = false,
            Effect::Record { .. } | Effect::Sign { .. } if self.run.rewound => {
                return Some(Effect::Notice(tr("rewound-no-record")));
            }
            Effect::Record { board, record } => {
                let score = record.score;
                if self.achievements.offer_record(board.clone(), record) {
                    recorder.note_record(board, score, &self.run);
                }
            }
            Effect::Sign { board, record } => self.achievements.sign_record(board, record),
            Effect::Progress { name, value } => self.achievements.set_progress(name, value),
            other => return Some(other),
        }
        None
    }

    /// `None` unless the path is that of a level that the game was given, and is a plain file.
    fn reread_level(&self, path: &str) -> Option<Result<LevelSource, FileError>> {
        let environment = self.instance.environment();
        let is_given = environment.levels.iter().any(|level| level.path == path)
            || self.command_line_level.as_deref() == Some(path);
        let path = path_text::decode(path);
        let is_given = is_given || self.folder.has_opened_level(&path);
        (is_given && path.is_file()).then(|| attachments::source_at(&path))
    }

    /// Autosaves the run that the last tick left for a new one, as it was before that tick.
    fn autosave_left_run(&mut self, mut old: Run) {
        let tick = self.instance.ticks() - 1;
        let past = self.history.excerpt_to(tick).unwrap_or_default();
        let (folder, run) = (self.folder.clone(), old.clone());
        let (environment, past) = (self.instance.environment().clone(), (past, tick));
        if old.revision.step > 0 {
            self.queue.wait_if_behind();
            self.submit_autosave(&old, move || {
                capture::autosave_past(&folder, &environment.apart(), &past, &run)
            });
        }
        old.has_saves = true;
        self.earlier_runs.push(old);
        (self.saved_tick, self.unsaved_after) = (Some(tick), tick);
    }

    /// Queues the run's autosave, or its removal if the run is over.
    pub(super) fn autosave(&mut self) -> Result<()> {
        let is_under_way = self.instance.summary().map_err(not_saved)?.is_some();
        let (folder, run) = (self.folder.clone(), self.run.clone());
        match is_under_way {
            _ if run.revision.step == 0 => {}
            true => {
                let capture = self.capture()?;
                self.submit_autosave(&run, move || Ok(folder.autosave(capture.to_save()?)?));
            }
            false if run.has_saves => {
                self.submit_autosave(&self.run, move || Ok(folder.end_run(&run)?))
            }
            false => {}
        }
        Ok(())
    }

    pub(super) fn save_to_slot(&mut self, slot: Slot) -> Result<()> {
        let (capture, folder) = (self.capture()?, self.folder.clone());
        (self.queue).submit(Subject::Slot(slot), move || {
            capture.save_to_slot(&folder, slot).map_err(not_saved)
        });
        Ok(())
    }

    pub(super) fn save_to_file(&mut self, path: &Path) -> Result<()> {
        let save = Capture::of(&self.instance, &self.run).and_then(|it| it.to_save());
        self.folder.save_to_file(path, save.map_err(not_saved)?)?;
        self.run.has_saves = true;
        Ok(())
    }

    fn capture(&mut self) -> Result<Capture> {
        let capture = Capture::of(&self.instance, &self.run).map_err(not_saved)?;
        self.run.has_saves = true;
        self.unsaved_after = self.instance.ticks();
        self.saved_tick = Some(self.unsaved_after);
        Ok(capture)
    }

    fn submit_autosave(&self, run: &Run, write: impl Fn() -> Result<()> + Send + 'static) {
        let work = move || write().map(|()| None).map_err(not_saved);
        self.queue.submit(Subject::Autosave(run.sitting()), work);
    }

    /// Goes back by at most the [depth](Self::depth). The present state is not used, so this also
    /// undoes a panic.
    pub(super) fn rewind(&mut self, ticks: u64) -> Result<()> {
        let tick = self.instance.ticks() - ticks;
        self.instance = self.history.go_back(self.instance.environment(), tick)?;
        while tick < self.run.first_tick
            && let Some(earlier) = self.earlier_runs.pop()
        {
            self.run = earlier;
        }
        self.run.go_back();
        self.unsaved_after = self.unsaved_after.min(tick);
        // The earlier state has not asked to store that level.
        self.stored_level = None;
        self.has_missed_input = true;
        Ok(())
    }

    /// Autosaves the play since the last save as a run of its own. After a panic it may already
    /// hold the cause, so it must not replace the run's last good autosave.
    pub(super) fn autosave_apart(&mut self) -> Result<()> {
        if self.instance.ticks() > self.unsaved_after {
            self.run = Run::new(SittingId::random(), self.run.first_tick);
            self.run.go_back();
            self.autosave()?;
        }
        Ok(())
    }

    /// An instance of `plugins` with the present state. Fails unless they can read and draw that
    /// state.
    pub(super) fn ported_to(&self, plugins: GameWithAddons) -> Result<GameInstance> {
        let environment = GameEnvironment {
            plugins,
            ..self.instance.environment().clone()
        };
        let instance = environment.resume(self.instance.keyframe()?)?;
        instance.draw().map(|_| instance)
    }

    /// Switches to an instance from [`ported_to`](Self::ported_to). The history starts again, since
    /// new code would not repeat the old code's play.
    pub(super) fn replace_instance(&mut self, instance: GameInstance) {
        self.history = History::beginning_at(&instance);
        self.instance = instance;
    }

    /// Goes on in an instance that was resumed from `present` with other levels.
    pub(super) fn change_levels(&mut self, instance: GameInstance, present: Keyframe) {
        (self.history).note_change_of_levels(self.instance.environment(), present);
        self.instance = instance;
    }
}

fn not_saved(problem: Words) -> Words {
    tr("not-saved").with("problem", problem)
}
