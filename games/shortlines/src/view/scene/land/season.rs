//! The time of year, and how one look fades into the next.

use igroteka_sdk::prelude::*;

use crate::rules::{Railway, SECOND, Steps};

/// The share of a year that one thing takes to change its look.
const FADE: f32 = 0.035;
/// The first thing changes this share of a year before the last.
const STAGGER: f32 = 0.06;
/// Seasons would flicker in a shorter year, so they then go round in [`SLOW_ROUND`] instead.
const SHORTEST_YEAR: Steps = 15 * SECOND;
const SLOW_ROUND: Steps = 180 * SECOND;

/// When each quarter begins, as a share of the year, for the things that change last.
pub const QUARTERS: [(f32, Quarter); 4] = [
    (0.24, Quarter::Summer),
    (0.58, Quarter::Autumn),
    (0.84, Quarter::Winter),
    (1.0 - FADE, Quarter::Spring),
];

/// How far the year has gone, from 0 in spring to 1.
#[derive(Clone, Copy)]
pub struct Season(pub f32);

#[derive(Clone, Copy, PartialEq)]
pub enum Quarter {
    Spring,
    Summer,
    Autumn,
    Winter,
}

/// One look giving way to another.
pub struct Change<T> {
    pub from: T,
    pub to: T,
    /// From 0 to 1.
    pub progress: f32,
}

impl Season {
    pub fn of(railway: &Railway) -> Self {
        let year = match railway.figures().year() {
            ..SHORTEST_YEAR => SLOW_ROUND,
            year => year,
        };
        Self((railway.clock() % year) as f32 / year as f32)
    }

    /// The season as it is for a thing that is ahead of the others, by a `lead` from 0 to 1.
    pub fn ahead(self, lead: f32) -> Self {
        Self((self.0 + lead * STAGGER).fract())
    }

    /// `stages` lists in order when each look begins to come in. The last lasts into the next year.
    pub fn change<T: Copy>(self, stages: &[(f32, T)]) -> Change<T> {
        let count = stages.len();
        let begun = stages.partition_point(|&(start, _)| start <= self.0);
        let [(_, from), (start, to)] = [2, 1].map(|back| stages[(begun + count - back) % count]);
        let progress = ((self.0 - start).rem_euclid(1.0) / FADE).min(1.0);
        Change { from, to, progress }
    }

    /// How much of this time belongs to the quarter, from 0 to 1.
    pub fn share(self, quarter: Quarter) -> f32 {
        let Change { from, to, progress } = self.change(&QUARTERS);
        f32::from(from == quarter).lerp(f32::from(to == quarter), progress)
    }

    /// A colour for each quarter, blended over the whole time in which things change.
    pub fn colour(self, colours: [Rgba; 4]) -> Rgba {
        let [last, first] = [0.0, 1.0].map(|lead| {
            let Change { from, to, progress } = self.ahead(lead).change(&QUARTERS);
            colours[from as usize].mix(colours[to as usize], progress)
        });
        last.mix(first, 0.5)
    }
}

impl<T: PartialEq> Change<T> {
    /// Calls `draw` with each look that is seen, and its opacity. One of them is always solid.
    pub fn draw(self, mut draw: impl FnMut(T, f32)) {
        if self.progress >= 1.0 || self.from == self.to {
            return draw(self.to, 1.0);
        }
        draw(self.from, (2.0 - 2.0 * self.progress).min(1.0));
        draw(self.to, (2.0 * self.progress).min(1.0));
    }
}
