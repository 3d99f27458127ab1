//! Fuzzes a game's saved state, in today's format and in those of earlier releases.

use igroteka_sdk::prelude::*;
use igroteka_sdk::testing::Harness;
use igroteka_sdk::wire::{self, Event, Opening, Part};
use libfuzzer_sys::Corpus;

use crate::tree::{self, mutate_bytes};
use crate::{monkey, seeds};

/// An input, as bincode.
#[derive(Serialize, Deserialize)]
struct Case {
    version: u32,
    #[serde(with = "serde_bytes")]
    state: Vec<u8>,
    /// A tick's input, as a recording holds it.
    #[serde(with = "serde_bytes")]
    events: Vec<u8>,
    monkey_seed: u64,
}

impl Case {
    fn of(version: u32, state: Vec<u8>) -> Vec<u8> {
        let case = Self {
            version,
            state,
            events: wire::encode([Event::Pointer(SCREEN.centre()), Event::Wheel(1)]),
            monkey_seed: 0,
        };
        wire::to_bytes(&case).unwrap()
    }
}

/// The states of earlier releases, and today's: those same ones, and random play from the menu and
/// from each of `levels`.
pub fn seeds<G: Game>(id: &'static str, levels: &[&str]) -> Vec<Vec<u8>> {
    let version = state_version::<G>();
    let mut seeds = Vec::new();
    for old in seeds::old_saves(id).into_iter().map(|it| it.snapshot) {
        seeds.push(Case::of(old.state_version, old.state.clone()));
        let opened = Harness::<G>::open(vec![old.into()]).unwrap();
        seeds.push(Case::of(version, opened.save()));
    }
    let at_levels = levels.iter().map(|level| Harness::<G>::at_level(level, 0));
    for (mut game, seed) in at_levels.chain((0..4).map(Harness::new)).zip(0..) {
        for round in 0..3 {
            monkey::play(&mut game, 3 * seed + round, 12);
            game.tick(4 * TICKS_PER_SECOND);
            seeds.push(Case::of(version, game.reloaded().save()));
        }
    }
    seeds
}

/// Today's is the highest that opens a fresh state.
fn state_version<G: Game>() -> u32 {
    const HIGHEST: u32 = 100;
    let state = Harness::<G>::new(0).save();
    let opens = |&version: &u32| {
        let state = state.clone();
        Harness::<G>::open(vec![Opening::Saved { version, state }]).is_ok()
    };
    (1..=HIGHEST).rfind(opens).unwrap()
}

/// Only a state that opens is kept to be changed further, or few changes would reach the game.
pub fn run<G: Game>(input: &[u8]) -> Corpus {
    let Ok(case) = wire::from_bytes::<Case>(input) else {
        return Corpus::Reject;
    };
    let saved = Opening::Saved {
        version: case.version,
        state: case.state,
    };
    let Ok(mut game) = Harness::<G>::open(vec![saved]) else {
        return Corpus::Reject;
    };
    game.send(&wire::decode(&case.events));
    monkey::play(&mut game, case.monkey_seed, 2);
    monkey::look(&game);
    Corpus::Keep
}

/// Changes one part of the input, and keeps the lengths around it right. Returns the new size.
pub fn mutate(buffer: &mut [u8], size: usize, most: usize, seed: u32) -> usize {
    let Ok(mut case) = wire::from_bytes::<Case>(&buffer[..size]) else {
        return size;
    };
    let mut rng = Rng::seed_from_u64(seed.into());
    let mut parts = wire::decode(&case.state);
    match (rng.random_range(0..20), &mut parts[..]) {
        (0, _) => mutate_bytes(&mut case.events),
        (1 | 2, _) => case.monkey_seed = rng.random(),
        (3, [Part::Ticks(ticks), ..]) => *ticks = u64::MAX >> rng.random_range(0..40),
        (4, [_, Part::Ui(ui), ..]) => {
            let mut named = igroteka_sdk::state::to_bytes(ui).unwrap();
            tree::mutate(&mut named, &mut rng);
            _ = wire::from_bytes(&named).map(|changed| *ui = changed);
        }
        (5, [.., Part::NamedGame(own)]) | (_, [.., Part::Game(own)]) => mutate_bytes(own),
        (_, [.., Part::NamedGame(own)]) => tree::mutate(own, &mut rng),
        _ => {}
    }
    case.state = wire::encode(parts);
    let changed = wire::to_bytes(&case).unwrap();
    if changed.len() > most {
        return size;
    }
    buffer[..changed.len()].copy_from_slice(&changed);
    changed.len()
}

/// The whole of a target, for a game's type, its id, and the levels that [`seeds`] starts.
#[macro_export]
macro_rules! fuzz_states {
    ($game:ty, $id:literal, $levels:expr) => {
        libfuzzer_sys::fuzz_target!(
            init: $crate::seeds::write(|| $crate::state::seeds::<$game>($id, &$levels)),
            |input: &[u8]| -> libfuzzer_sys::Corpus { $crate::state::run::<$game>(input) }
        );
        libfuzzer_sys::fuzz_mutator!(|buffer: &mut [u8], size: usize, most: usize, seed: u32| {
            $crate::state::mutate(buffer, size, most, seed)
        });
    };
}
