//! Building a session, from a game's start or from a save. Nothing changes until it is entered.

use std::path::Path;
use std::sync::Arc;

use igroteka_sdk::wire::Opening;
use igroteka_sdk::{LevelFile, Profile, Words, about};

use super::Play;
use crate::files::Fault;
use crate::plugins::{GameEnvironment, GameInstance, GameWithAddons, Plugin, SpareWorker};
use crate::session::achievements::Achievements;
use crate::session::running::Origin;
use crate::session::{Session, fresh_seed};
use crate::snapshot::Keyframe;
use crate::storage::{GameFolder, Player, Run, Save, SittingId, Standing, Subject};
use crate::{Result, attachments, background, path_text};

impl Play {
    /// Builds a session at the game's start, or at a level.
    pub fn build_new(
        &mut self,
        player: &Player,
        plugins: GameWithAddons,
        level: Option<Opening>,
    ) -> Result<Session> {
        let folder = self.folder(player, &plugins.game);
        let (id, seed) = (plugins.game.id, self.seed.unwrap_or_else(fresh_seed));
        let run = Run::new(SittingId::random(), 0);
        let has_saved_run = level.is_none() && !folder.saves().runs.is_empty();
        let opening = level
            .clone()
            .or(has_saved_run.then_some(Opening::HasSavedRun));
        self.build(
            folder,
            plugins,
            run,
            Origin::Start(level),
            |game, profile| {
                let instance = game.start(profile, seed, opening);
                instance.map_err(|cause| about(id, cause))
            },
        )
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
        let folder = self.folder(player, &plugins.game);
        let (run, origin) = self.run_after_loading(&save, &folder);
        let snapshot = save.snapshot;
        self.build(folder, plugins, run, origin, |game, profile| {
            let instance = game.resume(Keyframe { snapshot, profile });
            Ok(instance.map_err(|cause| Fault::Rejected(cause).at(path))?)
        })
    }

    fn build(
        &mut self,
        folder: GameFolder,
        plugins: GameWithAddons,
        run: Run,
        origin: Origin,
        create: impl FnOnce(GameEnvironment, Profile) -> Result<GameInstance>,
    ) -> Result<Session> {
        let mut achievements = Achievements::new(&folder, &self.queue);
        self.warnings.extend(achievements.reload().map(Words::from));
        let profile = achievements.profile(&folder.player().name, run.rewound);
        let instance = create(self.environment(plugins, origin.first_level()), profile)?;
        let queue = self.queue.clone();
        let same_game = self
            .session()
            .filter(|it| it.folder().path() == folder.path());
        let command_line_level = match &origin {
            Origin::Start(Some(Opening::PlayFile(level))) => {
                self.note_opened_level(folder.clone(), level);
                Some(level.path.clone())
            }
            _ => same_game.and_then(|it| it.command_line_level.clone()),
        };
        let mut session = Session::new(instance, run, origin, folder, achievements, queue);
        session.command_line_level = command_line_level;
        Ok(session)
    }

    fn note_opened_level(&self, folder: GameFolder, level: &LevelFile) {
        let path = path_text::decode(&level.path);
        self.queue
            .submit(Subject::OpenedLevel(rand::random()), move || {
                // No play depends on the note, and a bad disk is reported by the saves.
                let _ = folder.note_opened_level(&path);
                Ok(None)
            });
    }

    /// A save of the present sitting takes the run back. Any other begins a new sitting.
    fn run_after_loading(&self, save: &Save, folder: &GameFolder) -> (Run, Origin) {
        let saved = &save.header.run;
        let playing = self
            .session()
            .filter(|it| it.folder().path() == folder.path());
        if let Some(session) = playing.filter(|it| it.would_go_back_to(&save.header)) {
            let mut run = session.run().clone();
            // The bytes of an older save differ from those of the same state today.
            let is_same = session.instance().snapshot().as_ref() == Ok(&save.snapshot);
            if !is_same && !session.is_as_loaded_from(&save.header) {
                run.go_back();
            }
            return (run, Origin::Load(session.first_save().cloned()));
        }
        let mut run = saved.continued(SittingId::random());
        match folder.standing(saved, playing.map(Session::run)) {
            Standing::Autosaved => {}
            Standing::Furthest => run.advance(1),
            Standing::Behind => run.go_back(),
        }
        (run, Origin::Load(Some(save.header.clone())))
    }

    fn folder(&self, player: &Player, game: &Plugin) -> GameFolder {
        self.home.store().game_folder(player, game.save_format())
    }

    /// A new environment with a worker of its own, so that a save which crashes the game spares the
    /// running one.
    pub(super) fn environment(
        &mut self,
        plugins: GameWithAddons,
        first_level: Option<&Opening>,
    ) -> GameEnvironment {
        let files = self.home.levels(plugins.game.id).into_iter();
        let levels = files.filter_map(|file| file.map_err(|it| self.warnings.push(it.into())).ok());
        let levels: Arc<[_]> = levels.collect();
        let named_on_command_line = match first_level {
            Some(Opening::PlayFile(level)) => Some(level),
            _ => None,
        };
        let files = attachments::read(levels.iter().chain(named_on_command_line)).into_iter();
        let files = files.filter_map(|file| file.map_err(|it| self.warnings.push(it.into())).ok());
        let attachments = files.collect();
        let spare = (self.spare_workers.extract_if(.., |it| it.is_for(&plugins))).next();
        GameEnvironment {
            attachments,
            plugins: spare
                .and_then(SpareWorker::take)
                .unwrap_or_else(|| plugins.apart()),
            levels,
        }
    }

    /// Keeps a spare worker for each of these games, and for no other.
    pub fn keep_spare_workers(&mut self, games: &[GameWithAddons]) {
        let is_wanted = |spare: &SpareWorker| games.iter().any(|game| spare.is_for(game));
        let unwanted = Vec::from_iter(self.spare_workers.extract_if(.., |it| !is_wanted(it)));
        background::spawn("reaper", || drop(unwanted));
        for game in games {
            if !self.spare_workers.iter().any(|it| it.is_for(game)) {
                self.spare_workers.push(SpareWorker::start(game));
            }
        }
    }
}
