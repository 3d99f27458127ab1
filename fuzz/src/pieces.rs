//! Inputs in several pieces, to which a target adds the lengths and checksums that a file needs.

use xxhash_rust::xxh3::xxh3_64_with_seed;

/// Unlike a length, it stays right when the fuzzer makes a piece longer or shorter.
const SEPARATOR: &[u8] = b"<|>";

pub fn join(pieces: &[&[u8]]) -> Vec<u8> {
    pieces.join(SEPARATOR)
}

/// There is always at least one piece.
pub fn split(mut input: &[u8]) -> Vec<&[u8]> {
    let mut pieces = Vec::new();
    while let Some(end) = input
        .windows(SEPARATOR.len())
        .position(|it| it == SEPARATOR)
    {
        pieces.push(&input[..end]);
        input = &input[end + SEPARATOR.len()..];
    }
    pieces.push(input);
    pieces
}

/// A message of a list, or a worker's reply: its length, and then the piece.
pub fn framed(piece: &[u8]) -> Vec<u8> {
    [&(piece.len() as u32).to_le_bytes(), piece].concat()
}

/// The entries of a recording, or a save's header: each framed, with a checksum that follows from
/// the one before.
pub fn chained(pieces: &[&[u8]]) -> Vec<u8> {
    let (mut bytes, mut checksum) = (Vec::new(), 0);
    for frame in pieces.iter().map(|piece| framed(piece)) {
        checksum = xxh3_64_with_seed(&frame, checksum);
        bytes.extend(frame.into_iter().chain(checksum.to_le_bytes()));
    }
    bytes
}

/// Undoes [`framed`] or [`chained`], whose frames are each followed by `gap` bytes.
pub fn unframed(mut bytes: &[u8], gap: usize) -> Vec<&[u8]> {
    Vec::from_iter(std::iter::from_fn(|| {
        let (length, rest) = bytes.split_first_chunk()?;
        let (piece, rest) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
        bytes = rest.get(gap..)?;
        Some(piece)
    }))
}
