//! When stations appear, trains become ready and the track is damaged.

use std::ops::RangeInclusive;

use igroteka_sdk::prelude::*;
use igroteka_sdk::rand::seq::SliceRandom;

use super::train::MOST_WAGONS;
use super::{Booking, Colour, Figures, Kind, Rail, Rush, SECOND, Scenario, Station, Steps};

const FIRST_TRAIN: RangeInclusive<Steps> = 8 * SECOND..=15 * SECOND;
/// The last station appears in this year.
const LAST_OPENING_YEAR: u32 = 4;
/// Damage that finds no place to strike tries again after this long.
pub const DAMAGE_RETRY: Steps = 5 * SECOND;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Timetable {
    /// The stations yet to appear, each with its time, the latest first.
    pub openings: Vec<(Steps, Station)>,
    pub next_train: Steps,
    /// `None` on a level without damage.
    pub next_damage: Option<Steps>,
    /// The special trains that the mix has called for, which wait for a free line.
    pub specials_due: u32,
    /// The rushes that are not over, earliest first.
    #[serde(default)]
    pub rushes: Vec<Rush>,
    /// A scenario's trains and damage that are yet to come, the earliest first.
    #[serde(default)]
    pub bookings: Vec<Booking>,
    #[serde(default)]
    pub breaks: Vec<(Steps, Rail)>,
}

impl Timetable {
    pub fn of_scenario(scenario: &Scenario) -> Self {
        Self {
            openings: scenario.openings.iter().rev().cloned().collect(),
            next_train: Steps::MAX,
            next_damage: None,
            specials_due: 0,
            rushes: Vec::new(),
            bookings: scenario.bookings.clone(),
            breaks: scenario.breaks.clone(),
        }
    }

    pub fn new(figures: &Figures, rng: &mut Rng) -> Self {
        let (mut colours, mut left, mut right) = (Colour::ALL, [0, 1, 2], [3, 4, 5]);
        colours.shuffle(rng);
        left.shuffle(rng);
        right.shuffle(rng);
        let mut sites = [left[0], right[0], left[1], right[1], left[2], right[2]];
        sites[2..].shuffle(rng);

        // One station opens in the latter part of each year, so that no two come at once.
        let year = figures.year();
        let later = (0..LAST_OPENING_YEAR)
            .map(|past| past * year + rng.random_range(year / 3..year * 5 / 6));
        let stations = colours
            .into_iter()
            .zip(sites)
            .map(|(colour, site)| Station {
                colour,
                site,
                queue: Vec::new(),
            });
        let mut openings = Vec::from_iter([0, 0].into_iter().chain(later).zip(stations));
        openings.reverse();
        Self {
            openings,
            next_train: rng.random_range(FIRST_TRAIN),
            next_damage: damage_gap(figures, rng),
            specials_due: 0,
            rushes: Rush::plan(figures, rng),
            bookings: Vec::new(),
            breaks: Vec::new(),
        }
    }

    /// Call while no train is running or ready. Brings the next one forward, if the level allows.
    pub fn end_lull(&mut self, now: Steps, figures: &Figures) {
        let longest = figures.lull_seconds.0 * SECOND;
        if longest > 0 && now > *FIRST_TRAIN.end() && figures.scenario.is_none() {
            self.next_train = self.next_train.min(now + longest);
        }
    }

    pub fn station_due(&mut self, now: Steps) -> Option<Station> {
        let (_, station) = self.openings.pop_if(|(time, _)| *time <= now)?;
        Some(station)
    }

    pub fn train_due(&mut self, now: Steps, figures: &Figures, rng: &mut Rng) -> Option<Kind> {
        if now < self.next_train {
            return None;
        }
        self.next_train = now + about(figures.year() / figures.trains_a_year.0, rng);
        let mut mix = figures.mix.clone();
        // The first train must be ready in time, and a special one could wait long for its line.
        if now <= *FIRST_TRAIN.end() {
            mix.special.0 = 0;
        }
        Some(mix.random_kind(rng))
    }
}

pub fn damage_gap(figures: &Figures, rng: &mut Rng) -> Option<Steps> {
    let mean = figures.level().checked_div(figures.damage_a_level.0)?;
    Some(about(mean, rng))
}

pub fn wagons(rng: &mut Rng) -> u8 {
    rng.random_range(1..=MOST_WAGONS)
}

fn about(mean: Steps, rng: &mut Rng) -> Steps {
    rng.random_range(mean / 2..=mean + mean / 2)
}
