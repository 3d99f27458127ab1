//! The players, and which of them is playing.

use crate::files::FileError;
use crate::storage::{Player, PlayerId, Store};

pub struct Roster {
    store: Store,
    /// Oldest first. The current player is always among them.
    players: Vec<Player>,
    current: PlayerId,
}

/// Whom to choose when the roster is opened.
pub struct Choice<'a> {
    /// A name from the command line. The player is created if new.
    pub name: Option<&'a str>,
    /// The folder of the player who was last selected.
    pub last: Option<&'a str>,
    /// The name to give if there are no players at all.
    pub default_name: &'a str,
}

impl Roster {
    /// A player who must be created plays even if that cannot be stored.
    pub fn open(store: Store, choice: Choice, mut report: impl FnMut(FileError)) -> Self {
        let mut players = store.players(&mut report);
        let is_last = |player: &&Player| Some(&*player.id.folder_name()) == choice.last;
        let found = match choice.name {
            Some(name) => players.iter().find(|player| player.is_called(name)),
            None => players.iter().find(is_last).or(players.first()),
        };
        let current = found.map(|player| player.id).unwrap_or_else(|| {
            let name = choice.name.unwrap_or(choice.default_name);
            let created = store.create_player(name).map_err(report);
            let player = created.unwrap_or_else(|()| store.unstored_player(name));
            players.push(player.clone());
            player.id
        });
        Self {
            store,
            players,
            current,
        }
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn current(&self) -> &Player {
        (self.players.iter().find(|player| player.id == self.current))
            .expect("the current player is listed")
    }

    pub fn select(&mut self, player: Player) {
        self.current = player.id;
        self.put(player);
    }

    /// Takes in the players that other hosts have created, renamed and deleted.
    pub fn reload(&mut self) {
        let current = self.current().clone();
        self.players = self.store.players(drop);
        if self.players.iter().all(|player| player.id != current.id) {
            self.put(current);
        }
    }

    pub fn create(&mut self, name: &str) -> Result<Player, FileError> {
        let player = self.store.create_player(name)?;
        self.put(player.clone());
        Ok(player)
    }

    pub fn rename(&mut self, id: PlayerId, name: &str) -> Result<(), FileError> {
        let name = name.trim().to_owned();
        let renamed = Player { id, name };
        self.store.rename_player(&renamed)?;
        self.put(renamed);
        Ok(())
    }

    /// If this was the current player, another must be selected or the roster opened again.
    pub fn delete(&mut self, id: PlayerId) -> Result<(), FileError> {
        self.store.delete_player(id)?;
        let current = self.current;
        self.players
            .retain(|player| player.id != id || id == current);
        Ok(())
    }

    fn put(&mut self, player: Player) {
        match self.players.binary_search_by_key(&player.id, |it| it.id) {
            Ok(index) => self.players[index] = player,
            Err(index) => self.players.insert(index, player),
        }
    }
}
