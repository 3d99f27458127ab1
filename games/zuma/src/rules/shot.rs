//! A ball in flight, and what it will strike.

use igroteka_sdk::{SCREEN, TICK, Vec2};
use serde::{Deserialize, Serialize};

use super::chain::{Chain, Side};
use super::{BALL_DIAMETER, Ball, Colour, Track};

/// A shot's speed in pixels a tick.
const STRIDE: f32 = 1080.0 * TICK;
/// The widest gap that scores, between the centres of two balls. A wider one takes no skill.
const WIDEST_GAP: f32 = 7.0 * BALL_DIAMETER;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Shot {
    pub at: Vec2,
    /// A unit vector.
    pub heading: Vec2,
    pub colour: Colour,
    /// How many gaps in a chain it has flown through.
    #[serde(default)]
    pub gaps: u32,
    /// It was fired with the accuracy power-up.
    #[serde(default)]
    pub is_accurate: bool,
}

#[derive(Debug, PartialEq)]
pub struct Contact {
    /// How far the shot flies before it touches.
    pub distance: f32,
    pub struck: usize,
    pub side: Side,
}

impl Shot {
    pub fn new(at: Vec2, heading: Vec2, colour: Colour) -> Self {
        Self {
            at,
            heading,
            colour,
            gaps: 0,
            is_accurate: false,
        }
    }

    /// How far it flies in a tick.
    pub fn stride(&self) -> f32 {
        STRIDE * if self.is_accurate { 2.0 } else { 1.0 }
    }

    /// The first ball in its line of flight, at any distance, so that no speed can skip one.
    pub fn contact(&self, chain: &Chain, track: &Track) -> Option<Contact> {
        let contacts = chain
            .balls()
            .iter()
            .enumerate()
            .filter_map(|(struck, ball)| {
                let centre = ball.position(track);
                let distance = self
                    .distance_to_touch(centre, BALL_DIAMETER / 2.0)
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

    /// Where an accurate shot enters: beside its own colour, if it has missed that by one ball.
    pub fn steer(&self, contact: Contact, chain: &Chain) -> Contact {
        let (balls, struck) = (chain.balls(), contact.struck);
        let behind = (struck.wrapping_sub(1), Side::Ahead);
        let choices = [(struck, contact.side), behind, (struck + 1, Side::Behind)];
        let is_near_match = |&(index, _): &(usize, Side)| {
            balls.get(index).is_some_and(|ball| {
                let apart = (ball.along - balls[struck].along).abs();
                ball.colour == self.colour && ball.along >= 0.0 && apart < 2.0 * BALL_DIAMETER
            })
        };
        match choices.into_iter().find(is_near_match) {
            Some((struck, side)) if self.is_accurate => Contact {
                struck,
                side,
                ..contact
            },
            _ => contact,
        }
    }

    /// How many of the chain's gaps it flies through in its next `distance`.
    pub fn gaps_within(&self, distance: f32, chain: &Chain, track: &Track) -> u32 {
        let is_passed = |[rear, front]: &&[Ball; 2]| {
            if !(2.0 * BALL_DIAMETER..=WIDEST_GAP).contains(&(front.along - rear.along)) {
                return false;
            }
            let (from, to) = (rear.position(track), front.position(track));
            let (span, offset) = (to - from, from - self.at);
            let crossing = self.heading.perp_dot(span);
            // A gap that a portal splits is no gap on the screen.
            span.length() <= WIDEST_GAP
                && (0.0..distance).contains(&(offset.perp_dot(span) / crossing))
                && (0.0..1.0).contains(&(offset.perp_dot(self.heading) / crossing))
        };
        chain.balls().array_windows().filter(is_passed).count() as u32
    }

    /// How far it flies before it touches a circle, if that is in its way.
    pub fn distance_to_touch(&self, centre: Vec2, radius: f32) -> Option<f32> {
        let (offset, reach) = (centre - self.at, radius + BALL_DIAMETER / 2.0);
        let (ahead, aside) = (offset.dot(self.heading), offset.perp_dot(self.heading));
        if aside.abs() > reach {
            return None;
        }
        let half_chord = (reach * reach - aside * aside).sqrt();
        (ahead + half_chord > 0.0).then(|| (ahead - half_chord).max(0.0))
    }

    pub fn is_gone(&self) -> bool {
        !SCREEN.inset(-BALL_DIAMETER).contains(self.at)
    }
}
