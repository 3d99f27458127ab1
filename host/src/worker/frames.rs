//! Messages on the link between the host and a worker: each is a length, and that much bincode.

use std::io::Read;

use igroteka_sdk::wire;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::WorkerFault;

/// An empty frame, which is sent to carry a file across the link. Readers skip it.
pub const EMPTY: [u8; 4] = [0; 4];

#[derive(Debug, PartialEq)]
pub enum ReadError {
    /// The link was closed, or the reader gave up.
    Cut,
    Bad(WorkerFault),
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    wire::encode([message])
}

/// Reads a message of at most `limit` bytes. No room is made for a longer one.
pub fn read<T: DeserializeOwned>(link: &mut impl Read, limit: usize) -> Result<T, ReadError> {
    let mut header = EMPTY;
    while header == EMPTY {
        link.read_exact(&mut header).map_err(|_| ReadError::Cut)?;
    }
    let length = u32::from_le_bytes(header) as usize;
    if length > limit {
        return Err(ReadError::Bad(WorkerFault::TooLarge { limit }));
    }
    let mut body = vec![0; length];
    link.read_exact(&mut body).map_err(|_| ReadError::Cut)?;
    wire::from_bytes(&body).map_err(|_| ReadError::Bad(WorkerFault::Garbled))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_is_read_only_whole_within_its_limit_and_as_its_own_type() {
        let frame = [&EMPTY[..], &encode(&"four")].concat();
        let text = |mut link: &[u8], limit| read::<String>(&mut link, limit);
        assert_eq!(text(&frame, 5), Ok("four".to_owned()));
        assert_eq!(text(&frame[..frame.len() - 1], 5), Err(ReadError::Cut));
        assert_eq!(
            text(&frame, 4),
            Err(ReadError::Bad(WorkerFault::TooLarge { limit: 4 }))
        );
        assert_eq!(
            read::<u8>(&mut &frame[..], 5),
            Err(ReadError::Bad(WorkerFault::Garbled))
        );
    }
}
