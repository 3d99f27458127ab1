//! The small files: settings, players, progress and records. Their body is JSON, so that a field
//! can be added without a new format.

use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::backed_up_file::BackedUpFile;
use super::envelope::Envelope;
use super::lock::StoreLock;
use crate::files::{self, Fault, FileError};

const ENVELOPE: Envelope = Envelope {
    magic: *b"IGRODATA",
    version: 1,
};
const SIZE_LIMIT: u64 = 1 << 20;

/// What a document holds.
pub trait Content: Clone + Default + PartialEq + Serialize + DeserializeOwned {
    /// Combines a file's content with its successor's, when both can be read.
    fn merge(self, later: Self) -> Self {
        later
    }
}

#[derive(Clone)]
pub struct Document<T> {
    file: BackedUpFile,
    content: PhantomData<T>,
}

impl<T: Content> Document<T> {
    pub(super) fn new(path: PathBuf) -> Self {
        Self {
            file: BackedUpFile::new(path),
            content: PhantomData,
        }
    }

    /// Returns the best value that can be read, and the current file's fault if it has one. The
    /// backup stands in for an unreadable file, and the default for a missing one.
    pub fn read(&self) -> (T, Option<FileError>) {
        let (mut value, mut error) = (T::default(), None);
        for file in self.file.succession() {
            let found = file.read(read_file::<T>);
            error = found.as_ref().err().filter(|it| !it.is_missing()).cloned();
            if let Ok(later) = found.or_else(|_| read_file(&file.backup())) {
                value = value.merge(later);
            }
        }
        (value, error)
    }

    /// Changes what is on disk now, which another running host may have written.
    pub(super) fn update(
        &self,
        _: &StoreLock,
        change: impl FnOnce(&mut T),
    ) -> Result<(), FileError> {
        let (before, error) = self.read();
        // Such a file is probably whole, so going on from its backup would lose the last change.
        if let Some(error) = error.filter(|it| matches!(it.fault, Fault::System(_))) {
            return Err(error);
        }
        let mut value = before.clone();
        change(&mut value);
        if value == before {
            return Ok(());
        }
        let bytes = encode(&value).map_err(|fault| fault.at(self.file.path()))?;
        let check = |path: &Path| read_file::<T>(path).map(drop);
        self.file.write_current(&bytes, check).map(drop)
    }
}

fn encode(value: &impl Serialize) -> Result<Vec<u8>, Fault> {
    let body = serde_json::to_vec(value).map_err(|error| Fault::System(error.to_string()))?;
    let bytes = ENVELOPE.seal(&body);
    match bytes.len() as u64 <= SIZE_LIMIT {
        true => Ok(bytes),
        false => Err(Fault::TooLarge { limit: SIZE_LIMIT }),
    }
}

fn read_file<T: DeserializeOwned>(path: &Path) -> Result<T, FileError> {
    let bytes = files::read(path, SIZE_LIMIT)?;
    let (_, body) = ENVELOPE.open(&bytes).map_err(|fault| fault.at(path))?;
    serde_json::from_slice(body).map_err(|_| Fault::Damaged.at(path))
}
