//! The trial that offers a game states which it never saved.

use igroteka_sdk::wire::{self, Part};
use igroteka_sdk::{Rng, tr};
use rand::{Rng as _, RngExt, SeedableRng};

use super::tested_game::{Round, TestedGame, Trace};
use crate::Result;
use crate::snapshot::Keyframe;

/// How many truncated and how many random versions of each state are tried.
const TRIES: usize = 12;
/// Noise is at least this long. A few random bytes may well be a true state of a small game.
const SHORTEST_NOISE: usize = 4096;

pub fn offer_spoilt_states(tested: &TestedGame, trace: &Trace) -> Result<()> {
    let mut rng = Rng::seed_from_u64(0);
    let mut ends = [trace.keyframes.first(), trace.keyframes.last()]
        .into_iter()
        .flatten();
    ends.try_for_each(|keyframe| try_state(tested, trace.round, keyframe, &mut rng))
}

/// Spoils the whole state, and then the game's own part inside a valid list of parts.
fn try_state(tested: &TestedGame, round: Round, keyframe: &Keyframe, rng: &mut Rng) -> Result<()> {
    let whole = &keyframe.snapshot.state;
    let own = wire::decode(whole).into_iter().find_map(|part| match part {
        Part::Game(bytes) | Part::NamedGame(bytes) => Some(bytes),
        _ => None,
    });
    let mut states = spoilt(whole, rng);
    let inner = own
        .map_or(Vec::new(), |bytes| spoilt(&bytes, rng))
        .into_iter();
    // Every SDK version reads `Part::Game`, and tells from the bytes whether the fields are named.
    states.extend(inner.map(|(harm, bytes)| (harm, wire::encode([Part::Game(bytes)]))));
    states.into_iter().try_for_each(|(harm, state)| {
        let mut spoilt = keyframe.clone();
        spoilt.snapshot.state = state;
        round.at(keyframe.ticks(), || {
            match tested.environment.resume(spoilt) {
                Ok(_) => Err(tr(harm)),
                Err(crash) if tested.environment.plugins.fault().is_some() => Err(crash),
                Err(_) => Ok(()),
            }
        })
    })
}

/// Damaged versions of a state, each with the id of the message for a game that accepts it.
fn spoilt(state: &[u8], rng: &mut Rng) -> Vec<(&'static str, Vec<u8>)> {
    let mut states = Vec::new();
    if let Some(all_but_one) = state.len().checked_sub(1) {
        let lengths = (0..TRIES).map(|_| rng.random_range(0..state.len()));
        let lengths = lengths.chain([0, all_but_one]);
        states.extend(lengths.map(|length| ("check-takes-truncated", state[..length].to_vec())));
    }
    for _ in 0..TRIES {
        let mut noise = vec![0; state.len().max(SHORTEST_NOISE)];
        rng.fill_bytes(&mut noise);
        states.push(("check-takes-noise", noise));
    }
    states
}
