//! A library as data. The host keeps its own copy, so the file may be replaced at any time.

use std::borrow::Cow;
use std::path::Path;
use std::sync::OnceLock;

use abi_stable::library::ROOT_MODULE_LOADER_NAME;
use object::{Architecture, BinaryFormat, FileKind, Object};

use super::refusal::Refusal;
use crate::files;
use crate::library_hash::LibraryHash;

const SIZE_LIMIT: u64 = 512 << 20;

/// Another system's libraries are looked at too, to tell the player why they do not appear.
const ENDINGS: [&str; 3] = ["so", "dylib", "dll"];

/// The hashes of the libraries in this executable's release archive. `scripts/package` sets them.
const SHIPPED_HASHES: Option<&str> = option_env!("IGROTEKA_SHIPPED_HASHES");

pub struct Library {
    bytes: Cow<'static, [u8]>,
    pub trust: Trust,
    hash: OnceLock<LibraryHash>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Trust {
    /// Embedded in the executable, or released in the same archive.
    Shipped,
    /// The player has agreed to it, or named it on the command line. It runs even where the system
    /// cannot confine it.
    Chosen,
    Stranger,
}

impl Library {
    pub fn shipped(bytes: &'static [u8]) -> Self {
        Self::new(bytes.into(), Trust::Shipped)
    }

    /// Reads a file that anyone may have made, and may still be copying.
    pub fn read(path: &Path, trust: Trust) -> Result<Self, Refusal> {
        let bytes = files::read(path, SIZE_LIMIT).map_err(|it| Refusal::Unreadable(it.fault))?;
        inspect(&bytes)?;
        let mut library = Self::new(bytes.into(), trust);
        if SHIPPED_HASHES.is_some_and(|hashes| hashes.contains(&library.hash().to_string())) {
            library.trust = Trust::Shipped;
        }
        Ok(library)
    }

    fn new(bytes: Cow<'static, [u8]>, trust: Trust) -> Self {
        let hash = OnceLock::new();
        Self { bytes, trust, hash }
    }

    pub fn has_library_ending(path: &Path) -> bool {
        ENDINGS.iter().any(|it| files::has_ending(path, it))
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn hash(&self) -> LibraryHash {
        *self.hash.get_or_init(|| LibraryHash::of(&self.bytes))
    }
}

/// Reads the file as data, so that a library which is no plugin never runs.
fn inspect(bytes: &[u8]) -> Result<(), Refusal> {
    match FileKind::parse(bytes).map_err(|_| Refusal::NotALibrary)? {
        // A universal library holds several, among which macOS itself chooses.
        FileKind::MachOFat32 | FileKind::MachOFat64 if cfg!(target_os = "macos") => return Ok(()),
        FileKind::MachOFat32 | FileKind::MachOFat64 => return Err(Refusal::OtherSystem),
        _ => {}
    }
    let library = object::File::parse(bytes).map_err(|_| Refusal::Incomplete)?;
    if library.format() != BinaryFormat::native_object() && !is_windows_library(&library) {
        return Err(Refusal::OtherSystem);
    }
    if own_architecture().is_some_and(|own| own != library.architecture()) {
        return Err(Refusal::OtherProcessor(format!(
            "{:?}",
            library.architecture()
        )));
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

fn own_architecture() -> Option<Architecture> {
    match std::env::consts::ARCH {
        "x86_64" => Some(Architecture::X86_64),
        "aarch64" => Some(Architecture::Aarch64),
        _ => None,
    }
}
