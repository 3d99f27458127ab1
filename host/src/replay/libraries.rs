//! Keeping the libraries that recordings name, so that they replay exactly after any update.

use std::path::Path;

use super::entry::{self, Entry, SIZE_LIMIT};
use crate::files::{self, Fault, FileError};
use crate::library_hash::LibraryHash;
use crate::plugins::GameWithAddons;
use crate::storage::Store;

/// Stores copies of the plugins' libraries. Call this only after a recording names them, or another
/// host may prune the copies as unused.
pub fn keep_libraries(store: &Store, plugins: &GameWithAddons) -> Result<(), FileError> {
    let mut has_grown = false;
    for library in plugins.plugins().map(|it| &it.library) {
        has_grown |= store.keep_library(library.hash(), library.bytes())?;
    }
    match has_grown {
        true => prune_libraries(store),
        false => Ok(()),
    }
}

pub fn prune_libraries(store: &Store) -> Result<(), FileError> {
    store.prune_libraries(named_by)
}

/// `None` if the file may name libraries, and cannot be read now.
fn named_by(recording: &Path) -> Option<Vec<LibraryHash>> {
    let file = files::read(recording, SIZE_LIMIT).ok()?;
    let named = |entry| match entry {
        Entry::Libraries(hashes) => hashes,
        _ => Vec::new(),
    };
    match entry::read(&file) {
        Ok(entries) => Some(entries.flat_map(named).collect()),
        Err(Fault::Newer) => None,
        Err(_) => Some(Vec::new()),
    }
}
