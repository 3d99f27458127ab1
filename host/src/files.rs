//! Reading a file within a limit, and saying what is wrong with one.

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use igroteka_sdk::{Words, tr};

/// Why a file could not be used.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    Missing,
    NotAFile,
    TooLarge {
        limit: u64,
    },
    TooMany {
        limit: usize,
    },
    NotText,
    /// It is not the kind of file that was expected.
    Unrecognised,
    NotARecording,
    NothingRecorded,
    /// A recording was to be written over it, and it is none.
    InTheWay,
    Damaged,
    Newer,
    OtherGame(String),
    /// The game refused the state in it, in these words.
    Rejected(String),
    System(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct FileError {
    pub path: PathBuf,
    pub fault: Fault,
}

impl Fault {
    pub fn at(self, path: &Path) -> FileError {
        FileError {
            path: path.to_owned(),
            fault: self,
        }
    }

    pub fn words(&self) -> Words {
        match self {
            Self::Missing => tr("file-missing"),
            Self::NotAFile => tr("file-not-a-file"),
            Self::TooLarge { limit } => tr("file-too-large").with("limit", limit >> 20),
            Self::TooMany { limit } => tr("file-too-many").with("limit", *limit),
            Self::NotText => tr("file-not-text"),
            Self::Unrecognised => tr("file-unrecognised"),
            Self::NotARecording => tr("file-not-a-recording"),
            Self::NothingRecorded => tr("file-nothing-recorded"),
            Self::InTheWay => tr("file-in-the-way"),
            Self::Damaged => tr("file-damaged"),
            Self::Newer => tr("file-newer"),
            Self::OtherGame(id) => tr("file-other-game").with("game", id.as_str()),
            Self::Rejected(cause) => tr("file-rejected").with("cause", cause.as_str()),
            Self::System(message) => message.as_str().into(),
        }
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => Self::Missing,
            _ => Self::System(error.to_string()),
        }
    }
}

impl From<FileError> for Words {
    fn from(error: FileError) -> Self {
        about(error.path.display(), error.fault.words())
    }
}

/// The SDK's [`about`](igroteka_sdk::about), for a subject such as a path.
pub fn about(subject: impl ToString, cause: impl Into<Words>) -> Words {
    igroteka_sdk::about(subject.to_string(), cause)
}

/// Turns a system error into one that names the file, for `map_err`.
pub fn naming(path: &Path) -> impl Fn(io::Error) -> FileError {
    move |error| Fault::from(error).at(path)
}

/// Reads a whole file of at most `limit` bytes.
pub fn read(path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
    let metadata = fs::metadata(path).map_err(naming(path))?;
    if !metadata.is_file() {
        return Err(Fault::NotAFile.at(path));
    }
    if metadata.len() > limit {
        return Err(Fault::TooLarge { limit }.at(path));
    }
    fs::read(path).map_err(naming(path))
}

/// The entries of a folder that are not hidden, sorted. A folder that cannot be read has none.
pub fn list(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let visible = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut paths = Vec::from_iter(visible.map(|entry| entry.path()));
    paths.sort();
    paths
}

pub fn changed_at(path: &Path) -> Option<SystemTime> {
    path.metadata().ok()?.modified().ok()
}

/// Whether no living process holds a lock on the file.
pub fn is_unlocked(path: &Path) -> bool {
    fs::File::open(path).is_ok_and(|file| file.try_lock().is_ok())
}

/// Whether Windows would take a file or folder with this stem for a device.
pub fn is_device(stem: &str) -> bool {
    match stem.to_ascii_lowercase().as_bytes() {
        b"con" | b"prn" | b"aux" | b"nul" => true,
        [port @ .., number] => matches!(port, b"com" | b"lpt") && number.is_ascii_digit(),
        [] => false,
    }
}

pub fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension()
        .is_some_and(|found| found.eq_ignore_ascii_case(ending))
}

pub fn name_of(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}
