//! A level, and the limits of its figures.

use std::ops::RangeInclusive;

use igroteka_sdk::{SCREEN, Vec2};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use super::{BALL_DIAMETER, Colour, Difficulty, King, Mode, Scene, Stand, Track, is_in_reach};

pub const SPEED: RangeInclusive<f32> = 5.0..=200.0;
pub const SUPPLY: RangeInclusive<u32> = 1..=2000;
pub const CHANCE: RangeInclusive<f32> = 0.0..=1.0;
pub const ERUPTIONS: RangeInclusive<u32> = 5..=120;
pub const HEARTS: RangeInclusive<u32> = 1..=20;
/// The points a ball that earn the second and third star, if a level does not set its `stars`.
const STARS_PER_BALL: [u32; 2] = [65, 80];

/// A level's settings and tracks. Loading a save checks the same limits as reading a file.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Level {
    /// Whether it is played by the adventure's rules, and not the classic ones.
    #[serde(default)]
    pub is_adventure: bool,
    pub scene: Scene,
    #[serde(deserialize_with = "on_screen")]
    pub frog: Vec2,
    #[serde(default, deserialize_with = "stand")]
    pub stand: Stand,
    /// The speed of the rearmost ball, in pixels a second.
    #[serde(deserialize_with = "speed")]
    pub speed: f32,
    /// All the balls that the level has, shared between its tracks.
    #[serde(deserialize_with = "supply")]
    pub supply: u32,
    /// How many balls lie on each track at the start, or rush in.
    #[serde(default)]
    pub lead: u32,
    #[serde(deserialize_with = "colours")]
    pub colours: Vec<Colour>,
    /// The chance that a ball of the supply has the colour of the one before it.
    #[serde(deserialize_with = "chance")]
    pub repeat: f32,
    /// The chance that a ball of the supply takes two hits.
    #[serde(default, deserialize_with = "chance")]
    pub ice: f32,
    /// The seconds from one eruption to the next.
    #[serde(default)]
    pub eruptions: Option<u32>,
    #[serde(default)]
    pub stars: Option<[u32; 2]>,
    pub track: Track,
    #[serde(default)]
    pub twin: Option<Track>,
    /// The king as he is at the start.
    #[serde(default, deserialize_with = "king")]
    pub king: Option<King>,
}

impl Level {
    /// The mode in which the level is played when chosen from the list of levels.
    pub fn mode(&self) -> Mode {
        match self.is_adventure {
            true => Mode::Adventure(Difficulty::Normal),
            false => Mode::Classic,
        }
    }

    /// The first track, and its twin if there is one.
    pub fn tracks(&self) -> impl Iterator<Item = &Track> + Clone {
        std::iter::once(&self.track).chain(&self.twin)
    }

    /// The track with this index among the [`tracks`](Self::tracks).
    pub fn track(&self, index: usize) -> &Track {
        (self.twin.as_ref().filter(|_| index > 0)).unwrap_or(&self.track)
    }

    /// The distance from a point to the nearest place where the frog can be.
    pub fn distance_to_frog(&self, point: Vec2) -> f32 {
        self.stand.nearest_to(self.frog, point).distance(point)
    }

    /// Whether the frog can come nearer than this to the middle of a track. It may sit on a tunnel.
    pub fn has_frog_within(&self, distance: f32) -> bool {
        self.tracks().any(|track| {
            track.points(BALL_DIAMETER / 4.0).any(|(along, point)| {
                self.distance_to_frog(point) < distance && !track.is_sheltered(along)
            })
        })
    }

    /// The most that `lead` can be.
    pub fn room_for_lead(&self) -> u32 {
        let room = |track: &Track| (track.length() / BALL_DIAMETER) as u32;
        self.tracks().map(room).fold(self.supply, u32::min)
    }

    /// The scores that earn the second and the third star.
    pub fn star_scores(&self) -> [u32; 2] {
        (self.stars).unwrap_or(STARS_PER_BALL.map(|points| points * self.supply))
    }
}

/// Whether there is at least one colour, and none comes twice.
pub fn is_palette(colours: &[Colour]) -> bool {
    let distinct = Colour::ALL.iter().filter(|it| colours.contains(it));
    !colours.is_empty() && distinct.count() == colours.len()
}

fn checked<'de, T, D>(source: D, is_valid: impl Fn(&T) -> bool) -> Result<T, D::Error>
where
    T: Deserialize<'de>,
    D: Deserializer<'de>,
{
    let value = Some(T::deserialize(source)?).filter(is_valid);
    value.ok_or_else(|| D::Error::custom("a figure of the level is out of range"))
}

fn speed<'de, D: Deserializer<'de>>(source: D) -> Result<f32, D::Error> {
    checked(source, |speed| SPEED.contains(speed))
}

fn supply<'de, D: Deserializer<'de>>(source: D) -> Result<u32, D::Error> {
    checked(source, |supply| SUPPLY.contains(supply))
}

fn chance<'de, D: Deserializer<'de>>(source: D) -> Result<f32, D::Error> {
    checked(source, |chance| CHANCE.contains(chance))
}

fn on_screen<'de, D: Deserializer<'de>>(source: D) -> Result<Vec2, D::Error> {
    checked(source, |&at| SCREEN.contains(at))
}

fn stand<'de, D: Deserializer<'de>>(source: D) -> Result<Stand, D::Error> {
    checked(source, |it: &Stand| {
        it.other_place().is_none_or(is_in_reach)
    })
}

fn king<'de, D: Deserializer<'de>>(source: D) -> Result<Option<King>, D::Error> {
    checked(source, |it: &Option<_>| it.iter().all(King::is_valid))
}

fn colours<'de, D: Deserializer<'de>>(source: D) -> Result<Vec<Colour>, D::Error> {
    checked(source, |colours: &Vec<_>| is_palette(colours))
}
