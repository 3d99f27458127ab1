//! The balls that fly about behind the main menu, and bounce off each other.

use std::f32::consts::TAU;
use std::ops::Range;

use igroteka_sdk::prelude::*;

use super::{menu, style};
use crate::rules::{BALL_DIAMETER, Colour};

const COUNT: usize = 14;
const FIELD: Rect = SCREEN.inset(BALL_DIAMETER / 2.0);
/// The range of starting speeds, in pixels a tick.
const SPEEDS: Range<f32> = 1.2..2.6;
/// The flying balls keep this far from the frog, outside its ring of balls.
const FROG_RADIUS: f32 = 250.0;
/// A click throws back the balls within this distance, which then slow down again.
const BLAST_RADIUS: f32 = 260.0;
const BLAST_SPEED: f32 = 12.0;
const DRAG: f32 = 0.985;

#[derive(Serialize, Deserialize)]
pub struct Playground(Vec<Flyer>);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Flyer {
    at: Vec2,
    velocity: Vec2,
}

impl Playground {
    pub fn new(rng: &mut Rng) -> Self {
        let flyers = std::iter::repeat_with(|| Flyer {
            at: FIELD.corner() + FIELD.size() * vec2(rng.random(), rng.random()),
            velocity: Vec2::from_angle(rng.random_range(0.0..TAU)) * rng.random_range(SPEEDS),
        });
        Self(
            flyers
                .filter(|flyer| flyer.at.distance(menu::FROG) > FROG_RADIUS)
                .take(COUNT)
                .collect(),
        )
    }

    pub fn tick(&mut self, input: &Input) {
        if let Some(blast) = input.clicked(Button::Left) {
            for flyer in &mut self.0 {
                let strength = (1.0 - flyer.at.distance(blast) / BLAST_RADIUS).max(0.0);
                flyer.velocity += (flyer.at - blast).normalize_or_zero() * BLAST_SPEED * strength;
            }
        }
        self.advance();
    }

    fn advance(&mut self) {
        self.0.iter_mut().for_each(Flyer::fly);
        let mut rest = &mut self.0[..];
        while let [flyer, others @ ..] = rest {
            others.iter_mut().for_each(|other| flyer.collide(other));
            rest = others;
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for (flyer, &colour) in self.0.iter().zip(Colour::ALL.iter().cycle()) {
            style::draw_ball(canvas, colour, flyer.at, flyer.at.x / BALL_DIAMETER, 1.0);
        }
    }
}

impl Flyer {
    fn fly(&mut self) {
        if self.velocity.length() > SPEEDS.end {
            self.velocity *= DRAG;
        }
        self.at += self.velocity;
        let inside = FIELD.nearest_to(self.at);
        self.rebound(inside - self.at);
        if self.at.distance(menu::FROG) < FROG_RADIUS {
            self.rebound(self.at - menu::FROG);
        }
    }

    /// Bounces off a wall that faces this way, unless it is already leaving it.
    fn rebound(&mut self, facing: Vec2) {
        if self.velocity.dot(facing) < 0.0 {
            self.velocity = self.velocity.reflect(facing.normalize());
        }
    }

    /// Equal masses exchange the parts of their velocities that lie along the line between them.
    fn collide(&mut self, other: &mut Self) {
        let line = (other.at - self.at).normalize_or_zero();
        let closing = (self.velocity - other.velocity).dot(line);
        if self.at.distance(other.at) < BALL_DIAMETER && closing > 0.0 {
            self.velocity -= line * closing;
            other.velocity += line * closing;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ball_that_hits_another_head_on_hands_over_its_speed() {
        let moving = Flyer {
            at: vec2(800.0, 100.0),
            velocity: vec2(2.0, 0.0),
        };
        let resting = Flyer {
            at: vec2(900.0, 100.0),
            velocity: Vec2::ZERO,
        };
        let mut playground = Playground(vec![moving, resting]);
        (0..40).for_each(|_| playground.advance());
        assert_eq!(
            [playground.0[0].velocity, playground.0[1].velocity],
            [Vec2::ZERO, moving.velocity]
        );
    }

    #[test]
    fn the_balls_keep_flying_and_stay_on_the_screen() {
        let mut playground = Playground::new(&mut Rng::seed_from_u64(1));
        for _ in 0..20_000 {
            playground.advance();
            assert!(playground.0.iter().all(|flyer| SCREEN.contains(flyer.at)));
        }
        let speeds: f32 = playground
            .0
            .iter()
            .map(|flyer| flyer.velocity.length())
            .sum();
        assert!(speeds / COUNT as f32 > 0.5, "{speeds}");
    }
}
