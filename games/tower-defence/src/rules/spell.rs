//! The player's two spells. `figures.toml` describes their figures.

use igroteka_sdk::{Vec2, Within};
use serde::{Deserialize, Serialize};

use super::Steps;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Spell {
    /// Hurts the creatures round a point.
    Meteor,
    /// The towers round a point load twice as fast.
    Haste,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spells {
    pub meteor: MeteorFigures,
    pub haste: HasteFigures,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct MeteorFigures {
    pub cooldown: Within<1, 36_000>,
    pub radius: Within<1, 2000>,
    pub damage: Within<0, 100_000>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct HasteFigures {
    pub cooldown: Within<1, 36_000>,
    pub radius: Within<1, 2000>,
    pub lasts: Within<1, 3600>,
}

/// A meteor that is falling.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Meteor {
    pub at: Vec2,
    pub left: Steps,
}

impl Meteor {
    pub const FALL: Steps = 30;
}

impl Spell {
    pub const ALL: [Self; 2] = [Self::Meteor, Self::Haste];

    pub fn name(self) -> &'static str {
        match self {
            Self::Meteor => "meteor",
            Self::Haste => "haste",
        }
    }
}

impl Spells {
    pub fn radius(&self, spell: Spell) -> f32 {
        match spell {
            Spell::Meteor => self.meteor.radius.0 as f32,
            Spell::Haste => self.haste.radius.0 as f32,
        }
    }

    pub(super) fn cooldown(&self, spell: Spell) -> Steps {
        match spell {
            Spell::Meteor => self.meteor.cooldown.0,
            Spell::Haste => self.haste.cooldown.0,
        }
    }
}
