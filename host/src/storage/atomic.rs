//! Writes that happen whole or not at all, and that outlast a power cut.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use super::lock;
use crate::files::{self, FileError};

/// Begins the name of a file that is not yet in its place.
const STAGED_PREFIX: &str = ".igroteka-";

pub fn write(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    commit(stage(path, bytes)?, path)
}

/// Like [`write()`], but fails if there is a file at `path`.
pub fn write_new(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let named = stage(path, bytes)?.persist_noclobber(path);
    named.map_err(|failed| files::naming(path)(failed.error))?;
    sync_folder_of(path);
    Ok(())
}

/// Puts the bytes on the disk, in a temporary file beside `path`.
pub fn stage(path: &Path, bytes: &[u8]) -> Result<NamedTempFile, FileError> {
    let write = || {
        let folder = folder_of(path);
        create_folder(folder)?;
        remove_abandoned(folder);
        let staged = temporary_in(folder)?;
        staged.as_file().write_all(bytes)?;
        staged.as_file().sync_all()?;
        Ok(staged)
    };
    write().map_err(files::naming(path))
}

/// Puts a staged file in the place of `path`.
pub fn commit(staged: NamedTempFile, path: &Path) -> Result<(), FileError> {
    give_name(staged, path).map_err(files::naming(path))?;
    sync_folder_of(path);
    Ok(())
}

/// Renames a staged file to `path`, and returns it still open and locked.
pub fn give_name(mut staged: NamedTempFile, path: &Path) -> io::Result<File> {
    // Unlike `persist`, this replaces a file that another host is reading, on Windows too.
    files::patiently_moving(|| fs::rename(&staged, path))?;
    staged.disable_cleanup(true);
    Ok(staged.into_file())
}

/// An empty, hidden and locked file, which is deleted unless it is given another name.
pub fn temporary_in(folder: &Path) -> io::Result<NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    let builder = builder.prefix(STAGED_PREFIX);
    let file = builder.make_in(folder, |path| File::create_new(path))?;
    lock::try_lock(file.as_file());
    Ok(file)
}

pub fn rename(from: &Path, to: &Path) -> Result<(), FileError> {
    files::patiently_moving(|| fs::rename(from, to)).map_err(files::naming(from))?;
    sync_folder_of(to);
    Ok(())
}

/// Deletes a file, if it exists.
pub fn remove(path: &Path) -> Result<(), FileError> {
    match files::patiently_moving(|| fs::remove_file(path)).map_err(files::naming(path)) {
        Ok(()) => sync_folder_of(path),
        Err(error) if error.is_missing() => {}
        Err(error) => return Err(error),
    }
    Ok(())
}

/// Creates a folder, and any that are missing above it.
pub fn create_folder(folder: &Path) -> io::Result<()> {
    let missing = Vec::from_iter(folder.ancestors().take_while(|it| !it.exists()));
    if !missing.is_empty() {
        fs::create_dir_all(folder)?;
    }
    missing.into_iter().for_each(sync_folder_of);
    Ok(())
}

/// A new name is on the disk only once its folder is synced. Windows and some file systems
/// cannot do that, which is no reason to fail the write.
fn sync_folder_of(path: &Path) {
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
}

fn folder_of(path: &Path) -> &Path {
    let parent = path.parent().filter(|it| !it.as_os_str().is_empty());
    parent.unwrap_or(Path::new("."))
}

/// Removes the temporary files of killed processes. A living process has locked its file by the
/// time that it has written anything to it.
fn remove_abandoned(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry
            .file_name()
            .to_string_lossy()
            .starts_with(STAGED_PREFIX)
            && entry.metadata().is_ok_and(|it| it.len() > 0)
            && lock::claim(&entry.path()).is_some()
        {
            // Another host may be doing the same.
            let _ = fs::remove_file(entry.path());
        }
    }
}
