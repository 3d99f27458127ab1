//! The recordings of one player's runs of one game: the last, and those that have not ended.
//!
//! A host holds a lock on the file that it is writing. The system lifts it when the process dies,
//! so an unlocked file is a run that was interrupted.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use crate::files::{self, FileError};

const UNENDED: &str = "running-";
const ENDING: &str = ".replay";

#[derive(PartialEq)]
pub struct Runs(pub(super) PathBuf);

impl Runs {
    pub fn last(&self) -> PathBuf {
        self.0.join(format!("last{ENDING}"))
    }

    /// A file for a new run. Of the runs that nobody has rescued, only the latest stays.
    pub fn begin(&self) -> Result<(PathBuf, File), FileError> {
        let create = || -> io::Result<_> {
            fs::create_dir_all(&self.0)?;
            for stale in self.interrupted().iter().rev().skip(1) {
                // Another host may be doing the same.
                let _ = fs::remove_file(stale);
            }
            let mut name = tempfile::Builder::new();
            let name = name.prefix(UNENDED).suffix(ENDING);
            let file = name.make_in(&self.0, |path| File::create_new(path))?;
            file.as_file().lock()?;
            let (file, path) = file.keep()?;
            Ok((path, file))
        };
        create().map_err(files::naming(&self.0))
    }

    /// Makes a run the last one.
    pub fn keep(&self, run: &Path) -> Result<PathBuf, FileError> {
        let last = self.last();
        fs::rename(run, &last).map_err(files::naming(&last))?;
        Ok(last)
    }

    /// Takes an interrupted run off that list, so that it is tried once even if it ends the process.
    pub fn set_aside(&self, run: &Path) -> Result<PathBuf, FileError> {
        let aside = self.0.join(format!("rescuing{ENDING}"));
        fs::rename(run, &aside).map_err(files::naming(run))?;
        Ok(aside)
    }

    /// Oldest first.
    pub fn interrupted(&self) -> Vec<PathBuf> {
        let mut paths = files::list(&self.0);
        paths.retain(|path| files::name_of(path).starts_with(UNENDED) && files::is_unlocked(path));
        paths.sort_by_cached_key(|path| files::changed_at(path));
        paths
    }
}
