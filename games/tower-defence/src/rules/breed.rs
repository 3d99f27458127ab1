//! A kind of creature, as data. `units.toml` describes the fields.

use igroteka_sdk::Within;
use serde::{Deserialize, Serialize};

use super::{Abilities, Kind, Steps};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Breed {
    pub health: Within<1, { Breed::MOST_HEALTH }>,
    pub speed: Within<2, 600>,
    pub price: Within<0, 10_000>,
    pub gap: Within<1, { Breed::LONGEST_GAP }>,
    #[serde(default)]
    pub ability: Abilities,
    #[serde(default)]
    pub boss: bool,
    /// The tower that the game recommends against it.
    #[serde(default)]
    pub weakness: Option<Kind>,
    #[serde(default)]
    pub looks_like: Option<Kind>,
    #[serde(default)]
    pub tint: Option<[u8; 3]>,
}

impl Breed {
    pub const MOST_HEALTH: u32 = 2_000_000_000;
    pub(super) const LONGEST_GAP: Steps = 600;
}
