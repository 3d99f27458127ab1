//! A file that survives crashes and full disks: written atomically, with the last one as a backup.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::files::{self, Fault, FileError};

/// Begins the name of a file that is not yet in its place.
const STAGED: &str = ".igroteka-";

pub trait Format {
    type Value;
    /// The most bytes that a file may have.
    const LIMIT: u64;

    fn encode(&self, value: &Self::Value) -> Result<Vec<u8>, Fault>;
    fn decode(&self, bytes: &[u8]) -> Result<Self::Value, Fault>;
}

pub struct BackedUpFile<F> {
    path: PathBuf,
    format: F,
}

#[derive(Debug, PartialEq)]
pub enum Found<T> {
    Nothing,
    Whole(T),
    Unreadable { error: FileError, backup: Option<T> },
}

#[derive(Debug, PartialEq)]
pub enum Written {
    InPlace,
    /// The file has this fault and was left as it is, so its backup took the new content.
    ToBackup(FileError),
}

impl<F: Format> BackedUpFile<F> {
    pub fn new(path: PathBuf, format: F) -> Self {
        Self { path, format }
    }

    fn backup(&self) -> PathBuf {
        self.path.with_added_extension("bak")
    }

    fn read_from(&self, path: &Path) -> Result<F::Value, FileError> {
        self.format
            .decode(&files::read(path, F::LIMIT)?)
            .map_err(|fault| fault.at(path))
    }

    /// Reads the file itself, whatever its backup holds.
    pub fn read(&self) -> Result<F::Value, FileError> {
        self.read_from(&self.path)
    }

    pub fn find(&self) -> Found<F::Value> {
        let error = match self.read() {
            Ok(value) => return Found::Whole(value),
            Err(error) => error,
        };
        match (&error.fault, self.read_from(&self.backup())) {
            (Fault::Missing, Ok(backup)) => Found::Whole(backup),
            (
                Fault::Missing,
                Err(FileError {
                    fault: Fault::Missing,
                    ..
                }),
            ) => Found::Nothing,
            (Fault::Missing, Err(error)) => Found::Unreadable {
                error,
                backup: None,
            },
            (_, backup) => Found::Unreadable {
                error,
                backup: backup.ok(),
            },
        }
    }

    /// Stores the value without touching a file that this host cannot read: a later host, or a
    /// patient person, may be able to.
    pub fn store(&self, value: &F::Value) -> Result<Written, FileError> {
        let obstacle = |path: &Path| {
            self.read_from(path)
                .err()
                .filter(|it| it.fault != Fault::Missing)
        };
        let Some(error) = obstacle(&self.path) else {
            return self.overwrite(value).map(|()| Written::InPlace);
        };
        if obstacle(&self.backup()).is_some() {
            return Err(error);
        }
        write_atomically(&self.backup(), &self.encode(value)?, || Ok(()))?;
        Ok(Written::ToBackup(error))
    }

    /// Stores the value in the file itself. Whatever was there becomes the backup.
    pub fn overwrite(&self, value: &F::Value) -> Result<(), FileError> {
        write_atomically(&self.path, &self.encode(value)?, || {
            match files::read(&self.path, F::LIMIT) {
                Ok(previous) => write_atomically(&self.backup(), &previous, || Ok(())),
                Err(FileError {
                    fault: Fault::Missing,
                    ..
                }) => Ok(()),
                Err(error) => Err(error),
            }
        })
    }

    /// Encoding ignores the limits that decoding enforces, so the bytes are tried before use.
    fn encode(&self, value: &F::Value) -> Result<Vec<u8>, FileError> {
        let checked = self.format.encode(value).and_then(|bytes| {
            if bytes.len() as u64 > F::LIMIT {
                return Err(Fault::TooLarge { limit: F::LIMIT });
            }
            self.format.decode(&bytes).map(|_| bytes)
        });
        checked.map_err(|fault| fault.at(&self.path))
    }

    /// Deletes the file and its backup; but the good backup of an unreadable file takes its place.
    pub fn delete(&self) -> Result<(), FileError> {
        if let Found::Unreadable {
            backup: Some(_), ..
        } = self.find()
        {
            return fs::rename(self.backup(), &self.path).map_err(files::naming(&self.path));
        }
        let mut present = [self.backup(), self.path.clone()]
            .into_iter()
            .filter(|path| path.exists());
        present.try_for_each(|path| fs::remove_file(&path).map_err(files::naming(&path)))
    }
}

/// `before_rename` runs once the new bytes are safely on disk, so a full disk disturbs nothing.
fn write_atomically(
    path: &Path,
    bytes: &[u8],
    before_rename: impl FnOnce() -> Result<(), FileError>,
) -> Result<(), FileError> {
    let stage = || -> io::Result<tempfile::NamedTempFile> {
        let path = std::path::absolute(path)?;
        let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
        fs::create_dir_all(folder)?;
        sweep(folder);
        let mut staged = tempfile::NamedTempFile::with_prefix_in(STAGED, folder)?;
        staged.as_file().lock()?;
        staged.as_file_mut().write_all(bytes)?;
        staged.as_file().sync_all()?;
        Ok(staged)
    };
    let staged = stage().map_err(files::naming(path))?;
    before_rename()?;
    staged
        .persist(path)
        .map(drop)
        .map_err(|error| files::naming(path)(error.error))
}

/// Removes what a process that was killed had staged. One that is alive holds a lock on its own, by
/// the time that it has written anything.
fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(STAGED)
            && entry.metadata().is_ok_and(|it| it.len() > 0)
            && files::is_unlocked(&entry.path())
        {
            // Another host may be doing the same.
            let _ = fs::remove_file(entry.path());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A number in decimal digits.
    struct Digits;

    impl Format for Digits {
        type Value = u32;
        const LIMIT: u64 = 4;

        fn encode(&self, value: &u32) -> Result<Vec<u8>, Fault> {
            Ok(value.to_string().into())
        }

        fn decode(&self, bytes: &[u8]) -> Result<u32, Fault> {
            String::from_utf8_lossy(bytes)
                .parse()
                .map_err(|_| Fault::Damaged)
        }
    }

    fn kept(values: &[u32]) -> (tempfile::TempDir, BackedUpFile<Digits>) {
        let folder = tempfile::tempdir().unwrap();
        let file = BackedUpFile::new(folder.path().join("new/number.sav"), Digits);
        for value in values {
            assert_eq!(file.store(value), Ok(Written::InPlace));
        }
        (folder, file)
    }

    #[test]
    fn a_damaged_file_is_named_and_the_one_before_it_is_offered() {
        let (_folder, file) = kept(&[1, 2, 3]);
        assert_eq!(file.find(), Found::Whole(3));
        fs::write(&file.path, "x").unwrap();
        let error = Fault::Damaged.at(&file.path);
        assert_eq!(
            file.find(),
            Found::Unreadable {
                error,
                backup: Some(2)
            }
        );
    }

    #[test]
    fn storing_leaves_an_unreadable_file_as_it_is() {
        let (_folder, file) = kept(&[1, 2]);
        fs::write(&file.path, "x").unwrap();
        assert_eq!(
            file.store(&3),
            Ok(Written::ToBackup(Fault::Damaged.at(&file.path)))
        );
        assert_eq!(fs::read(&file.path).unwrap(), b"x");
        assert!(matches!(
            file.find(),
            Found::Unreadable {
                backup: Some(3),
                ..
            }
        ));

        fs::write(file.backup(), "y").unwrap();
        assert_eq!(file.store(&4), Err(Fault::Damaged.at(&file.path)));
        assert_eq!(fs::read(file.backup()).unwrap(), b"y");
    }

    #[test]
    fn what_could_not_be_read_back_replaces_nothing() {
        let (_folder, file) = kept(&[1]);
        assert_eq!(
            file.store(&12_345),
            Err(Fault::TooLarge { limit: 4 }.at(&file.path))
        );
        assert_eq!(file.find(), Found::Whole(1));
    }

    #[test]
    fn deleting_takes_the_backup_too_unless_it_is_the_only_good_copy() {
        let (_folder, file) = kept(&[1, 2]);
        file.delete().unwrap();
        assert_eq!(file.find(), Found::Nothing);

        let (_folder, file) = kept(&[1, 2]);
        fs::write(&file.path, "x").unwrap();
        file.delete().unwrap();
        assert_eq!(file.find(), Found::Whole(1));
    }
}
