//! Files that a user names for output. A slip in the name must not destroy something of theirs.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::{Words, about, tr};

/// Every save, recording and `.dat` file of the host's begins with these bytes.
const MAGIC: &[u8] = b"IGRO";

/// Levels are known by their ending alone, and so are saves and recordings that are damaged.
const PROTECTED_ENDINGS: [&str; 4] = [".toml", ".sav", ".sav.bak", ".replay"];

/// Creates or empties a file for output, unless it is a save, a recording or a level.
pub fn create_output(path: &Path) -> Result<File, Words> {
    let failure = |cause: Words| about(path.display().to_string(), cause);
    match is_protected(path) {
        Ok(true) => Err(failure(tr("file-protected"))),
        Ok(false) => File::create(path).map_err(|error| failure(error.to_string().into())),
        Err(error) => Err(failure(error.to_string().into())),
    }
}

fn is_protected(path: &Path) -> std::io::Result<bool> {
    // A device or a pipe holds nothing to lose, and reading it could block.
    if !path.is_file() {
        return Ok(false);
    }
    let mut start = Vec::new();
    File::open(path)?
        .take(MAGIC.len() as u64)
        .read_to_end(&mut start)?;
    let target = path.canonicalize()?.to_string_lossy().to_lowercase();
    Ok(start == MAGIC || PROTECTED_ENDINGS.iter().any(|it| target.ends_with(it)))
}
