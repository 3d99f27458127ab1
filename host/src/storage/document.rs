//! The small files: settings, players, progress and records. Their body is JSON, so that a field
//! can be added without a new format.

use std::marker::PhantomData;
use std::path::PathBuf;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::envelope::Envelope;
use super::kept::{Format, Found, Kept};
use crate::files::{Fault, FileError};

const ENVELOPE: Envelope = Envelope {
    magic: *b"IGRODATA",
    version: 1,
};

pub struct Document<T>(Kept<Json<T>>);

/// The best value that could be read, and what stood in the way of a better one.
pub struct Reading<T> {
    pub value: T,
    pub error: Option<FileError>,
}

impl<T: Serialize + DeserializeOwned + Default> Document<T> {
    pub fn at(path: PathBuf) -> Self {
        Self(Kept::new(path, Json(PhantomData)))
    }

    /// The file, else its backup, else the default.
    pub fn read(&self) -> Reading<T> {
        let (value, error) = match self.0.find() {
            Found::Nothing => (None, None),
            Found::Whole(value) => (Some(value), None),
            Found::Unreadable { error, backup } => (backup, Some(error)),
        };
        Reading {
            value: value.unwrap_or_default(),
            error,
        }
    }

    pub fn write(&self, value: &T) -> Result<(), FileError> {
        self.0.store(value).map(drop)
    }

    /// Changes what is on disk now, which another running host may have written.
    pub fn update(&self, change: impl FnOnce(&mut T)) -> Result<(), FileError> {
        let mut value = self.read().value;
        change(&mut value);
        self.write(&value)
    }
}

struct Json<T>(PhantomData<T>);

impl<T: Serialize + DeserializeOwned> Format for Json<T> {
    type Value = T;
    const LIMIT: u64 = 1 << 20;

    fn encode(&self, value: &T) -> Result<Vec<u8>, Fault> {
        let body = serde_json::to_vec(value).map_err(|error| Fault::System(error.to_string()))?;
        Ok(ENVELOPE.seal(&body))
    }

    fn decode(&self, bytes: &[u8]) -> Result<T, Fault> {
        serde_json::from_slice(ENVELOPE.open(bytes)?).map_err(|_| Fault::Damaged)
    }
}
