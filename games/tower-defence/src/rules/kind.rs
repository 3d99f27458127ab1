//! The id of a kind of tower or creature, or of a branch.

use std::fmt;

use serde::{Deserialize, Serialize};
use tinystr::TinyAsciiStr;

/// Up to 24 small Latin letters, digits and hyphens. It is part of widgets' ids and assets' names.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Kind(TinyAsciiStr<24>);

impl Kind {
    pub const ARCHER: Self = Self::named("archer");
    pub const POISON: Self = Self::named("poison");
    pub const PARALYSIS: Self = Self::named("paralysis");
    pub const ICE: Self = Self::named("ice");
    pub const LIGHTNING: Self = Self::named("lightning");
    pub const FIRE: Self = Self::named("fire");

    /// The game's own towers, in the order of the shop.
    pub const TOWERS: [Self; 6] = [
        Self::ARCHER,
        Self::POISON,
        Self::PARALYSIS,
        Self::ICE,
        Self::LIGHTNING,
        Self::FIRE,
    ];

    /// Makes a kind from a name in the source code. Panics if the name is too long or not ASCII.
    pub const fn named(name: &str) -> Self {
        match TinyAsciiStr::try_from_str(name) {
            Ok(name) => Self(name),
            Err(_) => panic!("a kind's name is short and ASCII"),
        }
    }

    pub fn parse(name: &str) -> Option<Self> {
        let is_allowed = |it: u8| it.is_ascii_lowercase() || it.is_ascii_digit() || it == b'-';
        let is_plain = !name.is_empty() && name.bytes().all(is_allowed);
        name.parse().ok().filter(|_| is_plain).map(Self)
    }

    pub fn name(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Kind {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        Self::parse(&name).ok_or("a name is up to 24 Latin letters, digits and hyphens")
    }
}

impl From<Kind> for String {
    fn from(kind: Kind) -> Self {
        kind.name().to_owned()
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.name())
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.name())
    }
}
