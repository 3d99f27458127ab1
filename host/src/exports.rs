//! Files that a game writes for the player. None ever takes the place of another.

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use igroteka_sdk::tr;

use crate::{Result, files};

const LONGEST_PART: usize = 64;

/// Exports may take this many bytes between two launches, so that no game can fill the disk.
const ALLOWANCE: usize = 1 << 30;
/// A smaller file counts as this many bytes, so that no game can fill a folder either.
const LEAST_COST: usize = 1 << 20;

#[derive(Default)]
pub struct Allowance {
    spent: usize,
}

impl Allowance {
    pub fn spend(&mut self, content: &[u8]) -> Result<()> {
        let spent = self.spent + content.len().max(LEAST_COST);
        (spent <= ALLOWANCE)
            .then(|| self.spent = spent)
            .ok_or_else(|| tr("export-too-much"))
    }
}

/// Writes `name` in the folder, or `name-2` and so on, and returns the path that it took.
pub fn write(folder: &Path, name: &str, content: &[u8]) -> Result<PathBuf> {
    let parts = name.split_once('.');
    let (stem, ending) = parts
        .filter(|(stem, ending)| is_plain(stem) && is_plain(ending) && !files::is_device(stem))
        .ok_or_else(|| tr("export-bad-name").with("name", name))?;
    let written = fs::create_dir_all(folder).and_then(|()| {
        // `File::create_new` gives ordinary permissions, while a temporary file's are private.
        let mut file =
            tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
        file.write_all(content)?;
        let (mut path, mut number) = (folder.join(name), 1);
        loop {
            match file.persist_noclobber(&path) {
                Ok(_) => return Ok(path),
                Err(taken) if taken.error.kind() == ErrorKind::AlreadyExists => file = taken.file,
                Err(failed) => return Err(failed.error),
            }
            number += 1;
            path = folder.join(format!("{stem}-{number}.{ending}"));
        }
    });
    Ok(written.map_err(files::naming(folder))?)
}

fn is_plain(part: &str) -> bool {
    let allowed = |letter: char| letter.is_alphanumeric() || letter == '-';
    (1..=LONGEST_PART).contains(&part.len()) && part.chars().all(allowed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_export_goes_beside_the_first() {
        let folder = tempfile::tempdir().unwrap();
        let paths =
            ["one", "two"].map(|text| write(folder.path(), "a.txt", text.as_bytes()).unwrap());
        assert_eq!(
            paths.each_ref().map(|path| files::name_of(path)),
            ["a.txt", "a-2.txt"]
        );
        assert_eq!(
            paths.map(|path| fs::read_to_string(path).unwrap()),
            ["one", "two"]
        );
    }

    #[test]
    fn the_allowance_ends_at_1024_small_files_or_a_gibibyte() {
        for (size, files) in [(0, 1024), (64 << 20, 16)] {
            let (mut allowance, content) = (Allowance::default(), vec![0; size]);
            let granted = (0..2000).filter(|_| allowance.spend(&content).is_ok());
            assert_eq!(granted.count(), files);
        }
    }

    #[test]
    fn a_name_that_could_be_a_path_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        for name in [
            "../a.txt", "/a.txt", "a/b.txt", "a\\b.txt", ".txt", "a", "a.b.c", "CON.txt",
        ] {
            assert!(write(folder.path(), name, b"").is_err(), "{name}");
        }
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    }
}
