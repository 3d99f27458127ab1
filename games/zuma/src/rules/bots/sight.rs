//! What a bot sees on the screen, and where it expects things to be when its shot arrives.

use igroteka_sdk::prelude::*;

use crate::rules::{BALL_DIAMETER, Ball, Colour, Frog, Round, Track};

/// The distance between the points of a track at which shelter is sampled.
const SHELTER_STEP: f32 = 8.0;
/// In pixels a second. A ball that exceeds the chain's speed by less is only being jostled.
const JOSTLE: f32 = 150.0;
/// Rushes and knocks die away, so only this share of their speed is expected to last.
const LASTING_SHARE: f32 = 0.6;

pub struct SeenBall {
    pub id: u32,
    pub track: usize,
    pub colour: Colour,
    pub along: f32,
    /// The bot's estimate, in pixels a second.
    pub speed: f32,
    pub is_iced: bool,
    pub has_power: bool,
    pub touches_behind: bool,
}

/// What a bot remembers between two looks.
pub struct Sight {
    /// For each track, whether a ball is sheltered at each step along it.
    shelter: Vec<Vec<bool>>,
    /// Each ball's id and distance along, a tick ago.
    balls_before: Vec<(u32, f32)>,
    king_before: Option<Vec2>,
}

impl Sight {
    pub fn new(round: &Round) -> Self {
        let shelter = |track: &Track| {
            let steps = 0..=(track.length() / SHELTER_STEP) as u32;
            Vec::from_iter(steps.map(|step| track.is_sheltered(step as f32 * SHELTER_STEP)))
        };
        Self {
            shelter: round.level().tracks().map(shelter).collect(),
            balls_before: Vec::new(),
            king_before: None,
        }
    }

    /// Notes where things are. Call this one tick before a look, so that speeds can be estimated.
    pub fn remember(&mut self, round: &Round) {
        self.balls_before.clear();
        for (_, balls) in round.chains() {
            (self.balls_before).extend(balls.iter().map(|ball| (ball.id, ball.along)));
        }
        self.king_before = round.king().map(|king| king.at());
    }

    pub fn is_sheltered(&self, track: usize, along: f32) -> bool {
        let step = (along / SHELTER_STEP + 0.5) as usize;
        along < 0.0 || self.shelter[track].get(step) != Some(&false)
    }

    /// The balls that have entered, track by track from the rear.
    pub fn balls(&self, round: &Round) -> Vec<SeenBall> {
        let mut seen = Vec::with_capacity(self.balls_before.len() + 2);
        let chain_speed = round.speed();
        for (track, (_, balls)) in round.chains().enumerate() {
            let mut behind = f32::MIN;
            for ball in balls.iter().filter(|ball| ball.along >= 0.0) {
                seen.push(SeenBall {
                    id: ball.id,
                    track,
                    colour: ball.colour,
                    along: ball.along,
                    speed: self.speed(ball, seen.len(), chain_speed),
                    is_iced: ball.is_iced,
                    has_power: ball.power.is_some(),
                    touches_behind: ball.along - behind <= 1.1 * BALL_DIAMETER,
                });
                behind = ball.along;
            }
        }
        seen
    }

    /// Estimates a ball's speed. The search for its earlier position begins at `likely_index`.
    fn speed(&self, ball: &Ball, likely_index: usize, chain_speed: f32) -> f32 {
        let (earlier, later) =
            (self.balls_before).split_at(likely_index.min(self.balls_before.len()));
        let before = later.iter().chain(earlier).find(|it| it.0 == ball.id);
        match before.map_or(chain_speed, |it| (ball.along - it.1) / TICK) {
            speed if speed > chain_speed + JOSTLE || speed < -JOSTLE => speed * LASTING_SHARE,
            speed if speed > 0.0 => chain_speed,
            speed => speed,
        }
    }

    /// Where the king will be in so many seconds, if he does not turn round.
    pub fn king_after(&self, round: &Round, seconds: f32) -> Option<Vec2> {
        let at = round.king()?.at();
        Some(at + (at - self.king_before.unwrap_or(at)) / TICK * seconds)
    }
}

/// The seconds that a shot takes from a frog at `from` to a ball at `to`.
pub fn flight_time(round: &Round, from: Vec2, to: Vec2) -> f32 {
    let distance = (from.distance(to) - Frog::REACH - BALL_DIAMETER).max(0.0);
    let haste = if round.is_accurate() { 2.0 } else { 1.0 };
    distance * TICK / (round.frog().next_shot().stride() * haste)
}
