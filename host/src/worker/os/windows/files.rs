//! The files that a worker is given on Windows, whose loader takes a library only by its name.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::os::windows::ffi::OsStringExt;
use std::os::windows::io::AsRawHandle;
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::time::Duration;

use tempfile::TempPath;
use windows_sys::Win32::Storage::FileSystem::GetFinalPathNameByHandleW;

use crate::files;

const PREFIX: &str = "igroteka-library-";
/// In UTF-16 units.
const LONGEST_PATH: u32 = 32_768;
/// A copy of this age has been loaded, and while it is, the system will not delete it.
const SURELY_LOADED: Duration = Duration::from_secs(60);

/// A library in a temporary file, which is deleted when this is dropped after its worker has ended.
pub struct LibraryCopy {
    pub file: File,
    _path: TempPath,
}

impl LibraryCopy {
    pub fn of(library: &[u8]) -> io::Result<Self> {
        static SWEEP: Once = Once::new();
        SWEEP.call_once(|| remove_abandoned(&std::env::temp_dir()));
        let mut copy = tempfile::Builder::new()
            .prefix(PREFIX)
            .suffix(".dll")
            .tempfile()?;
        copy.write_all(library)?;
        // The loader refuses a file that is open for writing.
        let path = copy.into_temp_path();
        let file = files::patiently(|| File::open(&path))?;
        Ok(Self { file, _path: path })
    }
}

/// Removes the copies of hosts that were killed.
fn remove_abandoned(folder: &Path) {
    let is_old = |path: &Path| {
        let age = files::changed_at(path).and_then(|it| it.elapsed().ok());
        age.is_some_and(|age| age > SURELY_LOADED)
    };
    for path in files::list(folder) {
        if files::name_of(&path).starts_with(PREFIX) && is_old(&path) {
            let _ = fs::remove_file(path);
        }
    }
}

pub fn anonymous_file(content: &[u8]) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(content).map(|()| file)
}

/// A path by which the system's loader can open a file that is open already. It is empty if there is none.
pub fn path_of(file: &File) -> PathBuf {
    let mut path = vec![0; LONGEST_PATH as usize];
    // SAFETY: the handle is open, and the buffer has that length.
    let length = unsafe {
        GetFinalPathNameByHandleW(file.as_raw_handle(), path.as_mut_ptr(), LONGEST_PATH, 0)
    };
    path.truncate(length as usize);
    OsString::from_wide(&path).into()
}
