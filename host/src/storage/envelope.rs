//! The frame around every stored file: magic, format version, body, checksum.
//!
//! Later formats must keep this frame, or an older host could not tell a newer file from a damaged
//! one.

use xxhash_rust::xxh3::xxh3_64;

use crate::files::Fault;

pub struct Envelope {
    pub magic: [u8; 8],
    pub version: u32,
}

impl Envelope {
    /// The bytes before the body: the magic and the version.
    pub const PREFIX: usize = 12;
    /// The bytes that the frame adds to a body.
    pub const OVERHEAD: usize = Self::PREFIX + size_of::<u64>();

    pub fn seal(&self, body: &[u8]) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(Self::OVERHEAD + body.len());
        for part in [&self.magic[..], &self.version.to_le_bytes(), body] {
            bytes.extend_from_slice(part);
        }
        bytes.extend(xxh3_64(&bytes).to_le_bytes());
        bytes
    }

    /// Checks the frame, and returns the file's format version and its body.
    pub fn open<'a>(&self, bytes: &'a [u8]) -> Result<(u32, &'a [u8]), Fault> {
        if !bytes.starts_with(&self.magic) && !self.magic.starts_with(bytes) {
            return Err(Fault::Unrecognised);
        }
        let (covered, checksum) = bytes.split_last_chunk().ok_or(Fault::Damaged)?;
        if xxh3_64(covered) != u64::from_le_bytes(*checksum) {
            return Err(Fault::Damaged);
        }
        let rest = covered.strip_prefix(&self.magic).ok_or(Fault::Damaged)?;
        let (version, body) = rest.split_first_chunk().ok_or(Fault::Damaged)?;
        match u32::from_le_bytes(*version) {
            version if version > self.version => Err(Fault::Newer),
            version => Ok((version, body)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TODAY: Envelope = Envelope {
        magic: *b"TESTFILE",
        version: 1,
    };

    #[test]
    fn any_flipped_bit_and_any_truncation_is_noticed() {
        let sealed = TODAY.seal(b"the body");
        assert_eq!(TODAY.open(&sealed), Ok((1, &b"the body"[..])));
        for index in 0..sealed.len() {
            assert_eq!(TODAY.open(&sealed[..index]), Err(Fault::Damaged));
            for bit in 0..8 {
                let mut spoilt = sealed.clone();
                spoilt[index] ^= 1 << bit;
                let expected = if index < 8 {
                    Fault::Unrecognised
                } else {
                    Fault::Damaged
                };
                assert_eq!(TODAY.open(&spoilt), Err(expected));
            }
        }
    }

    #[test]
    fn a_later_format_is_called_newer_and_not_damaged() {
        let later = Envelope {
            version: 2,
            ..TODAY
        };
        assert_eq!(TODAY.open(&later.seal(b"?")), Err(Fault::Newer));
    }
}
