//! The players. Each has a numbered folder, so a name is only ever text inside a file.

use std::fs;
use std::path::{Path, PathBuf};

use igroteka_sdk::{Words, tr};
use serde::{Deserialize, Serialize};

use super::document::Content;
use super::lock::StoreLock;
use super::{Document, Store, atomic};
use crate::files::{self, FileError};

/// The most characters in a player's name.
pub const LONGEST_NAME: usize = 24;

const FOLDER_PREFIX: &str = "player-";
/// A deleted player's folder stays, empty and with this prefix, so that the id is not used again.
const DELETED_PREFIX: &str = ".deleted-player-";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PlayerId(u64);

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub id: PlayerId,
    pub name: String,
}

/// The content of `player.dat`.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct PlayerFile {
    name: Option<String>,
}

impl Content for PlayerFile {}

impl PlayerId {
    pub fn folder_name(self) -> String {
        format!("{FOLDER_PREFIX}{}", self.0)
    }
}

impl Player {
    pub fn is_called(&self, name: &str) -> bool {
        self.name.to_lowercase() == name.trim().to_lowercase()
    }

    /// Why a player cannot have this name among these others, if there is a reason.
    pub fn objection_to<'a>(
        name: &str,
        mut others: impl Iterator<Item = &'a Self>,
    ) -> Option<Words> {
        let name = name.trim();
        if name.is_empty() {
            Some(tr("name-empty"))
        } else if name.chars().count() > LONGEST_NAME || name.chars().any(char::is_control) {
            Some(tr("name-unfit").with("limit", LONGEST_NAME))
        } else {
            others
                .any(|other| other.is_called(name))
                .then(|| tr("name-taken"))
        }
    }
}

impl Store {
    /// Every player, oldest first. One whose name is unreadable keeps their saves, and goes by
    /// their folder's name.
    pub fn players(&self, mut report: impl FnMut(FileError)) -> Vec<Player> {
        let players = self.ids_after(FOLDER_PREFIX).into_iter().map(|id| {
            let (file, error) = self.player_file(id).read();
            error.map(&mut report);
            let name = file.name.unwrap_or_else(|| id.folder_name());
            Player { id, name }
        });
        players.collect()
    }

    /// A player with an id that nobody has had. Nothing is written.
    pub fn unstored_player(&self, name: &str) -> Player {
        let ids = [FOLDER_PREFIX, DELETED_PREFIX].map(|prefix| self.ids_after(prefix));
        let last = ids.concat().into_iter().max();
        Player {
            id: PlayerId(last.map_or(1, |PlayerId(last)| last + 1)),
            name: name.trim().to_owned(),
        }
    }

    /// Adds a player. If another host has just added one with this name, returns that player.
    pub fn create_player(&self, name: &str) -> Result<Player, FileError> {
        let lock = self.lock()?;
        let namesake = self.players(drop).into_iter().find(|it| it.is_called(name));
        let player = namesake.unwrap_or_else(|| self.unstored_player(name));
        self.write_player(&lock, &player).map(|()| player)
    }

    pub fn rename_player(&self, renamed: &Player) -> Result<(), FileError> {
        self.write_player(&self.lock()?, renamed)
    }

    /// Deletes the player's saves and progress. Their records stay.
    pub fn delete_player(&self, id: PlayerId) -> Result<(), FileError> {
        let _lock = self.lock()?;
        let (folder, deleted) = (
            self.player_folder(id),
            self.root.join(format!("{DELETED_PREFIX}{}", id.0)),
        );
        if !folder.exists() {
            return Ok(());
        }
        // One rename removes the player, so that a kill cannot leave half of their saves.
        let _ = fs::remove_dir_all(&deleted);
        atomic::rename(&folder, &deleted)?;
        empty(&deleted).map_err(files::naming(&deleted))
    }

    /// Locks the store in order to write in a player's folder. If another host has deleted the
    /// player while they were playing here, they come back with what is written from now on.
    pub(super) fn lock_for(&self, player: &Player) -> Result<StoreLock, FileError> {
        let lock = self.lock()?;
        if !self.has_player(player.id) {
            self.write_player(&lock, player)?;
        }
        Ok(lock)
    }

    pub(super) fn has_player(&self, id: PlayerId) -> bool {
        self.player_folder(id).exists()
    }

    pub(super) fn player_folder(&self, id: PlayerId) -> PathBuf {
        self.root.join(id.folder_name())
    }

    fn player_file(&self, id: PlayerId) -> Document<PlayerFile> {
        Document::new(self.player_folder(id).join("player.dat"))
    }

    fn write_player(&self, lock: &StoreLock, player: &Player) -> Result<(), FileError> {
        let name = Some(player.name.clone());
        let written = (self.player_file(player.id)).update(lock, |file| file.name = name);
        // An empty folder would be taken for a player. `remove_dir` spares one that has files.
        written.inspect_err(|_| _ = fs::remove_dir(self.player_folder(player.id)))
    }

    /// The numbers that follow this prefix in the names of the store's folders, in rising order.
    fn ids_after(&self, prefix: &str) -> Vec<PlayerId> {
        let entries = fs::read_dir(&self.root).into_iter().flatten().flatten();
        let mut ids = Vec::from_iter(entries.filter_map(|entry| {
            let number: u32 = entry
                .file_name()
                .to_str()?
                .strip_prefix(prefix)?
                .parse()
                .ok()?;
            Some(PlayerId(number.into()))
        }));
        ids.sort_unstable();
        ids
    }
}

fn empty(folder: &Path) -> std::io::Result<()> {
    fs::read_dir(folder)?.try_for_each(|entry| match entry? {
        entry if entry.file_type()?.is_dir() => fs::remove_dir_all(entry.path()),
        entry => fs::remove_file(entry.path()),
    })
}
