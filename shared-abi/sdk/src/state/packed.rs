//! Long lists that are stored without names.

use std::fmt;
use std::marker::PhantomData;

use serde::de::value::SeqAccessDeserializer;
use serde::de::{self, DeserializeOwned, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};

use crate::codec;

/// Stores a list of many thousands as one block of bincode, a fraction of its size with names:
/// `#[serde(with = "Packed::<1>")]`.
///
/// The items' type is then frozen. To change it, raise `VERSION` and the game's state version, and
/// [`unpack`](super::Tree::unpack) the old block in [`Game::upgrade`](crate::Game::upgrade).
#[derive(Debug)]
pub struct Packed<const VERSION: u8>;

impl<const VERSION: u8> Packed<VERSION> {
    /// Writes the version as one byte, and then the list.
    pub fn serialize<T: Serialize, S: Serializer>(list: &[T], out: S) -> Result<S::Ok, S::Error> {
        out.serialize_bytes(&codec::to_bytes(&(VERSION, list)).map_err(ser::Error::custom)?)
    }

    /// Reads a block of this version, or a plain list with names.
    pub fn deserialize<'de, T: DeserializeOwned, D: Deserializer<'de>>(
        source: D,
    ) -> Result<Vec<T>, D::Error> {
        source.deserialize_byte_buf(BlockOrList::<T, VERSION>(PhantomData))
    }
}

struct BlockOrList<T, const VERSION: u8>(PhantomData<T>);

impl<'de, T: DeserializeOwned, const VERSION: u8> Visitor<'de> for BlockOrList<T, VERSION> {
    type Value = Vec<T>;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "a list, or a packed block of version {VERSION}")
    }

    fn visit_bytes<E: de::Error>(self, block: &[u8]) -> Result<Vec<T>, E> {
        match block.split_first() {
            Some((version, list)) if *version == VERSION => {
                codec::from_bincode(list).map_err(E::custom)
            }
            _ => Err(E::custom(format!("the block is not of version {VERSION}"))),
        }
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Vec<T>, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(list))
    }
}
