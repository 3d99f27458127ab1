//! The levels that a game stores among the player's own. None replaces or hides another unasked.

mod limits;
mod names;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use igroteka_sdk::{LevelFile, tr};
pub use limits::{Allowance, Throttle};

use crate::home::{self, MOST_LEVELS};
use crate::{Result, files, path_text, storage};

/// The most bytes that the text of a stored level may have.
const SIZE_LIMIT: usize = 1 << 20;

/// A level that a game has asked to store.
pub struct NewLevel {
    /// Arbitrary text, or the full name of a file in the folder. It is never used as a path.
    title: String,
    text: String,
}

/// What a folder already has under a new level's name.
#[derive(Debug, PartialEq)]
pub enum Existing {
    Nothing,
    /// This file has the same text, so there is nothing to write.
    Identical(PathBuf),
    /// This file has another text, and only the player may have it replaced.
    Different(PathBuf),
}

/// The folder of the player's levels for one game.
pub struct LevelFolder {
    path: PathBuf,
    /// The built-in levels' names. A file with one of them would stand in for that level.
    built_in: BTreeSet<String>,
}

impl NewLevel {
    pub fn new(title: String, text: String) -> Result<Self> {
        match text.len() <= SIZE_LIMIT {
            true => Ok(Self { title, text }),
            false => Err(tr("level-too-large").with("limit", SIZE_LIMIT >> 20)),
        }
    }

    pub fn size(&self) -> usize {
        self.text.len()
    }

    /// The level as its game would read it from this path.
    pub fn into_file(self, path: &Path) -> LevelFile {
        LevelFile::new(path_text::encode_portably(path), self.text)
    }
}

impl LevelFolder {
    /// `assets` are the paths of the files that are compiled into the game.
    pub fn new<'a>(path: PathBuf, assets: impl Iterator<Item = &'a str>) -> Self {
        let levels = assets.filter(|asset| LevelFile::new(*asset, "").is_built_in());
        let built_in = levels.map(|it| names::listed_as(it.as_ref())).collect();
        Self { path, built_in }
    }

    pub fn look_for(&self, level: &NewLevel) -> Existing {
        let files = home::level_paths(&self.path);
        let is_same_text = |path: &Path| {
            files::read(path, level.size() as u64).is_ok_and(|it| it == level.text.as_bytes())
        };
        if let Some(path) = files.iter().find(|it| names::file_name(it) == level.title) {
            return match is_same_text(path) {
                true => Existing::Identical(path.clone()),
                false => Existing::Different(path.clone()),
            };
        }
        // Keeping both gives a numbered name, so an identical file may have any of those.
        let names = Vec::from_iter(self.names_for(level).take(MOST_LEVELS));
        let is_identical =
            |path: &&PathBuf| names.contains(&names::listed_as(path)) && is_same_text(path);
        if let Some(path) = files.iter().find(is_identical) {
            return Existing::Identical(path.clone());
        }
        // Of `1-cave.toml` and `2-cave.toml`, the name `cave` means the last, as it does for `--level`.
        let namesake = (files.into_iter()).rfind(|path| names::listed_as(path) == names[0]);
        namesake.map_or(Existing::Nothing, Existing::Different)
    }

    /// Writes the level under the first name that is free, and returns its path.
    pub fn add(&self, level: &NewLevel) -> Result<PathBuf> {
        let files = home::level_paths(&self.path);
        // One more file would push the last one off the list.
        if files.len() >= MOST_LEVELS {
            return Err(tr("level-folder-full").with("limit", MOST_LEVELS));
        }
        let taken = BTreeSet::from_iter(files.iter().map(|it| names::listed_as(it)));
        let path = (self.names_for(level))
            .filter(|name| !taken.contains(name))
            .map(|name| self.path.join(format!("{name}.toml")))
            // A disk may take two names for one by rules of its own, as macOS does with accents.
            .find(|path| path.symlink_metadata().is_err())
            .expect("the numbered names never end");
        storage::write_new(&path, level.text.as_bytes())?;
        Ok(path)
    }

    /// The names that the level may have, the best first.
    fn names_for(&self, level: &NewLevel) -> impl Iterator<Item = String> {
        names::for_title(&level.title).filter(|name| !self.built_in.contains(name))
    }
}

/// Writes the level over a file that the player has agreed to lose.
pub fn replace(path: &Path, level: &NewLevel) -> Result<()> {
    Ok(storage::write_whole(path, level.text.as_bytes())?)
}
