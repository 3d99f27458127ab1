//! The messages between a game and its add-ons, and the trait by which an add-on answers.

use abi_stable::std_types::{RSlice, RVec};
use igroteka_abi::extension::Conversation;
use rand::SeedableRng;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Answer, Extends, Extension, Table, guarded};
use crate::{Info, Rng};

/// The messages of one game's add-ons.
///
/// They travel with the names of their fields, so a call may gain a field, and an answer a variant
/// or a field with a default. A new variant of a call must go only to add-ons that declare it.
pub trait Protocol: 'static {
    /// The id of the game.
    const GAME: &'static str;
    /// What an add-on adds to the game, such as its cards or towers, described as data.
    type Declaration: Serialize + DeserializeOwned;
    /// A question from the game, with all the state that the answer may depend on.
    type Call: Serialize + DeserializeOwned;
    /// What the add-on asks the game to do. The game checks it first.
    type Answer: Serialize + DeserializeOwned;
}

/// An add-on that implements a [`Protocol`]. It keeps no state, so saves and replays store nothing
/// for it.
pub trait Answers: 'static {
    /// The protocol of the game that the add-on extends.
    type Protocol: Protocol;

    /// The add-on's id, title and assets.
    const INFO: Info;

    /// Describes what the add-on adds to the game.
    fn declare() -> <Self::Protocol as Protocol>::Declaration;

    /// Answers a call. `rng` is the only randomness that it may use.
    fn answer(
        call: <Self::Protocol as Protocol>::Call,
        rng: &mut Rng,
    ) -> <Self::Protocol as Protocol>::Answer;
}

impl<A: Answers> Extends for A {
    const INFO: Info = <A as Answers>::INFO;
    const GAME: &'static str = A::Protocol::GAME;

    fn extension(name: &str) -> Option<Extension> {
        let table = &const {
            Conversation {
                declare: declare::<A>,
                answer: answer::<A>,
            }
        };
        (name == Conversation::NAME).then(|| Extension::new(table))
    }
}

extern "C" fn declare<A: Answers>() -> Answer<RVec<u8>> {
    guarded(|| Ok(rmp_serde::to_vec_named(&A::declare())?))
}

extern "C" fn answer<A: Answers>(call: RSlice<'_, u8>, seed: u64) -> Answer<RVec<u8>> {
    guarded(|| {
        let call = rmp_serde::from_slice(&call)?;
        let answer = A::answer(call, &mut Rng::seed_from_u64(seed));
        Ok(rmp_serde::to_vec_named(&answer)?)
    })
}
