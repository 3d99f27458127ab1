//! File locks, by which hosts that share a home take turns. The system lifts a lock when its
//! process dies.

use std::fs::{File, TryLockError};
use std::path::Path;
use std::time::Duration;

use super::{Store, atomic};
use crate::background::wait_for;
use crate::files::{self, Fault, FileError};

const FILE_NAME: &str = ".lock";

/// How long to wait for another host's lock. A wait that blocks the window is shorter.
pub const BACKGROUND_TIMEOUT: Duration = Duration::from_secs(30);
const WINDOW_TIMEOUT: Duration = Duration::from_secs(5);
const READ_TIMEOUT: Duration = Duration::from_millis(100);

/// The right to change the store's files, until this is dropped.
pub struct StoreLock {
    _file: File,
}

impl Store {
    /// The same store with a shorter wait for the lock, for writes that block the window.
    pub fn for_the_window(self) -> Self {
        Self {
            lock_timeout: WINDOW_TIMEOUT,
            ..self
        }
    }

    pub(super) fn lock(&self) -> Result<StoreLock, FileError> {
        atomic::create_folder(&self.root).map_err(files::naming(&self.root))?;
        let path = self.root.join(FILE_NAME);
        // Windows locks no file that is open only for appending.
        let file = files::patiently(|| {
            File::options()
                .read(true)
                .append(true)
                .create(true)
                .open(&path)
        });
        let file = file.map_err(files::naming(&path))?;
        match wait_for(self.lock_timeout, || try_lock(&file)) {
            true => Ok(StoreLock { _file: file }),
            false => Err(Fault::Busy.at(&self.root)),
        }
    }

    /// Keeps writers from renaming files while `read` runs. Each file is always whole, so `read`
    /// runs even if the lock cannot be had.
    pub(super) fn with_read_lock<T>(&self, read: impl FnOnce() -> T) -> T {
        let file = File::open(self.root.join(FILE_NAME));
        if let Ok(file) = &file {
            wait_for(READ_TIMEOUT, || {
                is_granted(attempt(file, Share::WithReaders))
            });
        }
        read()
    }
}

/// Locks a file that is open for writing, which NFS requires. Returns false if another holds it.
pub fn try_lock(file: &File) -> bool {
    is_granted(attempt(file, Share::WithNobody))
}

#[derive(PartialEq)]
enum Share {
    WithReaders,
    WithNobody,
}

#[cfg(not(windows))]
fn attempt(file: &File, share: Share) -> Result<(), TryLockError> {
    match share {
        Share::WithReaders => file.try_lock_shared(),
        Share::WithNobody => file.try_lock(),
    }
}

/// On Windows nobody else can read what is locked, so the lock is on a byte far past the file's end.
#[cfg(windows)]
#[allow(unsafe_code)]
fn attempt(file: &File, share: Share) -> Result<(), TryLockError> {
    use std::os::windows::io::AsRawHandle;

    use windows_sys::Win32::Foundation::ERROR_LOCK_VIOLATION;
    use windows_sys::Win32::Storage::FileSystem::{
        LOCKFILE_EXCLUSIVE_LOCK, LOCKFILE_FAIL_IMMEDIATELY, LockFileEx,
    };

    let mut place = windows_sys::Win32::System::IO::OVERLAPPED::default();
    place.Anonymous.Anonymous.OffsetHigh = 1 << 30;
    let flags = LOCKFILE_FAIL_IMMEDIATELY
        | if share == Share::WithNobody {
            LOCKFILE_EXCLUSIVE_LOCK
        } else {
            0
        };
    // SAFETY: the handle is open, and the call returns at once, so it keeps no pointer.
    if unsafe { LockFileEx(file.as_raw_handle(), flags, 0, 1, 0, &raw mut place) } != 0 {
        return Ok(());
    }
    Err(match std::io::Error::last_os_error() {
        error if error.raw_os_error() == Some(ERROR_LOCK_VIOLATION as i32) => {
            TryLockError::WouldBlock
        }
        error => TryLockError::Error(error),
    })
}

/// Opens and locks a file that no living process has locked.
pub fn claim(path: &Path) -> Option<File> {
    let file = File::options().read(true).write(true).open(path);
    file.ok().filter(try_lock)
}

/// Some file systems have no locks. Saving there without one is better than not saving.
fn is_granted(attempt: Result<(), TryLockError>) -> bool {
    !matches!(attempt, Err(TryLockError::WouldBlock))
}
