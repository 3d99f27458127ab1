//! Who is playing: creating, selecting, renaming and deleting players.

use igroteka_sdk::tr;

use super::Host;
use crate::Result;
use crate::files::about;
use crate::storage::{Found, Player, Slot};

/// Once seated, there is always at least one player.
#[derive(Default)]
pub struct Roster {
    players: Vec<Player>,
    current: usize,
}

impl Host {
    pub fn players(&self) -> &[Player] {
        &self.roster.players
    }

    pub fn player(&self) -> &Player {
        &self.roster.players[self.roster.current]
    }

    pub(super) fn player_index(&self) -> usize {
        self.roster.current
    }

    /// Changes the player for this launch only. No game may be running.
    pub(super) fn seat(&mut self, index: usize) {
        self.roster.current = index;
    }

    /// Chooses the player with the name, else the one last selected, else the first. Whoever is
    /// missing is created unasked, and plays even if that cannot be stored.
    pub(super) fn seat_players(&mut self, name: Option<&str>) -> Result<()> {
        if let Some(objection) = name.and_then(|name| Player::objection_to(name, [].iter())) {
            return Err(about("--player", objection));
        }
        let mut errors = Vec::new();
        let mut players = self.storage.players().list(|error| errors.push(error));
        let last = self.settings().player.as_ref();
        let found = match name {
            Some(name) => players.iter().position(|player| player.is_called(name)),
            None if players.is_empty() => None,
            None => players
                .iter()
                .position(|player| Some(&player.folder) == last)
                .or(Some(0)),
        };
        let current = found.unwrap_or_else(|| {
            let default = self.say(&tr("default-player"));
            let newcomer = self.storage.players().newcomer(name.unwrap_or(&default));
            errors.extend(self.storage.players().store(&newcomer).err());
            players.push(newcomer);
            players.len() - 1
        });
        self.roster = Roster { players, current };
        errors.into_iter().for_each(|error| self.report(error));
        Ok(())
    }

    /// Adds a player, and selects them.
    pub fn create_player(&mut self, name: &str) -> Result<()> {
        let newcomer = self.storage.players().newcomer(name);
        self.storage.players().store(&newcomer)?;
        self.roster.players.push(newcomer);
        self.select_player(self.roster.players.len() - 1)
    }

    /// A running game is autosaved for its own player, and goes on from the new one's autosave.
    pub fn select_player(&mut self, index: usize) -> Result<()> {
        if index == self.roster.current {
            return Ok(());
        }
        if self.autosave()? {
            let name = self.player().name.clone();
            self.notices.show(tr("saved-for-player").with("name", name));
        }
        self.roster.current = index;
        self.hand_over()
    }

    pub fn rename_player(&mut self, index: usize, name: &str) -> Result<()> {
        let renamed = Player {
            name: name.trim().to_owned(),
            ..self.roster.players[index].clone()
        };
        self.storage.players().store(&renamed)?;
        self.roster.players[index] = renamed;
        self.send_profile();
        Ok(())
    }

    pub fn delete_player(&mut self, index: usize) -> Result<()> {
        if index == self.roster.current {
            self.recorder.end_run();
        }
        self.storage.players().delete(&self.roster.players[index])?;
        if index == self.roster.current {
            self.seat_players(None)?;
            return self.hand_over();
        }
        self.roster.players.remove(index);
        self.roster.current -= usize::from(index < self.roster.current);
        Ok(())
    }

    fn hand_over(&mut self) -> Result<()> {
        let folder = self.player().folder.clone();
        self.change_settings(|settings| settings.player = Some(folder));
        let Some(game) = self
            .session
            .as_ref()
            .map(|session| session.instance().game().clone())
        else {
            return Ok(());
        };
        match self.slot(&game, Slot::Auto).find() {
            Found::Whole(save) => self.resume(game, save, Some(Slot::Auto)),
            _ => self.start(game, None),
        }
    }
}
