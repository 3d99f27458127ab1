//! A ball on a track.

use igroteka_sdk::Vec2;
use serde::{Deserialize, Serialize};

use super::{Colour, PowerId, Track};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ball {
    pub id: u32,
    pub colour: Colour,
    /// The distance along the track. Negative once the ball has been pushed back past the start.
    pub along: f32,
    /// The ball scores nothing, as it came from the frog or the king and not from the level's supply.
    #[serde(default)]
    pub is_worthless: bool,
    /// An iced ball's first burst removes only the ice.
    #[serde(default)]
    pub is_iced: bool,
    #[serde(default)]
    pub power: Option<Charge>,
    /// The offset from its place on the track, while a ball that was shot in slides into position.
    pub(super) slide: Vec2,
    /// Set if a burst left a gap behind this ball: the steps of the combination so far.
    pub(super) gap_behind: Option<u32>,
    /// The speed, in pixels a tick, at which the ball snaps back to a matching ball across a gap.
    #[serde(default)]
    pub(super) pull: f32,
    /// How much further this ball and those that touch it are to be knocked back.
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
