//! The players. Each has a numbered folder, so a name is only ever text inside a file.

use std::fs;
use std::path::Path;

use igroteka_sdk::{Words, tr};
use serde::{Deserialize, Serialize};

use super::Document;
use crate::files::{self, FileError};

/// In characters.
pub const LONGEST_NAME: usize = 24;

const FOLDER_PREFIX: &str = "player-";

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub folder: String,
    pub name: String,
}

#[derive(Default, Serialize, Deserialize)]
struct Card {
    name: Option<String>,
}

pub struct Players<'a> {
    root: &'a Path,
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

impl<'a> Players<'a> {
    pub(super) fn within(root: &'a Path) -> Self {
        Self { root }
    }

    fn card(&self, folder: &str) -> Document<Card> {
        Document::at(self.root.join(folder).join("player.dat"))
    }

    fn numbers(&self) -> impl Iterator<Item = u32> {
        let number = |path: &Path| {
            files::name_of(path)
                .strip_prefix(FOLDER_PREFIX)?
                .parse()
                .ok()
        };
        files::list(self.root)
            .into_iter()
            .filter_map(move |path| number(&path))
    }

    /// Everyone, oldest first. A player whose name is unreadable keeps their saves, and goes by
    /// their folder's name.
    pub fn list(&self, mut report: impl FnMut(FileError)) -> Vec<Player> {
        let mut numbers = Vec::from_iter(self.numbers());
        numbers.sort_unstable();
        let players = numbers.into_iter().map(|number| {
            let folder = format!("{FOLDER_PREFIX}{number}");
            let card = self.card(&folder).read();
            card.error.map(&mut report);
            Player {
                name: card.value.name.unwrap_or_else(|| folder.clone()),
                folder,
            }
        });
        players.collect()
    }

    /// A player with a folder that nobody has. Nothing is written until [`store`](Self::store).
    pub fn newcomer(&self, name: &str) -> Player {
        let number = self.numbers().max().map_or(1, |last| u64::from(last) + 1);
        Player {
            folder: format!("{FOLDER_PREFIX}{number}"),
            name: name.trim().to_owned(),
        }
    }

    pub fn store(&self, player: &Player) -> Result<(), FileError> {
        let name = Some(player.name.clone());
        let stored = self.card(&player.folder).write(&Card { name });
        // An empty folder would be taken for a player. One with anything in it does not go.
        stored.inspect_err(|_| _ = fs::remove_dir(self.root.join(&player.folder)))
    }

    /// Deletes the player's saves and progress. Their records stay.
    pub fn delete(&self, player: &Player) -> Result<(), FileError> {
        let folder = self.root.join(&player.folder);
        fs::remove_dir_all(&folder).map_err(files::naming(&folder))
    }
}
