//! The levels that the home's recordings refer to by hash, instead of embedding them.

use std::path::Path;

use super::Installed;
use super::entry::{self, Entry, SIZE_LIMIT};
use crate::files::{self, FileError};
use crate::storage::{LevelName, Store};

/// A copy for someone else takes along at most this many bytes of levels at a time.
const MOST_EMBEDDED: usize = 4 << 20;

/// Every level that a recording in the store names. `None` if some recording cannot be read.
pub fn named_levels(store: &Store) -> Option<Vec<LevelName>> {
    let mut all = Vec::new();
    for path in store.recordings() {
        let file = files::read(&path, SIZE_LIMIT).ok()?;
        for entry in entry::read(&file).ok()? {
            if let Entry::LevelNames(names) = entry {
                all.extend(names);
            }
        }
    }
    Some(all)
}

/// A copy of one of the home's recordings of `game` that plays in any home, unless the player's
/// levels are large.
pub fn with_levels_embedded(
    path: &Path,
    game: &str,
    installed: Installed,
) -> Result<Vec<u8>, FileError> {
    let file = files::read(path, SIZE_LIMIT)?;
    let entries = entry::read(&file).map_err(|fault| fault.at(path))?;
    Ok(entry::write(entries.map(|entry| {
        if let Entry::LevelNames(names) = &entry
            && let Some(levels) = installed.levels(game, names).collect::<Option<Vec<_>>>()
            && levels.iter().map(|it| it.text.len()).sum::<usize>() <= MOST_EMBEDDED
        {
            return Entry::Levels(levels);
        }
        entry
    })))
}
