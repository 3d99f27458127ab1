//! Creating, selecting, renaming and deleting players, perhaps in the middle of a game.

use std::sync::Arc;

use super::services::open_roster;
use super::{App, Switch};
use crate::Result;
use crate::plugins::GameWithAddons;
use crate::screens::PlayerAction;
use crate::session::Session;
use crate::storage::{Player, PlayerId, Subject};

impl App {
    pub(super) fn act_on_players(&mut self, action: PlayerAction) -> Result<()> {
        let roster = &mut self.services.roster;
        match action {
            PlayerAction::Create(name) => {
                let player = roster.create(&name)?;
                self.stack.pop(&self.services.view());
                self.select_player(player)?;
            }
            PlayerAction::Select(id) => {
                if let Some(player) = roster.players().iter().find(|it| it.id == id).cloned() {
                    self.select_player(player)?;
                }
            }
            PlayerAction::Rename(id, name) => {
                roster.rename(id, &name)?;
                self.services.play.rename_player(roster.current());
                self.stack.pop(&self.services.view());
            }
            PlayerAction::Delete(id) if id == roster.current().id => {
                self.delete_current_player(id)?
            }
            PlayerAction::Delete(id) => {
                roster.delete(id)?;
                self.forget_writes_for(id);
                self.refresh_screens();
            }
        }
        Ok(())
    }

    /// A running game is autosaved for its own player, and goes on from the new player's latest run.
    fn select_player(&mut self, player: Player) -> Result<()> {
        if player.id != self.services.roster.current().id {
            let session = self.running_plugins().map(|it| self.build_for(&player, it));
            let session = session.transpose()?.map(Box::new);
            self.switch(Switch::ToPlayer(player, session));
        }
        Ok(())
    }

    fn delete_current_player(&mut self, id: PlayerId) -> Result<()> {
        let (plugins, services) = (self.running_plugins(), &mut self.services);
        // Windows cannot rename a folder that has an open file in it.
        services
            .play
            .with_recording_closed(|| services.roster.delete(id))?;
        services.play.leave_unsaved();
        services.roster = open_roster(
            &services.store,
            None,
            &services.pack,
            &services.preferences,
            &mut self.feedback,
        );

        let player = services.roster.current().clone();
        self.forget_writes_for(id);
        let built = plugins.map(|it| self.build_for(&player, it)).transpose();
        let built = built.map(|session| session.map(Box::new));
        match built {
            Ok(session) => self.commit(Switch::ToPlayer(player, session)),
            Err(problem) => {
                self.commit(Switch::ToPlayer(player, None));
                self.commit(Switch::ToLauncher);
                return Err(problem);
            }
        }
        Ok(())
    }

    /// Drops a deleted player's failed writes, since retrying one would create the player again.
    fn forget_writes_for(&self, deleted: PlayerId) {
        let is_theirs =
            |it| matches!(it, Subject::Document { owner, .. } if owner == Some(deleted));
        self.services.queue.forget_failures(is_theirs);
    }

    fn running_plugins(&self) -> Option<GameWithAddons> {
        let running = self.services.play.session()?.instance();
        Some(running.environment().plugins.clone())
    }

    /// A session at the player's latest run, or at the game's start if they have no readable one.
    fn build_for(&mut self, player: &Player, plugins: GameWithAddons) -> Result<Session> {
        let game = Arc::clone(&plugins.game);
        let folder = self.services.store.game_folder(player, game.save_format());
        if let Some(listed) = folder.saves().runs.first() {
            match folder.read(listed) {
                Ok(save) => {
                    return (self.services.play).build_from(player, plugins, save, listed.path());
                }
                Err(error) => self.feedback.warn(error.into()),
            }
        }
        self.services.play.build_new(player, plugins, None)
    }
}
