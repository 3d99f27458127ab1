//! A sequence of values, each with a checksum that is seeded by the one before.

use igroteka_sdk::wire;
use serde::Serialize;
use serde::de::DeserializeOwned;
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// The checksum of the values so far.
#[derive(Clone, Copy, Default)]
pub struct Chain(u64);

impl Chain {
    /// The value's length, its bincode, and the checksum.
    pub fn seal(&mut self, value: &impl Serialize) -> Vec<u8> {
        let mut bytes = wire::encode([value]);
        self.0 = xxh3_64_with_seed(&bytes, self.0);
        bytes.extend(self.0.to_le_bytes());
        bytes
    }

    /// Takes the next value off the front of `bytes`. `None` if it is damaged or cut short.
    pub fn open<T: DeserializeOwned>(&mut self, bytes: &mut &[u8]) -> Option<T> {
        let length = u32::from_le_bytes(*bytes.first_chunk()?) as usize;
        let (covered, rest) = bytes.split_at_checked(length.checked_add(size_of::<u32>())?)?;
        let (checksum, rest) = rest.split_first_chunk()?;
        self.0 = xxh3_64_with_seed(covered, self.0);
        if self.0 != u64::from_le_bytes(*checksum) {
            return None;
        }
        *bytes = rest;
        wire::decode(covered).pop()
    }
}
