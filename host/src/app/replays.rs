//! Watching replays, and keeping them under names.

use std::path::Path;

use igroteka_sdk::tr;

use super::App;
use crate::screens::{Action, Replay, ReplayAction};
use crate::{Result, replay};

impl App {
    pub(super) fn act_on_replays(&mut self, action: ReplayAction) -> Result<()> {
        match action {
            ReplayAction::Watch(path) => self.watch(&path)?,
            ReplayAction::WatchRecord(board) => {
                match self.services.play.running()?.record_replay(&board) {
                    Some(path) => self.watch(&path)?,
                    None => self.feedback.notice(tr("record-has-no-replay")),
                }
            }
            ReplayAction::Keep { game, path, name } => {
                let copy = replay::named_copy(&path, name.trim())?;
                self.services.folder(&game).keep_replay(&copy)?;
                self.stack.pop(&self.services.view());
                self.feedback
                    .notice(tr("replay-kept").with("name", name.trim()));
                self.feedback.sound("done");
            }
            ReplayAction::Delete(game, path) => {
                self.services.folder(&game).delete_replay(&path)?;
                self.refresh_screens();
                replay::prune_libraries(&self.services.store)?;
            }
        }
        Ok(())
    }

    fn watch(&mut self, path: &Path) -> Result<()> {
        self.feedback.clear_notices();
        let installed = self.services.installed();
        let replay = Replay::open(path, installed, Action::Back, &mut self.feedback)?;
        self.open(replay);
        Ok(())
    }
}
