//! Picking a few out of many objects, in a way that suits the processor.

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
