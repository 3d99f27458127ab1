//! Saving and loading a part of a game's state, in the encoding of a whole one.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{state, wire};

/// The bytes that a save would hold of this state. Panics if it cannot be saved.
pub fn saved<T: Serialize>(value: &T) -> Vec<u8> {
    state::to_bytes(value).expect("the state serialises")
}

/// A copy of the state that has been through a save. Panics if it does not load.
pub fn reloaded<T: Serialize + DeserializeOwned>(value: &T) -> T {
    wire::from_bytes(&saved(value)).expect("the save loads")
}
