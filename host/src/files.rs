//! Reading a file within a limit, and saying what is wrong with one.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};
use std::{fs, io, thread};

use igroteka_sdk::{Words, tr};

/// What a plugin's author is told of an asset that should be text.
pub const NOT_TEXT: &str = "it is not UTF-8 text; save it as that";

/// Windows error codes.
const ACCESS_DENIED: i32 = 5;
const SHARING_VIOLATION: i32 = 32;
const LONGEST_HOLD: Duration = Duration::from_secs(5);
const RETRY_INTERVAL: Duration = Duration::from_millis(25);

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
    /// The file is not of the expected kind.
    Unrecognised,
    NotARecording,
    NothingRecorded,
    /// Output would have replaced the file, which is not of that kind.
    InTheWay(Output),
    /// Output would have replaced one of the home's own files.
    Protected,
    /// Output would have replaced a file that the command reads.
    IsInput,
    /// A command asked for a file that the user did not name.
    NotNamed,
    /// A recording was to replace the file, but no game was played.
    NotReplaced,
    /// Another running host holds a lock on the file.
    Busy,
    Damaged,
    Newer,
    OtherGame(String),
    /// The game refused the state in it, in these words.
    Rejected(Words),
    System(String),
}

/// A kind of file that the user can ask the host to write at a path of their choice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Output {
    Save,
    Recording,
    Screenshot,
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
            Self::InTheWay(Output::Save) => tr("file-in-the-way-of-save"),
            Self::InTheWay(Output::Recording) => tr("file-in-the-way-of-recording"),
            Self::InTheWay(Output::Screenshot) => tr("file-in-the-way-of-screenshot"),
            Self::Protected => tr("file-protected"),
            Self::IsInput => tr("file-is-input"),
            Self::NotNamed => tr("file-not-named"),
            Self::NotReplaced => tr("file-not-replaced"),
            Self::Busy => tr("file-busy"),
            Self::Damaged => tr("file-damaged"),
            Self::Newer => tr("file-newer"),
            Self::OtherGame(id) => tr("file-other-game").with("game", id.as_str()),
            Self::Rejected(cause) => tr("file-rejected").with("cause", cause.clone()),
            Self::System(message) => message.as_str().into(),
        }
    }
}

impl FileError {
    pub fn is_missing(&self) -> bool {
        self.fault == Fault::Missing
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
    patiently(|| fs::read(path)).map_err(naming(path))
}

/// Tries something again for as long as another program holds the file, up to a few seconds. On
/// Windows, virus scanners and backups open every new file.
pub fn patiently<T>(attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    retry_on(&[SHARING_VIOLATION], attempt)
}

/// Like [`patiently`], for renaming or deleting, where a held file may also give "access denied".
pub fn patiently_moving<T>(attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    retry_on(&[SHARING_VIOLATION, ACCESS_DENIED], attempt)
}

fn retry_on<T>(codes: &[i32], mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    let is_held = |error: &io::Error| error.raw_os_error().is_some_and(|it| codes.contains(&it));
    let start = Instant::now();
    loop {
        match attempt() {
            Err(error) if cfg!(windows) && is_held(&error) && start.elapsed() < LONGEST_HOLD => {
                thread::sleep(RETRY_INTERVAL)
            }
            outcome => return outcome,
        }
    }
}

/// Reads the first `length` bytes of a file, or all of a shorter one.
pub fn read_start(path: &Path, length: usize) -> Result<Vec<u8>, FileError> {
    if !fs::metadata(path).map_err(naming(path))?.is_file() {
        return Err(Fault::NotAFile.at(path));
    }
    let mut start = Vec::new();
    let read = patiently(|| fs::File::open(path))
        .and_then(|it| it.take(length as u64).read_to_end(&mut start));
    read.map(|_| start).map_err(naming(path))
}

/// Refuses a path for output if the file there holds anything but earlier output of that kind.
/// Returns whether it does hold such output.
pub fn check_output(path: &Path, output: Output) -> Result<bool, FileError> {
    let magic = match output {
        Output::Save => b"IGROSAVE",
        Output::Recording => b"IGROPLAY",
        Output::Screenshot => b"\x89PNG\r\n\x1a\n",
    };
    if !path.is_file() {
        return Ok(false);
    }
    match &read_start(path, magic.len())?[..] {
        start if start == magic => Ok(true),
        // An empty file is a valid level of some games.
        [] if !has_ending(path, "toml") => Ok(false),
        _ => Err(Fault::InTheWay(output).at(path)),
    }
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
