//! Picking a few out of many objects, in a way that suits the processor.

use wide::u8x16;

const WORD: usize = u64::BITS as usize;

/// The places of the items that pass a test, in order.
///
/// Neighbours are of any kind, so a branch on each would be mispredicted at every other one. This
/// tests a word's worth at a time with no branch, and then visits the bits that are set.
pub fn sift<T>(items: &[T], mut test: impl FnMut(&T) -> bool) -> impl Iterator<Item = usize> {
    set_bits(items.chunks(WORD).map(move |block| {
        let backwards = block
            .iter()
            .fold(0_u64, |bits, item| 2 * bits + u64::from(test(item)));
        backwards.reverse_bits() >> (WORD - block.len())
    }))
}

/// The places of a byte, in order. Where it is common, this is several times as fast as `memchr`.
pub fn find_all(bytes: &[u8], wanted: u8) -> impl Iterator<Item = usize> {
    let (blocks, rest) = bytes.as_chunks::<WORD>();
    let mut last = [!wanted; WORD];
    last[..rest.len()].copy_from_slice(rest);
    let matches = move |block: &[u8; WORD]| {
        let (groups, _) = block.as_chunks::<16>();
        groups.iter().rfold(0, |later, &group| {
            let equal = u8x16::from(group).simd_eq(u8x16::splat(wanted));
            later << group.len() | u64::from(equal.to_bitmask())
        })
    };
    set_bits(blocks.iter().map(matches).chain([matches(&last)]))
}

/// The numbers of the bits that are set in a row of words.
fn set_bits(words: impl Iterator<Item = u64>) -> impl Iterator<Item = usize> {
    let mut words = (0..).step_by(WORD).zip(words);
    let (mut first, mut bits) = (0, 0_u64);
    std::iter::from_fn(move || {
        while bits == 0 {
            (first, bits) = words.next()?;
        }
        let place = first + bits.trailing_zeros() as usize;
        bits &= bits - 1;
        Some(place)
    })
}

#[cfg(test)]
mod tests {
    use igroteka_sdk::prelude::*;

    use super::*;

    #[test]
    fn both_sweeps_find_what_a_plain_search_does() {
        const TRICKY: [u8; 6] = [0, 1, 0x7f, 0x80, 0x81, 0xff];
        let mut rng = Rng::seed_from_u64(1);
        for length in 0..200 {
            let bytes = Vec::from_iter((0..length).map(|_| *TRICKY.choose(&mut rng).unwrap()));
            for wanted in TRICKY {
                let plain = Vec::from_iter((0..length).filter(|&at| bytes[at] == wanted));
                assert_eq!(Vec::from_iter(find_all(&bytes, wanted)), plain);
                assert_eq!(Vec::from_iter(sift(&bytes, |&it| it == wanted)), plain);
            }
        }
    }
}
