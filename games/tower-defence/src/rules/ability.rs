//! What creatures can do, as data. `units.toml` describes each ability and its figures.

use igroteka_sdk::Within;
use serde::{Deserialize, Serialize};

use super::Kind;

type Period = Within<1, 3600>;
type Percent = Within<0, 100>;
type Boost = Within<100, 500>;
type Reach = Within<1, 2000>;
type Times = Within<1, 10>;

/// Lists each ability once, for the struct and for [`Abilities::names`].
macro_rules! abilities {
    ($($name:ident: $figures:ty,)*) => {
        /// The abilities of a kind of creature, which may have any number of them.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
        pub struct Abilities {
            $(
                #[serde(default, skip_serializing_if = "Option::is_none")]
                pub $name: Option<$figures>,
            )*
        }

        impl Abilities {
            /// The names of the abilities that are set, as a file spells them.
            pub fn names(&self) -> impl Iterator<Item = &'static str> + use<> {
                [$(self.$name.map(|_| stringify!($name))),*].into_iter().flatten()
            }
        }
    };
}

abilities! {
    dash: Dash,
    frenzy: Frenzy,
    armour: Blunting,
    regeneration: Regeneration,
    healing: Healing,
    shield: Shield,
    ward: Blunting,
    charge: Charge,
    split: Split,
    hex: Curse,
    roll: Blunting,
    rally: Rally,
    burrow: Burrow,
    molten: Blunting,
    summon: Summon,
    howl: Howl,
    stomp: Curse,
    rebirth: Rebirth,
    shift: Cycle,
    feast: Feast,
    adapt: Cycle,
    custom: Custom,
}

impl Abilities {
    /// Whether the creature resists damage or heals, so that the wrong towers barely hurt it.
    pub fn resists_or_heals(&self) -> bool {
        let resistances = [self.armour, self.ward, self.roll, self.molten];
        resistances.iter().any(Option::is_some)
            || self.shield.is_some()
            || self.regeneration.is_some()
            || self.healing.is_some()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dash {
    pub every: Period,
    pub lasts: Period,
    pub speed: Boost,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Frenzy {
    pub below: Percent,
    pub speed: Boost,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Regeneration {
    pub every: Period,
    pub heals: Percent,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Healing {
    pub every: Period,
    pub heals: Percent,
    pub reach: Reach,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shield {
    pub hits: Within<1, 1000>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Blunting {
    pub blunts: Percent,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Charge {
    pub over: Period,
    pub speed: Boost,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Split {
    pub into: Within<1, 5>,
    pub health: Within<1, 100>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Curse {
    pub every: Period,
    pub lasts: Period,
    pub reach: Reach,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rally {
    pub every: Period,
    pub lasts: Period,
    pub reach: Reach,
    pub speed: Boost,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Burrow {
    pub every: Period,
    pub lasts: Period,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summon {
    pub every: Period,
    pub kind: Kind,
    pub count: Within<1, 10>,
    pub times: Times,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Howl {
    pub times: Times,
    pub lasts: Period,
    pub speed: Boost,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rebirth {
    pub times: Times,
    pub health: Within<1, 100>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cycle {
    pub every: Period,
    pub blunts: Percent,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Feast {
    pub heals: Percent,
    pub reach: Reach,
}

/// When the game calls the creature's add-on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Custom {
    #[serde(default)]
    pub every: Option<Within<6, 3600>>,
    #[serde(default)]
    pub on_death: bool,
}

impl Abilities {
    /// The abilities of a summoned or split creature. It can spawn no others, so every wave ends.
    #[must_use]
    pub(super) fn without_spawning(self) -> Self {
        Self {
            split: None,
            summon: None,
            custom: None,
            ..self
        }
    }
}
