//! A ball in flight, and what it will strike.

use igroteka_sdk::{SCREEN, TICK, Vec2};
use serde::{Deserialize, Serialize};

use super::chain::{Chain, Side};
use super::{BALL_DIAMETER, Colour, Track};

/// Pixels a tick.
pub const STRIDE: f32 = 1080.0 * TICK;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Shot {
    pub at: Vec2,
    /// Of length 1.
    pub heading: Vec2,
    pub colour: Colour,
}

#[derive(Debug, PartialEq)]
pub struct Contact {
    /// How far the shot flies before it touches.
    pub distance: f32,
    pub struck: usize,
    pub side: Side,
}

impl Shot {
    /// The first ball in its line of flight, at any distance, so that no speed can skip one.
    pub fn contact(&self, chain: &Chain, track: &Track) -> Option<Contact> {
        let contacts = chain
            .balls()
            .iter()
            .enumerate()
            .filter_map(|(struck, ball)| {
                let centre = ball.position(track);
                let distance = self
                    .distance_to_touch(centre)
                    .filter(|_| !track.is_sheltered(ball.along))?;
                let offset = self.at + self.heading * distance - centre;
                let ahead = offset.dot(track.heading(ball.along)) > 0.0;
                Some(Contact {
                    distance,
                    struck,
                    side: if ahead { Side::Ahead } else { Side::Behind },
                })
            });
        contacts.min_by(|a, b| a.distance.total_cmp(&b.distance))
    }

    fn distance_to_touch(&self, centre: Vec2) -> Option<f32> {
        let offset = centre - self.at;
        let (ahead, aside) = (offset.dot(self.heading), offset.perp_dot(self.heading));
        if aside.abs() > BALL_DIAMETER {
            return None;
        }
        let half_chord = (BALL_DIAMETER * BALL_DIAMETER - aside * aside).sqrt();
        (ahead + half_chord > 0.0).then(|| (ahead - half_chord).max(0.0))
    }

    pub fn is_gone(&self) -> bool {
        !SCREEN.inset(-BALL_DIAMETER).contains(self.at)
    }
}
