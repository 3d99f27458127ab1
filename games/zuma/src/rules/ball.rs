//! A ball on a track.

use igroteka_sdk::Vec2;
use serde::{Deserialize, Serialize};

use super::{Colour, PowerId, Track};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ball {
    pub id: u32,
    pub colour: Colour,
    /// Below 0 once it has been pushed back out of the start.
    pub along: f32,
    /// It came from the frog or from the king, and not from the level's supply.
    #[serde(default)]
    pub is_worthless: bool,
    /// The first burst takes only the ice.
    #[serde(default)]
    pub is_iced: bool,
    #[serde(default)]
    pub power: Option<Charge>,
    /// How far it still is from its place on the track, having been shot in.
    pub(super) slide: Vec2,
    /// A burst left a gap behind this ball, after so many steps of a combination.
    pub(super) gap_behind: Option<u32>,
    /// Pixels a tick, at which it is snapping back to its colour across the gap behind it.
    #[serde(default)]
    pub(super) pull: f32,
    /// How far it has yet to be knocked back, with the balls that touch it.
    #[serde(default)]
    pub(super) recoil: f32,
}

/// A power-up on a ball.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Charge {
    pub id: PowerId,
    pub ticks_left: u32,
}

impl Ball {
    pub(super) fn new(id: u32, colour: Colour, along: f32) -> Self {
        Self {
            id,
            colour,
            along,
            is_worthless: false,
            is_iced: false,
            power: None,
            slide: Vec2::ZERO,
            gap_behind: None,
            pull: 0.0,
            recoil: 0.0,
        }
    }

    pub fn position(&self, track: &Track) -> Vec2 {
        track.point(self.along) + self.slide
    }
}
