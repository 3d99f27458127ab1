//! The level files outside the home that the player has opened in a game. The game may ask for
//! them again in a later launch, and for no other file outside its levels' folder.

use std::path::Path;

use super::GameFolder;
use super::path_notes::PathNotes;
use crate::files::FileError;

impl GameFolder {
    pub fn note_opened_level(&self, level: &Path) -> Result<(), FileError> {
        let _lock = self.store.lock_for(&self.player)?;
        self.opened_levels().add(level)?;
        self.opened_levels().prune().map(drop)
    }

    pub fn has_opened_level(&self, level: &Path) -> bool {
        self.opened_levels().has(level)
    }

    fn opened_levels(&self) -> PathNotes {
        PathNotes(self.path.clone())
    }
}
