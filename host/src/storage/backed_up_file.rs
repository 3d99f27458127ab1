//! A file whose previous content is kept beside it, in `<name>.bak`.
//!
//! A file that this host cannot read is never written over, since a later host or a person may be
//! able to recover it. New content goes to a successor: `quick.2.sav` for `quick.sav`.

use std::path::{Path, PathBuf};

use igroteka_sdk::wire;

use super::atomic;
use crate::files::{self, FileError};

const BACKUP_ENDING: &str = "bak";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct BackedUpFile(PathBuf);

impl BackedUpFile {
    pub fn new(path: PathBuf) -> Self {
        Self(path)
    }

    /// Every file in the folder that has this ending, or whose backup is all that is left of it.
    pub fn all_in(folder: &Path, ending: &str) -> Vec<Self> {
        let paths = files::list(folder).into_iter();
        let paths = paths.map(|path| match files::has_ending(&path, BACKUP_ENDING) {
            true => path.with_extension(""),
            false => path,
        });
        let mut all = Vec::from_iter(paths.filter(|it| files::has_ending(it, ending)).map(Self));
        all.sort();
        all.dedup();
        all
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn backup(&self) -> PathBuf {
        self.0.with_added_extension(BACKUP_ENDING)
    }

    /// Whether the file or its backup exists.
    pub fn exists(&self) -> bool {
        self.0.exists() || self.backup().exists()
    }

    /// Reads the file with `read`, or the backup if the file is missing.
    pub fn read<T>(&self, read: impl Fn(&Path) -> Result<T, FileError>) -> Result<T, FileError> {
        match read(&self.0) {
            Err(error) if error.is_missing() && self.backup().exists() => read(&self.backup()),
            outcome => outcome,
        }
    }

    /// Replaces the content, and makes the old content the backup.
    pub fn write(&self, bytes: &[u8]) -> Result<(), FileError> {
        // The new bytes reach the disk first, so that a full disk disturbs nothing.
        let staged = atomic::stage(&self.0, bytes)?;
        match files::read(&self.0, wire::SIZE_LIMIT as u64) {
            Ok(previous) => atomic::write(&self.backup(), &previous)?,
            Err(error) if error.is_missing() => {}
            Err(error) => return Err(error),
        }
        atomic::commit(staged, &self.0)
    }

    /// Deletes the backup first, so that a kill in between cannot bring older content back.
    pub fn delete(&self) -> Result<(), FileError> {
        atomic::remove(&self.backup())?;
        atomic::remove(&self.0)
    }

    /// Puts the backup in the file's place.
    pub fn restore_backup(&self) -> Result<(), FileError> {
        atomic::rename(&self.backup(), &self.0)
    }

    /// Gives the file and its backup a name that is free.
    pub fn move_to(&self, other: &Self) -> Result<(), FileError> {
        atomic::rename(&self.0, &other.0)?;
        match self.backup().exists() {
            true => atomic::rename(&self.backup(), &other.backup()),
            false => Ok(()),
        }
    }

    /// The name's two parts: `("quick", 2)` for `quick.2.sav`, and `("quick", 1)` for `quick.sav`.
    pub fn name_and_number(&self) -> (&str, u64) {
        let stem = self.0.file_stem().and_then(|it| it.to_str()).unwrap_or("");
        let numbered = stem.rsplit_once('.');
        let numbered = numbered.and_then(|(name, it)| Some((name, it.parse::<u32>().ok()?.into())));
        numbered.unwrap_or((stem, 1))
    }

    fn ending(&self) -> &str {
        self.0.extension().and_then(|it| it.to_str()).unwrap_or("")
    }

    pub fn successor(&self) -> Self {
        let (name, number) = self.name_and_number();
        let name = format!("{name}.{}.{}", number + 1, self.ending());
        Self(self.0.with_file_name(name))
    }

    /// This file and its successors, as far as they exist. The last is the current one.
    pub fn succession(&self) -> Vec<Self> {
        let folder = self.0.parent().unwrap_or(Path::new("."));
        let mut all = Self::all_in(folder, self.ending());
        all.retain(|file| file.name_and_number().0 == self.name_and_number().0);
        all.sort_by_key(|file| file.name_and_number().1);
        all
    }

    /// Writes to the current file of the succession, or to a new successor if `check` finds the
    /// current file unreadable. Returns that finding.
    pub fn write_current(
        &self,
        bytes: &[u8],
        check: impl Fn(&Path) -> Result<(), FileError>,
    ) -> Result<Option<FileError>, FileError> {
        let mut earlier = self.succession();
        let mut current = earlier.pop().unwrap_or_else(|| self.clone());
        let obstacle = current.read(&check).err().filter(|it| !it.is_missing());
        if obstacle.is_some() {
            current = current.successor();
        }
        current.write(bytes)?;

        // Once nothing unreadable is in the way, the content goes back to its usual name.
        for outdated in earlier.iter().filter(|file| file.read(&check).is_ok()) {
            outdated.delete()?;
        }
        if !self.exists() {
            current.move_to(self)?;
        }
        Ok(obstacle)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::files::Fault;

    fn number_in(path: &Path) -> Result<u32, FileError> {
        let text = String::from_utf8(files::read(path, 9)?).unwrap();
        text.parse().map_err(|_| Fault::Damaged.at(path))
    }

    fn store(file: &BackedUpFile, number: u32) -> Option<FileError> {
        let bytes = number.to_string();
        (file.write_current(bytes.as_bytes(), |path| number_in(path).map(drop))).unwrap()
    }

    fn after_storing(numbers: &[u32]) -> (tempfile::TempDir, BackedUpFile) {
        let folder = tempfile::tempdir().unwrap();
        let file = BackedUpFile::new(folder.path().join("new/n.sav"));
        for &number in numbers {
            assert_eq!(store(&file, number), None);
        }
        (folder, file)
    }

    fn listing(file: &BackedUpFile) -> String {
        let paths = files::list(file.path().parent().unwrap()).into_iter();
        let lines = paths.map(|it| {
            format!(
                "{}={}",
                files::name_of(&it),
                fs::read_to_string(&it).unwrap()
            )
        });
        Vec::from_iter(lines).join(" ")
    }

    #[test]
    fn the_backup_holds_the_content_before_and_stands_in_for_a_missing_file() {
        let (_folder, file) = after_storing(&[1, 2, 3]);
        assert_eq!(listing(&file), "n.sav=3 n.sav.bak=2");
        fs::remove_file(file.path()).unwrap();
        assert_eq!(file.read(number_in), Ok(2));
    }

    #[test]
    fn an_unreadable_file_and_its_backup_are_left_as_they_are() {
        let (_folder, file) = after_storing(&[1, 2]);
        fs::write(file.path(), "x").unwrap();
        assert_eq!(store(&file, 3), Some(Fault::Damaged.at(file.path())));
        assert_eq!(store(&file, 4), None);
        assert_eq!(
            listing(&file),
            "n.2.sav=4 n.2.sav.bak=3 n.sav=x n.sav.bak=1"
        );
    }

    #[test]
    fn the_successor_takes_the_usual_name_once_the_unreadable_file_is_gone_or_readable() {
        let mend: [fn(&Path) -> _; 2] = [|it| fs::remove_file(it), |it| fs::write(it, "2")];
        for mend in mend {
            let (_folder, file) = after_storing(&[1, 2]);
            fs::write(file.path(), "x").unwrap();
            store(&file, 3);
            mend(file.path()).unwrap();
            assert_eq!(file.succession().pop().unwrap().read(number_in), Ok(3));
            store(&file, 4);
            assert_eq!(listing(&file), "n.sav=4 n.sav.bak=3");
        }
    }
}
