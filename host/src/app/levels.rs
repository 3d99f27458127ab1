//! Storing a level for the running game, with the player's consent where a file is in the way.

use std::path::Path;

use igroteka_sdk::{Words, tr};

use super::App;
use crate::Result;
use crate::level_store::{self, Existing, LevelFolder, NewLevel};
use crate::screens::{Action, LevelAction, ReplaceLevel};

impl App {
    /// Stores a level, or asks the player first. `next` is what else the game asked for in that
    /// tick, such as to leave. It waits for the player's answer.
    pub(super) fn store_level(&mut self, title: String, text: String, next: Option<Action>) {
        // A throttled game may ask in every tick, so this is not logged to the terminal.
        if let Err(problem) = self.level_throttle.admit() {
            self.feedback.notice(not_stored(problem));
            return next.into_iter().for_each(|action| self.act(action));
        }
        match self.store_unless_in_the_way(title, text) {
            Ok(Some(question)) => return self.open(question.followed_by(next)),
            Ok(None) => {}
            Err(problem) => self.refuse_level(problem),
        }
        next.into_iter().for_each(|action| self.act(action));
    }

    /// Returns the question for the player, if another level has the name.
    fn store_unless_in_the_way(
        &mut self,
        title: String,
        text: String,
    ) -> Result<Option<ReplaceLevel>> {
        let (level, folder) = (NewLevel::new(title, text)?, self.level_folder()?);
        let path = match folder.look_for(&level) {
            Existing::Different(path) => return Ok(Some(ReplaceLevel::new(level, path))),
            Existing::Identical(path) => path,
            Existing::Nothing => {
                (self.level_allowance).spend(level.size(), || folder.add(&level))?
            }
        };
        self.announce_level(level, &path);
        Ok(None)
    }

    pub(super) fn act_on_level(&mut self, action: LevelAction) {
        let (written, level) = match action {
            LevelAction::Replace(level, path) => {
                (level_store::replace(&path, &level).map(|()| path), level)
            }
            LevelAction::KeepBoth(level) => {
                (self.level_folder().and_then(|it| it.add(&level)), level)
            }
        };
        match written {
            Ok(path) => self.announce_level(level, &path),
            Err(problem) => self.refuse_level(problem),
        }
    }

    fn level_folder(&self) -> Result<LevelFolder> {
        let game = self.services.running_game()?;
        let path = self.services.home.levels_folder(game.id);
        Ok(LevelFolder::new(path, game.pack.paths()))
    }

    /// Tells the player and the game that the level is in this file.
    fn announce_level(&mut self, level: NewLevel, path: &Path) {
        let notice = tr("level-stored").with("path", path.display().to_string());
        self.feedback.notice(notice);
        self.feedback.sound("done");
        self.services.play.note_stored_level(level.into_file(path));
    }

    fn refuse_level(&mut self, problem: Words) {
        self.feedback.warn(not_stored(problem));
        self.feedback.sound("refuse");
    }
}

fn not_stored(problem: Words) -> Words {
    tr("level-not-stored").with("problem", problem)
}
