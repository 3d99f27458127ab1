//! A level together with the files that it names.

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3Default;

use crate::LevelFile;

/// A `.toml` or `.png` in the folder of a player's level, whose name stands in quotes in that level
/// or in another of its attachments.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attachment {
    /// The level's [path](LevelFile::path).
    pub level: String,
    /// The attachment's path from the level's folder, as spelt in the files that name it.
    pub name: String,
    /// The file's content.
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
}

/// All that a level is read from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LevelSource {
    /// The level's own file.
    pub file: LevelFile,
    /// The files that it names, and those that they name.
    pub attachments: Vec<Attachment>,
}

impl LevelSource {
    /// The content of the file at this path from the level's folder.
    pub fn attachment(&self, name: &str) -> Option<&[u8]> {
        let file = self.attachments.iter().find(|it| it.name == name)?;
        Some(&file.bytes)
    }

    /// A number that changes when any of the files does.
    pub fn digest(&self) -> u64 {
        let mut hash = Xxh3Default::new();
        hash.update(self.file.text.as_bytes());
        for attachment in &self.attachments {
            hash.update(attachment.name.as_bytes());
            hash.update(&attachment.bytes);
        }
        hash.digest()
    }
}

impl From<LevelFile> for LevelSource {
    fn from(file: LevelFile) -> Self {
        let attachments = Vec::new();
        Self { file, attachments }
    }
}
