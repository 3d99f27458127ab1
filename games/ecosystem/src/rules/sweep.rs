//! Ways of going over many objects that suit the processor. Most of a turn is spent in them.

use super::Body;

/// The objects whose keys are read together.
const BATCH: usize = 4;
const WORD: usize = u64::BITS as usize;

/// The places of the items that pass a test, in order.
///
/// Neighbours are of any kind, so a branch on each would be mispredicted at every other one. This
/// tests a word's worth at a time with no branch, and then visits the bits that are set.
pub fn sift<T>(items: &[T], mut test: impl FnMut(&T) -> bool) -> impl Iterator<Item = usize> {
    let mut blocks = (0..).step_by(WORD).zip(items.chunks(WORD));
    let (mut first, mut passed) = (0, 0_u64);
    std::iter::from_fn(move || {
        while passed == 0 {
            let (start, block) = blocks.next()?;
            first = start;
            let backwards = block
                .iter()
                .fold(0_u64, |bits, item| 2 * bits + u64::from(test(item)));
            passed = backwards.reverse_bits() >> (WORD - block.len());
        }
        let place = first + passed.trailing_zeros() as usize;
        passed &= passed - 1;
        Some(place)
    })
}

/// A stable sort by a key below `ends.len()`. It leaves in `ends` where each key's bodies end.
///
/// Where a store goes depends here on a load. A processor that may not read ahead of such a store,
/// as in most virtual machines, would wait at each; so a batch's loads all come before its stores.
pub fn counting_sort(
    from: &[Body],
    to: &mut [Body],
    ends: &mut [u32],
    key: impl Fn(&Body) -> usize,
) {
    let (batches, rest) = from.as_chunks::<BATCH>();
    ends.fill(0);
    for [a, b, c, d] in batches {
        for key in [key(a), key(b), key(c), key(d)] {
            ends[key] += 1;
        }
    }
    rest.iter().for_each(|body| ends[key(body)] += 1);

    let mut total = 0;
    for end in &mut *ends {
        total += std::mem::replace(end, total);
    }
    let mut claim = |key: usize| {
        ends[key] += 1;
        ends[key] as usize - 1
    };
    for [a, b, c, d] in batches {
        let keys = [key(a), key(b), key(c), key(d)];
        let places = [
            claim(keys[0]),
            claim(keys[1]),
            claim(keys[2]),
            claim(keys[3]),
        ];
        (to[places[0]], to[places[1]], to[places[2]], to[places[3]]) = (*a, *b, *c, *d);
    }
    rest.iter().for_each(|body| to[claim(key(body))] = *body);
}
