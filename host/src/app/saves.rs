//! Saving, loading and deleting at the player's or a script's request.

use std::path::Path;
use std::sync::Arc;

use igroteka_sdk::{Words, tr};

use super::{App, Switch};
use crate::Result;
use crate::files::FileError;
use crate::plugins::Plugin;
use crate::screens::{ErrorScreen, SaveAction};
use crate::storage::{ListedSave, Slot};

impl App {
    pub(super) fn act_on_saves(&mut self, action: SaveAction) -> Result<()> {
        match action {
            SaveAction::Save(slot) => self.services.play.save_to_slot(slot)?,
            SaveAction::QuickSave => self.quick_save()?,
            SaveAction::QuickLoad => self.quick_load()?,
            SaveAction::Continue(game) => match self.services.folder(&game).saves().latest() {
                Some(latest) => self.load(game, latest.clone())?,
                // Another host has finished the run.
                None => self.refresh_screens(),
            },
            SaveAction::ContinueOtherRun => match self.services.play.running()?.other_run() {
                Some(save) => self.load(self.services.running_game()?, save)?,
                None => {
                    self.services.play.note_missed_input();
                    self.feedback.notice(tr("save-has-changed"));
                }
            },
            SaveAction::Load(game, save) => self.load(game, save)?,
            SaveAction::LoadBackup(game, listed) => {
                let backup = self.services.folder(&game).read_backup(&listed)?;
                let session = self.services.build_from(&game, backup, listed.path())?;
                self.switch(Switch::ToSession(Box::new(session)));
            }
            SaveAction::Delete(save) => {
                let game = self.services.running_game()?;
                let deleted = (self.services.play).delete(&self.services.folder(&game), &save);
                self.refresh_screens();
                deleted.map_err(explain)?;
            }
        }
        Ok(())
    }

    /// A quick save has no confirmation, so a menu or a finished game never replaces an existing
    /// one.
    fn quick_save(&mut self) -> Result<()> {
        let session = self.services.play.running()?;
        if !session.instance().is_under_way()
            && session.folder().saves().slot(Slot::Quick).is_some()
        {
            self.feedback.sound("refuse");
            self.feedback.notice(tr("nothing-to-save"));
            return Ok(());
        }
        self.services.play.save_to_slot(Slot::Quick)
    }

    fn quick_load(&mut self) -> Result<()> {
        let game = self.services.running_game()?;
        if let Some(save) = self.services.folder(&game).saves().slot(Slot::Quick) {
            return self.load(game, save.clone());
        }
        self.feedback.sound("refuse");
        (self.feedback).notice(tr("nothing-saved").with("slot", Slot::Quick.words()));
        Ok(())
    }

    fn load(&mut self, game: Arc<Plugin>, listed: ListedSave) -> Result<()> {
        let folder = self.services.folder(&game);
        let built = match folder.read(&listed) {
            Ok(save) => {
                // The backup would lack the add-on too, so it is not offered for that.
                self.services
                    .with_addons(&game)
                    .require(&save.snapshot.addons)?;
                self.services.build_from(&game, save, listed.path())
            }
            Err(error) if error.is_missing() => return Err(explain(error)),
            Err(error) => Err(error.into()),
        };
        match built {
            Ok(session) => self.switch(Switch::ToSession(Box::new(session))),
            Err(problem) => {
                let backup = folder
                    .read_backup(&listed)
                    .ok()
                    .map(|it| it.header.saved_at);
                self.open(ErrorScreen::unopened(problem, game, listed, backup));
            }
        }
        Ok(())
    }

    /// A script's `save`.
    pub fn save_file(&mut self, path: &Path) -> Result<()> {
        self.catch_up_rewind();
        self.services.play.save_to_file(path)
    }

    /// A script's `load`. It fails if the run that it would leave cannot be autosaved.
    pub fn load_file(&mut self, path: &Path) -> Result<()> {
        self.end_rewind();
        let game = self.services.running_game()?;
        let save = game.save_format().read(path)?;
        let session = self.services.build_from(&game, save, path)?;
        self.switch(Switch::ToSession(Box::new(session)));
        match (self.refused_switch.take(), self.message()) {
            (Some(_), Some(problem)) => Err(problem.clone()),
            _ => Ok(()),
        }
    }
}

/// A save that was listed and is now missing has been replaced or deleted by another host.
fn explain(error: FileError) -> Words {
    match error.is_missing() {
        true => tr("save-has-changed"),
        false => error.into(),
    }
}
