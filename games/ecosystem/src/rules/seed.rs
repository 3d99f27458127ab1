//! Derives the seed of each rule's random numbers from the world's seed.

use igroteka_sdk::prelude::*;
use igroteka_sdk::rand::Rng as _;

/// A seed for one purpose at one moment. No generator lives from turn to turn, so a rule that is
/// added or left out does not disturb the numbers that the others draw.
pub fn derive_seed(seed: u64, moment: u64, purpose: &str) -> u64 {
    let stir = |state: u64, part: u64| Rng::seed_from_u64(state ^ part).next_u64();
    let named = purpose.bytes().map(u64::from).fold(stir(seed, 0), stir);
    stir(named, moment)
}
