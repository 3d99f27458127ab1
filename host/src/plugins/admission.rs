//! The steps between a file in `games/` and code in this process: inspect, copy, probe, load.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

use abi_stable::library::ROOT_MODULE_LOADER_NAME;
use object::{BinaryFormat, Object};
use tempfile::TempPath;
use wait_timeout::ChildExt;

use super::refusal::Refusal;
use super::{Plugin, loader};
use crate::assets::Pack;
use crate::files;

const SIZE_LIMIT: u64 = 512 << 20;
const PROBE_TIMEOUT: Duration = Duration::from_secs(3);

/// Loads one of the executable's own libraries, which needs no checking.
pub fn admit_bundled(bytes: &[u8], host: &Arc<Pack>) -> Result<Plugin, Refusal> {
    Plugin::new(loader::open(&private_copy(bytes)?)?, host)
}

/// Loads a library that anyone may have made, and may still be copying.
pub fn admit(path: &Path, host: &Arc<Pack>) -> Result<Plugin, Refusal> {
    let bytes = files::read(path, SIZE_LIMIT).map_err(|error| Refusal::Unreadable(error.fault))?;
    inspect(&bytes)?;
    let copy = private_copy(&bytes)?;
    probe(&copy)?;
    Plugin::new(loader::open(&copy)?, host)
}

/// Reads the file as data, so that a library which is no plugin never runs.
fn inspect(bytes: &[u8]) -> Result<(), Refusal> {
    object::FileKind::parse(bytes).map_err(|_| Refusal::NotALibrary)?;
    let library = object::File::parse(bytes).map_err(|_| Refusal::Incomplete)?;
    if library.format() != BinaryFormat::native_object() && !is_windows_library(&library) {
        return Err(Refusal::OtherSystem);
    }
    let exports = library.exports().map_err(|_| Refusal::Incomplete)?;
    // Mach-O puts an underscore before each name.
    let root = ROOT_MODULE_LOADER_NAME.as_bytes();
    let is_plugin = exports.iter().any(|export| export.name().ends_with(root));
    is_plugin.then_some(()).ok_or(Refusal::NotAPlugin)
}

/// On Windows `native_object` is the format of object files, which libraries do not share.
fn is_windows_library(library: &object::File) -> bool {
    cfg!(windows) && library.format() == BinaryFormat::Pe
}

/// Copying over a loaded library crashes the process, and reopening a path gives the old code. So
/// each load is of a file with a name of its own, which is deleted again once it is mapped.
fn private_copy(bytes: &[u8]) -> std::io::Result<TempPath> {
    let mut name = tempfile::Builder::new();
    name.prefix("igroteka-")
        .suffix(std::env::consts::DLL_SUFFIX);
    // The temporary folder comes second, since some systems forbid running code from it.
    let cache = directories::BaseDirs::new().ok_or(std::io::ErrorKind::NotFound.into());
    let cached = cache.and_then(|folders| name.tempfile_in(folders.cache_dir()));
    let mut copy = cached.or_else(|_| name.tempfile())?;
    copy.write_all(bytes)?;
    Ok(copy.into_temp_path())
}

/// A command that starts this executable again.
pub fn own_command() -> std::io::Result<Command> {
    // On Linux this name still works after a rebuild has replaced the executable's file.
    Ok(match cfg!(target_os = "linux") {
        true => Command::new("/proc/self/exe"),
        false => Command::new(std::env::current_exe()?),
    })
}

/// Has a child process try the library first, where a crash or a hang costs nothing.
fn probe(library: &Path) -> Result<(), Refusal> {
    // The child needs no home folder, but would fail if it could not find one.
    let mut child = own_command()?
        .args(["--home", ".", "probe"])
        .arg(library)
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?;
    match child.wait_timeout(PROBE_TIMEOUT)? {
        Some(status) if status.success() => Ok(()),
        Some(_) => Err(Refusal::Crashed),
        None => {
            child.kill()?;
            child.wait()?;
            Err(Refusal::Hung)
        }
    }
}

/// Runs in the child that [`probe`] starts. Only its exit status matters: the host then loads the
/// library itself, and finds any other reason to refuse it.
pub fn answer_probe(library: &Path) {
    let _ = loader::open(library).and_then(|root| Plugin::new(root, &Pack::of_host()));
}
