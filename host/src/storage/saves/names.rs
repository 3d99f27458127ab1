//! The file names of autosaves: `auto.sav` for the newest, `earlier.sav` for the one before it,
//! and `run-<id>.sav` for the rest.
//!
//! The names are for people and scripts. The host knows a run by what is in its file, so a kill
//! between two renames harms nothing.

use super::{BackedUpFile, GameFolder, ListedSave, Run};
use crate::files::FileError;

pub const ENDING: &str = "sav";
const NEWEST: &str = "auto";
const SECOND: &str = "earlier";
/// The names of the two newest autosaves.
pub const FRONT: [&str; 2] = [NEWEST, SECOND];
const OLDER_PREFIX: &str = "run-";

pub fn is_autosave(file: &BackedUpFile) -> bool {
    rank(file) > 0 || file.name_and_number().0.starts_with(OLDER_PREFIX)
}

/// Higher for the name of a newer autosave.
pub fn rank(file: &BackedUpFile) -> u8 {
    match file.name_and_number().0 {
        NEWEST => 2,
        SECOND => 1,
        _ => 0,
    }
}

/// The last of `<name>.sav`, `<name>.2.sav` and so on that is among the files.
pub fn last_named<'a>(files: &'a [BackedUpFile], name: &str) -> Option<&'a BackedUpFile> {
    let named = files.iter().filter(|file| file.name_and_number().0 == name);
    named.max_by_key(|file| file.name_and_number().1)
}

impl GameFolder {
    pub(super) fn file_named(&self, name: &str) -> BackedUpFile {
        BackedUpFile::new(self.path.join(format!("{name}.{ENDING}")))
    }

    /// A `run-<id>.sav` that does not exist yet.
    pub(super) fn free_file_for(&self, run: &Run) -> BackedUpFile {
        self.first_that(&format!("{OLDER_PREFIX}{}", run.id), |file| !file.exists())
    }

    /// Gives the two newest autosaves their names. An unreadable file is never moved.
    pub(super) fn rename_autosaves(&self) -> Result<(), FileError> {
        let is_available = |file: &BackedUpFile| !file.exists() || self.is_whole(file);
        let front = FRONT.map(|name| self.first_that(name, is_available));
        let (mut newest, mut moves) = (front.iter(), Vec::new());
        for ListedSave { file, header, .. } in self.list().runs {
            let may_move = newest.len() > 0 || rank(&file) > 0;
            let Some(header) = header.filter(|_| may_move && self.is_whole(&file)) else {
                continue;
            };
            match newest.next() {
                Some(target) if *target == file => {}
                target => moves.push((file, header.run, target)),
            }
        }
        // Whatever must leave `auto.sav` or `earlier.sav` does so before anything moves there.
        for (file, run, _) in moves.iter_mut().filter(|(file, ..)| rank(file) > 0) {
            let aside = self.free_file_for(run);
            std::mem::replace(file, aside).move_to(file)?;
        }
        (moves.iter())
            .try_for_each(|(file, _, target)| target.map_or(Ok(()), |it| file.move_to(it)))
    }

    /// The first of `<name>.sav`, `<name>.2.sav` and so on that meets the condition.
    fn first_that(&self, name: &str, condition: impl Fn(&BackedUpFile) -> bool) -> BackedUpFile {
        let mut file = self.file_named(name);
        while !condition(&file) {
            file = file.successor();
        }
        file
    }
}
