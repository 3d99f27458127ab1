//! Which files a console command may open: those that the user named, and those levels'
//! attachments.

use std::collections::BTreeSet;
use std::fs::File;
use std::path::{Path, PathBuf};

use crate::files::{self, Fault, FileError};
use crate::plugins::protocol::Objection;
use crate::{attachments, home, path_text};

/// Every save, recording and `.dat` file of the host's begins with these bytes.
const MAGIC: &[u8] = b"IGRO";

/// Levels are known by their ending alone, and so are saves and recordings that are damaged.
const PROTECTED_ENDINGS: [&str; 4] = [".toml", ".sav", ".sav.bak", ".replay"];

pub struct CommandFiles<'a> {
    arguments: &'a [String],
    opened: BTreeSet<PathBuf>,
}

impl<'a> CommandFiles<'a> {
    pub fn new(arguments: &'a [String]) -> Self {
        let opened = BTreeSet::new();
        Self { arguments, opened }
    }

    /// `None` if there is no such file.
    pub fn open(&mut self, path: &Path) -> Result<Option<File>, Objection> {
        if !self.is_named(path) && !self.is_in_value(path) && !self.is_attached(path) {
            return Err(Fault::NotNamed.at(path).into());
        }
        if path.is_dir() {
            return Err(Fault::NotAFile.at(path).into());
        }
        match File::open(path).map_err(files::naming(path)) {
            Ok(file) => {
                self.opened.insert(path.to_owned());
                Ok(Some(file))
            }
            Err(error) if error.is_missing() => Ok(None),
            Err(error) => Err(error.into()),
        }
    }

    pub fn create(&self, path: &Path) -> Result<File, Objection> {
        if !self.is_named(path) {
            return Err(Fault::NotNamed.at(path).into());
        }
        // A device or a pipe holds nothing to lose, and reading it could block.
        if path.is_file() {
            let is_same = |input| same_file::is_same_file(input, path).unwrap_or(false);
            if self.opened.iter().filter(|it| it.is_file()).any(is_same) {
                let words = Fault::IsInput.at(path).into();
                return Err(Objection {
                    is_wrong_call: true,
                    words,
                });
            }
            if is_protected(path)? {
                return Err(Fault::Protected.at(path).into());
            }
        }
        // The system's own words, since "there is no such file" would mislead about an output.
        Ok(File::create(path).map_err(|error| Fault::System(error.to_string()).at(path))?)
    }

    /// Whether the path is a whole argument, or the value in `--option=value`.
    fn is_named(&self, path: &Path) -> bool {
        self.arguments.iter().any(|argument| {
            let name = match argument.split_once('=') {
                Some((option, value)) if option.starts_with('-') => value,
                _ => argument,
            };
            path_text::encode(path) == name
        })
    }

    /// Whether the path is a `.toml` or `.png` among the values in an argument such as
    /// `key=a.png,b.png`.
    fn is_in_value(&self, path: &Path) -> bool {
        let mut values = self.arguments.iter().flat_map(|it| it.split(['=', ',']));
        attachments::has_ending(path) && values.any(|value| path_text::encode(path) == value.trim())
    }

    fn is_attached(&self, path: &Path) -> bool {
        let named = self.opened.iter().filter(|it| self.is_named(it));
        let mut levels = named.filter_map(|it| home::read_level(it).ok());
        let target = path.canonicalize().ok();
        levels.any(|level| {
            attachments::named_by(&level)
                .into_iter()
                .any(|(_, it)| Some(it) == target)
        })
    }
}

fn is_protected(path: &Path) -> Result<bool, FileError> {
    let target = path.canonicalize().map_err(files::naming(path))?;
    let name = files::name_of(&target).to_lowercase();
    let has_ending = PROTECTED_ENDINGS.iter().any(|it| name.ends_with(it));
    Ok(has_ending || files::read_start(path, MAGIC.len())? == MAGIC)
}

impl From<FileError> for Objection {
    fn from(error: FileError) -> Self {
        Self {
            is_wrong_call: false,
            words: error.into(),
        }
    }
}
