//! A level's file: its name and its text.

use std::path::Path;

use encoding_rs::{Encoding, UTF_8};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::deserializer::{Keys, Reader};
use super::{Document, Error};
use crate::{Result, Words, tr};

/// Where a game's own levels are among its assets.
pub(crate) const FOLDER: &str = "levels/";

/// A level's text, which the game parses as it likes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LevelFile {
    /// Where it came from, for messages.
    pub path: String,
    /// The file's content.
    pub text: String,
}

impl LevelFile {
    /// The most bytes that a level's file may have.
    pub const SIZE_LIMIT: u64 = 32 << 20;

    /// A file with this content.
    pub fn new(path: impl Into<String>, text: impl Into<String>) -> Self {
        Self {
            path: path.into(),
            text: text.into(),
        }
    }

    /// The file's name without its ending, and without the number that orders it:
    /// `levels/2-spiral.toml` is `spiral`.
    pub fn name(&self) -> &str {
        let stem = self.stem();
        match stem.split_once('-') {
            Some((number, name)) if number.parse::<u32>().is_ok() => name,
            _ => stem,
        }
    }

    /// The file's name without its ending.
    pub(crate) fn stem(&self) -> &str {
        let stem = Path::new(&self.path).file_stem();
        stem.and_then(|stem| stem.to_str()).unwrap_or_default()
    }

    /// A copy with only the file's name as its path, so that a save does not reveal the player's
    /// folders.
    pub(crate) fn without_folder(&self) -> Self {
        let name = Path::new(&self.path).file_name().unwrap_or_default();
        Self::new(name.to_string_lossy(), &self.text)
    }

    /// Whether it is one of the game's own, and not a file of the player's.
    pub fn is_built_in(&self) -> bool {
        self.path.starts_with(FOLDER)
    }

    /// A file from its bytes: UTF-8, or UTF-16 with a byte-order mark. `None` for anything else.
    pub fn decode(path: impl Into<String>, bytes: &[u8]) -> Option<Self> {
        let encoding = Encoding::for_bom(bytes).map_or(UTF_8, |(encoding, _)| encoding);
        // The mark stays in the text, because a recording knows a level by the hash of its text.
        let text = encoding.decode_without_bom_handling_and_without_replacement(bytes)?;
        Some(Self::new(path, text))
    }

    /// Refuses a file that is larger than the game's own limit.
    pub fn at_most_kib(&self, limit: usize) -> Result<&Self> {
        if self.text.len() > limit << 10 {
            let cause = tr("must-be-smaller").with("limit", limit);
            return Err(Error::new(&self.path, None, cause).into());
        }
        Ok(self)
    }

    /// The same file in lower case, for a format in which letter case never matters.
    #[must_use]
    pub fn lowercased(&self) -> Self {
        Self {
            path: self.path.clone(),
            text: self.text.to_lowercase(),
        }
    }

    /// Reads the file as TOML. Letter case counts, and `T` decides what becomes of a key that it
    /// does not know. To have a misspelt key refused, read a [`Document`].
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        self.parse_over("")
    }

    /// Like [`parse`](Self::parse), but whatever the file leaves out is taken from `defaults`,
    /// which is TOML too.
    pub fn parse_over<T: DeserializeOwned>(&self, defaults: &str) -> Result<T> {
        let document = Document::merge(self, defaults, Keys::AsTyped)?;
        Ok(Reader::new(document.root(), Keys::AsTyped).read()?)
    }

    /// `path:line` for the byte at this offset in the text, to begin an error with.
    pub fn place(&self, offset: usize) -> String {
        self.error_at(offset, Words::default()).place()
    }

    /// An error on the line of the byte at this offset in the text.
    pub fn error_at(&self, offset: usize, cause: Words) -> Error {
        let breaks = self.text.bytes().take(offset).filter(|&byte| byte == b'\n');
        Error::new(&self.path, Some(breaks.count() + 1), cause)
    }
}
