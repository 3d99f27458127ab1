//! The copies of the libraries that recordings name, and the player's consent to unconfined ones.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::path_notes::PathNotes;
use super::{Store, atomic};
use crate::files::{self, FileError};
use crate::library_hash::LibraryHash;

impl Store {
    /// Where the copy of a library is, if there is one.
    pub fn library_path(&self, hash: LibraryHash) -> PathBuf {
        self.libraries_folder().join(hash.to_string())
    }

    /// Stores a copy, unless there is one. Returns whether that is new.
    pub fn keep_library(&self, hash: LibraryHash, bytes: &[u8]) -> Result<bool, FileError> {
        let (_lock, path) = (self.lock()?, self.library_path(hash));
        if path
            .metadata()
            .is_ok_and(|it| it.len() == bytes.len() as u64)
        {
            return Ok(false);
        }
        atomic::write(&path, bytes).map(|()| true)
    }

    /// Notes a recording outside the store, so that its libraries stay for as long as it is there.
    pub fn note_recording(&self, recording: &Path) -> Result<(), FileError> {
        PathNotes(self.libraries_folder()).add(recording)
    }

    /// Deletes the copies that no recording names. `named_by` gives `None` for a recording that it
    /// cannot read, and then all stay.
    pub fn prune_libraries(
        &self,
        named_by: impl Fn(&Path) -> Option<Vec<LibraryHash>>,
    ) -> Result<(), FileError> {
        let _lock = self.lock()?;
        let mut copies = files::list(&self.libraries_folder());
        copies.retain(|it| !PathNotes::is_note(it));
        let mut recordings = self.recordings();
        recordings.extend(PathNotes(self.libraries_folder()).prune()?);
        let Some(named) = Option::<Vec<_>>::from_iter(recordings.iter().map(|it| named_by(it)))
        else {
            return Ok(());
        };
        let needed: HashSet<_> = named
            .concat()
            .into_iter()
            .map(|it| self.library_path(it))
            .collect();
        (copies.iter().filter(|it| !needed.contains(*it))).try_for_each(|it| atomic::remove(it))
    }

    /// Whether the player has agreed to a library's running unconfined. Most homes have no consents,
    /// and then the hash is not worked out.
    pub fn has_consent(&self, hash: impl FnOnce() -> LibraryHash) -> bool {
        let folder = self.consents_folder();
        folder.exists() && folder.join(hash().to_string()).exists()
    }

    pub fn give_consent(&self, hash: LibraryHash) -> Result<(), FileError> {
        atomic::write(&self.consents_folder().join(hash.to_string()), &[])
    }

    fn libraries_folder(&self) -> PathBuf {
        self.root.join("libraries")
    }

    fn consents_folder(&self) -> PathBuf {
        self.root.join("trusted")
    }
}
