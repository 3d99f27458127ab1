//! The copies of the player's levels that the home's recordings name, each stored once.

use std::collections::HashSet;
use std::path::PathBuf;

use igroteka_sdk::LevelFile;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_128;

use super::{Store, atomic};
use crate::files::{self, FileError};

/// Stands for a level in a recording.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LevelName {
    /// The level's original path, from which the game takes the level's name.
    pub path: String,
    hash: u128,
}

impl LevelName {
    pub fn of(level: &LevelFile) -> Self {
        Self {
            path: level.path.clone(),
            hash: xxh3_128(level.text.as_bytes()),
        }
    }

    /// The level, if this is its text.
    pub fn with_text(&self, text: &str) -> Option<LevelFile> {
        (xxh3_128(text.as_bytes()) == self.hash).then(|| LevelFile::new(&self.path, text))
    }
}

impl Store {
    pub fn stored_level(&self, name: &LevelName) -> Option<LevelFile> {
        let bytes = files::read(&self.level_path(name), LevelFile::SIZE_LIMIT).ok()?;
        name.with_text(str::from_utf8(&bytes).ok()?)
    }

    /// Stores the levels that are not stored yet. If there were any, it also deletes the copies
    /// that are no longer `in_use`, so that editing a level does not fill the disk.
    pub fn store_levels(
        &self,
        levels: &[LevelFile],
        in_use: impl FnOnce() -> Option<Vec<LevelName>>,
    ) -> Result<(), FileError> {
        let _lock = self.lock()?;
        let (mut names, mut has_grown) = (Vec::from_iter(levels.iter().map(LevelName::of)), false);
        for (level, name) in levels.iter().zip(&names) {
            let path = self.level_path(name);
            if !(path.metadata()).is_ok_and(|it| it.len() == level.text.len() as u64) {
                atomic::write(&path, level.text.as_bytes())?;
                has_grown = true;
            }
        }
        if let Some(in_use) = has_grown.then(in_use).flatten() {
            names.extend(in_use);
            let needed: HashSet<_> = names.iter().map(|name| self.level_path(name)).collect();
            let stored = files::list(&self.levels_folder()).into_iter();
            (stored.filter(|path| !needed.contains(path)))
                .try_for_each(|it| atomic::remove(&it))?;
        }
        Ok(())
    }

    fn levels_folder(&self) -> PathBuf {
        self.root.join("levels")
    }

    fn level_path(&self, name: &LevelName) -> PathBuf {
        (self.levels_folder()).join(format!("{:032x}.toml", name.hash))
    }
}
