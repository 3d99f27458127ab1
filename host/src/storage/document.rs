//! The small files: settings, players, progress and records. Their body is JSON, so that a field
//! can be added without a new format.

use std::marker::PhantomData;
use std::path::PathBuf;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::backed_up_file::{BackedUpFile, Format, Found};
use super::envelope::Envelope;
use crate::files::{Fault, FileError};

const ENVELOPE: Envelope = Envelope {
    magic: *b"IGRODATA",
    version: 1,
};

/// A file that cannot be read is left as it is, and the document goes on in `name.2.dat`.
pub struct Document<T> {
    path: PathBuf,
    content: PhantomData<T>,
}

/// The best value that could be read, and what stood in the way of a better one.
pub struct Reading<T> {
    pub value: T,
    pub error: Option<FileError>,
    file: BackedUpFile<Json<T>>,
}

impl<T: Serialize + DeserializeOwned + Default> Document<T> {
    pub fn at(path: PathBuf) -> Self {
        Self {
            path,
            content: PhantomData,
        }
    }

    /// The file, else its backup, else the default.
    pub fn read(&self) -> Reading<T> {
        let file = |path| BackedUpFile::new(path, Json(PhantomData));
        let mut reading = Reading {
            value: T::default(),
            error: None,
            file: file(self.path.clone()),
        };
        for next in 2.. {
            match reading.file.find() {
                Found::Nothing => break,
                Found::Whole(value) => {
                    return Reading {
                        value,
                        error: None,
                        ..reading
                    };
                }
                Found::Unreadable { error, backup } => {
                    // Another name is no help against the system's own refusal.
                    let hopeless = matches!(error.fault, Fault::System(_));
                    reading.value = backup.unwrap_or(reading.value);
                    reading.error = Some(error);
                    if hopeless {
                        break;
                    }
                    reading.file = file(self.path.with_extension(format!("{next}.dat")));
                }
            }
        }
        reading
    }

    pub fn write(&self, value: &T) -> Result<(), FileError> {
        self.read().file.store(value).map(drop)
    }

    /// Changes what is on disk now, which another running host may have written.
    pub fn update(&self, change: impl FnOnce(&mut T)) -> Result<(), FileError>
    where
        T: Clone + PartialEq,
    {
        let Reading {
            value: before,
            file,
            ..
        } = self.read();
        let mut value = before.clone();
        change(&mut value);
        if value == before {
            Ok(())
        } else {
            file.store(&value).map(drop)
        }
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
