//! Spoiling bytes at random, for the tests of readers. The variable `FUZZ_ROUNDS` asks for a longer run.

use igroteka_sdk::prelude::*;

/// `read` returns whether its damaged input was accepted. Both outcomes must occur, or the damage
/// tests nothing.
pub fn fuzz(usual_rounds: u64, mut read: impl FnMut(&mut Rng) -> bool) {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(usual_rounds, |it| it.parse().unwrap());
    let taken = (0..rounds).filter(|&round| read(&mut Rng::seed_from_u64(round)));
    let taken = taken.count() as u64;
    println!("{taken} of {rounds} were taken");
    assert!(0 < taken && taken < rounds);
}

pub fn spoil(bytes: &mut Vec<u8>, rng: &mut Rng) {
    // The last three begin bincode's longer numbers.
    const TELLING: [u8; 9] = [0, 1, b' ', b'#', 0x7f, 0xff, 251, 252, 253];
    for _ in 0..rng.random_range(1..4) {
        let at = rng.random_range(0..=bytes.len());
        let end = bytes.len().min(at + rng.random_range(1..5));
        let noise = Vec::from_iter((0..8).map(|_| rng.random::<u8>()));
        match rng.random_range(0..10) {
            0 => bytes.truncate(at),
            1 => _ = bytes.drain(at..end),
            2 => _ = bytes.splice(at..at, bytes[at..end].to_vec()),
            3 => _ = bytes.splice(at..end.min(at + 1), [&[253], &noise[..]].concat()),
            4 | 5 => bytes[at..end].copy_from_slice(&noise[..end - at]),
            _ => bytes[at..end.min(at + 1)].fill(*TELLING.choose(rng).unwrap()),
        }
    }
}
