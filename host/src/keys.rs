//! The host's own keys, the player's key bindings, and what each key is called on screen.

use std::collections::BTreeMap;

use igroteka_sdk::{Argument, Key, Words};
use serde::{Deserialize, Serialize};

pub const QUICK_SAVE: Key = Key::F5;
pub const REWIND: Key = Key::F7;
pub const QUICK_LOAD: Key = Key::F9;
pub const FULL_SCREEN: Key = Key::F11;
pub const SCREENSHOT: Key = Key::F12;
/// The keys that the host takes. No game is told when they go down.
pub const OF_HOST: [Key; 5] = [QUICK_SAVE, REWIND, QUICK_LOAD, FULL_SCREEN, SCREENSHOT];

/// The messages whose `$key` is a key's name.
const NAMING_MESSAGES: [&str; 2] = ["keycap", "tooltip"];

/// The meaning of each rebound key. Keys are only ever swapped, so every meaning keeps exactly one
/// key.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bindings(BTreeMap<u16, Key>);

/// What the player's keyboard prints on the keys where that differs from a US one.
pub type Layout = BTreeMap<Key, String>;

impl Bindings {
    pub const NONE: Self = Self(BTreeMap::new());

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn meaning_of(&self, pressed: Key) -> Key {
        self.0.get(&pressed.0).copied().unwrap_or(pressed)
    }

    pub fn key_for(&self, meaning: Key) -> Key {
        let moved = self.0.iter().find(|(_, it)| **it == meaning);
        moved.map_or(meaning, |(&pressed, _)| Key(pressed))
    }

    /// Gives `pressed` a meaning. The key that had that meaning gets the old meaning of `pressed`.
    pub fn bind(&mut self, pressed: Key, meaning: Key) {
        let (old_key, old_meaning) = (self.key_for(meaning), self.meaning_of(pressed));
        self.0
            .extend([(old_key.0, old_meaning), (pressed.0, meaning)]);
        self.0.retain(|pressed, meaning| *pressed != meaning.0);
    }
}

/// Replaces each key name in `words` with the name that `rename` gives for that key, if any.
pub fn rename(words: &mut Words, rename: &impl Fn(Key) -> Option<Words>) {
    let Words::Message { id, arguments } = words else {
        return;
    };
    for (name, argument) in arguments {
        let Argument::Words(inner) = argument else {
            continue;
        };
        if name != "key" || !NAMING_MESSAGES.contains(&id.as_str()) {
            self::rename(inner, rename);
        } else if let Some(key) = Key::NAMED
            .iter()
            .find(|it| it.words().as_ref() == Some(inner))
            && let Some(name) = rename(*key)
        {
            *inner = name;
        }
    }
}

#[cfg(test)]
mod tests {
    use igroteka_sdk::prelude::*;

    use super::*;

    #[test]
    fn after_any_bindings_every_meaning_has_one_key_and_the_last_binding_holds() {
        let (mut rng, mut bindings) = (Rng::seed_from_u64(1), Bindings::default());
        for _ in 0..500 {
            let [pressed, meaning] = [(); 2].map(|()| Key(rng.random_range(4..10)));
            bindings.bind(pressed, meaning);
            let once = bindings.clone();
            bindings.bind(pressed, meaning);
            assert_eq!(bindings, once);
            assert_eq!(bindings.meaning_of(pressed), meaning);
            for key in (4..10).map(Key) {
                assert_eq!(bindings.meaning_of(bindings.key_for(key)), key);
            }
        }
    }

    #[test]
    fn only_the_names_of_keys_are_renamed() {
        let say = |key: &str| {
            let hint = tr("missing-key").with("key", "Z");
            let hint = hint.with("or", tr("keycap").with("key", key));
            tr("tooltip").with("hint", hint).with("key", key)
        };
        let mut words = say("Z");
        rename(&mut words, &|key| (key == Key::Z).then(|| "Y".into()));
        assert_eq!(words, say("Y"));
    }
}
