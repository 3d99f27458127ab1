//! The declaration of a number that tunes an add-on's rules.

use serde::{Deserialize, Serialize};

/// A number from 0 to `most` that belongs to the world as a whole. If `most` is 1, it is a switch.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setting<Name = String> {
    /// Its key under `[rules]`.
    pub name: Name,
    /// The default value.
    pub value: u32,
    /// The highest value.
    pub most: u32,
}

impl<'a> Setting<&'a str> {
    /// A setting with its default value and its highest.
    pub const fn new(name: &'a str, value: u32, most: u32) -> Self {
        Self { name, value, most }
    }

    /// A copy that owns its name.
    pub fn owned(&self) -> Setting {
        Setting {
            name: self.name.to_owned(),
            value: self.value,
            most: self.most,
        }
    }
}
