//! Building a session, from a game's start or from a save. Nothing changes until it is entered.

use std::path::Path;

use igroteka_sdk::wire::Opening;
use igroteka_sdk::{Words, about};

use super::Play;
use crate::Result;
use crate::files::Fault;
use crate::plugins::{GameEnvironment, GameWithAddons, Plugin};
use crate::session::achievements::Achievements;
use crate::session::running::Origin;
use crate::session::{Session, fresh_seed};
use crate::snapshot::Keyframe;
use crate::storage::{GameFolder, Player, Run, Save, SittingId, Standing};

impl Play {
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
        let run = (Run::new(SittingId::random(), 0), Origin::Start);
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
            profile: achievements.profile(&player.name, run.0.rewound),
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
    fn run_after_loading(&self, save: &Save, folder: &GameFolder) -> (Run, Origin) {
        let saved = &save.header.run;
        let playing = self
            .session()
            .filter(|it| it.folder().path() == folder.path());
        if let Some(session) = playing.filter(|it| it.would_go_back_to(&save.header)) {
            let mut run = session.run().clone();
            if session.instance().snapshot().as_ref() != Ok(&save.snapshot) {
                run.advance(1);
                run.rewound = true;
            }
            return (run, Origin::Load(session.first_save().cloned()));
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
        (run, Origin::Load(Some(save.header.clone())))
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
}
