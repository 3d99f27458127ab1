//! Notes of files outside the store. Each note is a small file that holds one real path.

use std::fs;
use std::path::{Path, PathBuf};

use xxhash_rust::xxh3::xxh3_64;

use super::atomic;
use crate::files::{self, FileError};
use crate::path_text;

const ENDING: &str = "path";

/// The notes in this folder.
pub(super) struct PathNotes(pub PathBuf);

impl PathNotes {
    pub fn is_note(path: &Path) -> bool {
        files::has_ending(path, ENDING)
    }

    pub fn add(&self, file: &Path) -> Result<(), FileError> {
        let real_path = real_path(file)?;
        atomic::write(&self.note_of(&real_path), real_path.as_bytes())
    }

    pub fn has(&self, file: &Path) -> bool {
        real_path(file).is_ok_and(|it| self.note_of(&it).exists())
    }

    /// Deletes the notes of files that are gone, and returns the other files.
    pub fn prune(&self) -> Result<Vec<PathBuf>, FileError> {
        let mut present = Vec::new();
        for note in files::list(&self.0).iter().filter(|it| Self::is_note(it)) {
            match path_text::decode(&fs::read_to_string(note).map_err(files::naming(note))?) {
                file if file.is_file() => present.push(file),
                _ => atomic::remove(note)?,
            }
        }
        Ok(present)
    }

    fn note_of(&self, real_path: &str) -> PathBuf {
        let hash = xxh3_64(real_path.as_bytes());
        self.0.join(format!("{hash:016x}.{ENDING}"))
    }
}

fn real_path(file: &Path) -> Result<String, FileError> {
    let path = file.canonicalize().map_err(files::naming(file))?;
    Ok(path_text::encode(path))
}
