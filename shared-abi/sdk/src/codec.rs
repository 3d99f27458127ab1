//! How [messages](crate::wire) become bytes: each is bincode, after its length.

use bincode::config::{Configuration, Limit, LittleEndian, Varint};
use bincode::enc::write::Writer;
use bincode::error::{DecodeError, EncodeError};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Result, words};

/// The most that one message, or one game's state, may take.
pub const SIZE_LIMIT: usize = 256 << 20;

/// Without a limit, a corrupt length would be allocated, and abort the process.
pub(crate) const BINCODE: Configuration<LittleEndian, Varint, Limit<SIZE_LIMIT>> =
    bincode::config::standard().with_limit();

pub(crate) const WRONG_TYPE: &str = "the bytes are not of the expected type";

/// Encodes a value as bincode.
pub fn to_bytes(value: &impl Serialize) -> Result<Vec<u8>> {
    Ok(bincode::serde::encode_to_vec(value, BINCODE)?)
}

pub(crate) fn from_bincode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    match bincode::serde::decode_from_slice(bytes, BINCODE) {
        Ok((value, length)) if length == bytes.len() => Ok(value),
        Err(DecodeError::OtherString(objection)) => Err(objection.into()),
        _ => Err(WRONG_TYPE.into()),
    }
}

/// Encodes a list of messages.
pub fn encode<T: Serialize>(messages: impl IntoIterator<Item = T>) -> Vec<u8> {
    const HEADER: usize = size_of::<u32>();
    /// A sprite takes about this many bytes, and most messages are sprites.
    const USUAL: usize = 48;
    let messages = messages.into_iter();
    let mut bytes = Vec::with_capacity(USUAL * messages.size_hint().0);
    for message in messages {
        let start = bytes.len();
        bytes.extend_from_slice(&[0; HEADER]);
        bincode::serde::encode_into_writer(message, Appending(&mut bytes), BINCODE)
            .expect("messages are plain data, and a Vec takes any write");
        let length = (bytes.len() - start - HEADER) as u32;
        bytes[start..start + HEADER].copy_from_slice(&length.to_le_bytes());
    }
    bytes
}

/// A bincode writer that appends to a `Vec`. Unlike `std::io::Write`, it compiles to one store for
/// each field.
struct Appending<'a>(&'a mut Vec<u8>);

impl Writer for Appending<'_> {
    #[inline(always)]
    fn write(&mut self, bytes: &[u8]) -> Result<(), EncodeError> {
        self.0.extend_from_slice(bytes);
        Ok(())
    }
}

/// Decodes a list of messages, without those that this version does not know.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Vec<T> {
    frames(bytes)
        .filter_map(|frame| from_bincode(frame).ok())
        .collect()
}

/// The limit that a list of messages has exceeded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Excess {
    /// There are too many messages.
    Count,
    /// One message has [`Words`](crate::Words) nested too deeply.
    Depth,
}

/// Like [`decode`], for an untrusted list: it refuses more than `most` messages, and words that are
/// nested too deeply.
pub fn decode_at_most<T: DeserializeOwned>(bytes: &[u8], most: usize) -> Result<Vec<T>, Excess> {
    decode_with_shortcut(bytes, most, |_| None)
}

pub(crate) fn decode_with_shortcut<T: DeserializeOwned>(
    bytes: &[u8],
    most: usize,
    shortcut: impl Fn(&[u8]) -> Option<T>,
) -> Result<Vec<T>, Excess> {
    let count = frames(bytes).count();
    if count > most {
        return Err(Excess::Count);
    }
    let mut messages = Vec::with_capacity(count);
    for frame in frames(bytes) {
        match shortcut(frame).map_or_else(|| from_bincode(frame), Ok) {
            Ok(message) => messages.push(message),
            Err(error) if error.to_string() == words::TOO_DEEP => return Err(Excess::Depth),
            Err(_) => {}
        }
    }
    Ok(messages)
}

fn frames(mut bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let (length, rest) = bytes.split_first_chunk()?;
        let (frame, rest) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
        bytes = rest;
        Some(frame)
    })
}
