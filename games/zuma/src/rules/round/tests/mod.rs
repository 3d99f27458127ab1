//! Scenes on a straight track, with the frog below it.

mod classic;
mod lands;
mod modes;
mod powers;
mod properties;
mod scoring;
mod sliding;

use Colour::*;

use super::*;
use crate::rules::chain::tests::{chain, colour};
use crate::rules::supply::Supply;
use crate::rules::track::tests::{STRAIGHT, plan};
use crate::rules::{Burst, Difficulty, Plan, Scene, Span, Stand};

const D: f32 = BALL_DIAMETER;
/// What a ball gains for each earlier shot of a streak, and the most that time can add for it.
const STREAK: u32 = 1;
const TIME: u32 = 60;
const NORMAL: Mode = Mode::Adventure(Difficulty::Normal);

/// The chain moves by 1 a tick, and `along` equals `x`.
fn level() -> Level {
    Level {
        is_adventure: false,
        scene: Scene::Meadow,
        frog: vec2(400.0, 400.0),
        stand: Stand::Fixed,
        speed: 60.0,
        supply: 10,
        lead: 0,
        colours: vec![Red, Green, Blue],
        repeat: 0.4,
        ice: 0.0,
        eruptions: None,
        stars: None,
        track: plan(&[STRAIGHT]).try_into().unwrap(),
        twin: None,
        king: None,
    }
}

fn start(level: Level, mode: Mode) -> Round {
    Round::new(level, mode, &[], Rng::seed_from_u64(1))
}

/// A classic round with this chain, these balls in the frog, and no supply.
fn round(picture: &str, queue: &str) -> Round {
    let mut round = start(level(), Mode::Classic).with(picture);
    let queue = Vec::from_iter(queue.chars().map(colour));
    round.frog.queue = queue.try_into().unwrap();
    round
}

/// A round of the adventure with this chain, and no supply.
fn lively(picture: &str) -> Round {
    start(level(), NORMAL).with(picture)
}

fn bursts(events: &[Event]) -> Vec<&Burst> {
    let bursts = events.iter().filter_map(|event| match event {
        Event::Cleared(burst) => Some(burst),
        _ => None,
    });
    bursts.collect()
}

impl Round {
    fn with(mut self, picture: &str) -> Self {
        self.conveyors[0].chain = chain(picture);
        self.conveyors[0].supply = Supply::default();
        self
    }

    fn first_chain(&self) -> &[Ball] {
        self.conveyors[0].chain.balls()
    }

    fn ball(&mut self, index: usize) -> &mut Ball {
        &mut self.conveyors[0].chain.balls_mut()[index]
    }

    fn colours(&self) -> String {
        self.conveyors[0].chain.colours()
    }

    fn run(&mut self, ticks: u32) -> Vec<Event> {
        (0..ticks).flat_map(|_| self.tick()).collect()
    }

    /// Sends a shot straight up, to pass `offset` ahead of a ball's centre in the next tick.
    fn strike(&mut self, colour: Colour, ball: usize, offset: f32) {
        let at = vec2(self.first_chain()[ball].along + offset, 100.0 + D + 1.0);
        self.shots.push(Shot::new(at, Vec2::NEG_Y, colour));
    }

    /// The events of the tick in which a shot strikes a ball just ahead of its centre.
    fn hit(&mut self, colour: Colour, ball: usize) -> Vec<Event> {
        self.strike(colour, ball, 10.0);
        self.tick()
    }
}
