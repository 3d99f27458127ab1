//! A level, and the limits of its figures.

use std::ops::RangeInclusive;

use igroteka_sdk::{SCREEN, Vec2};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use super::{Colour, Track};

pub const SPEED: RangeInclusive<f32> = 5.0..=200.0;
pub const SUPPLY: RangeInclusive<u32> = 1..=2000;
pub const CHANCE: RangeInclusive<f32> = 0.0..=1.0;

/// One that is loaded from a save is held to the same limits as one read from a file.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Level {
    pub scene: Scene,
    #[serde(deserialize_with = "on_screen")]
    pub frog: Vec2,
    /// Of the rearmost ball, in pixels a second.
    #[serde(deserialize_with = "speed")]
    pub speed: f32,
    /// All the balls that the level has.
    #[serde(deserialize_with = "supply")]
    pub supply: u32,
    /// How many of them are on the track at the start.
    #[serde(default)]
    pub lead: u32,
    #[serde(deserialize_with = "colours")]
    pub colours: Vec<Colour>,
    /// The chance that a ball of the supply has the colour of the one before it.
    #[serde(deserialize_with = "chance")]
    pub repeat: f32,
    pub track: Track,
}

/// The picture that a level is played on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scene {
    Meadow,
    Spiral,
    Serpentine,
    Portal,
    Tunnel,
    Crossing,
    Butterfly,
    Slalom,
    Volcano,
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

fn colours<'de, D: Deserializer<'de>>(source: D) -> Result<Vec<Colour>, D::Error> {
    checked(source, |colours: &Vec<_>| is_palette(colours))
}
