//! A game that goes wrong on request.
//!
//! A key chooses where it panics next: T in `tick`, D in `draw`, S in `save`, X in `drop`. With U
//! it saves a state that it cannot read.

use igroteka_sdk::prelude::*;
use serde::{Deserializer, Serializer};

#[derive(Serialize, Deserialize)]
pub struct Faulty {
    #[serde(serialize_with = "write", deserialize_with = "read")]
    armed: Option<Key>,
}

fn write<S: Serializer>(armed: &Option<Key>, serializer: S) -> Result<S::Ok, S::Error> {
    assert!(*armed != Some(Key::S), "broken save");
    armed.serialize(serializer)
}

fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Key>, D::Error> {
    match Option::deserialize(deserializer)? {
        Some(Key::U) => Err(serde::de::Error::custom("unreadable state")),
        armed => Ok(armed),
    }
}

impl Game for Faulty {
    const INFO: Info = Info::new("faulty", "Faulty");

    fn new(setup: &Setup) -> Result<Self> {
        assert!(setup.seed() != 13, "unlucky seed");
        Ok(Self { armed: None })
    }

    fn tick(&mut self, input: &Input, _: &mut Effects) {
        assert!(!input.key(Key::T), "broken\ntick");
        let pressed = [Key::D, Key::S, Key::X, Key::U]
            .into_iter()
            .find(|&key| input.key(key));
        self.armed = pressed.or(self.armed);
    }

    fn draw(&self, _: &mut Canvas) {
        assert!(self.armed != Some(Key::D), "broken draw");
    }
}

impl Drop for Faulty {
    fn drop(&mut self) {
        assert!(self.armed != Some(Key::X), "broken drop");
    }
}

export_game!(Faulty);
