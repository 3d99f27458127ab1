//! What should be sounding now: music, its layers, and ambient loops.

use glam::Vec2;

use crate::canvas::draw::{Ambience, Audio, Draw};

/// The music and loops that a game [declares](crate::Game::soundscape) for its current state. The
/// host fades to them, so the sound is right after a load, a rewind or a seek.
///
/// ```
/// # use igroteka_sdk::prelude::*;
/// # fn soundscape(sounds: &mut Soundscape, danger: f32, speed: f32, engine: Vec2) {
/// sounds.music("chase");
/// sounds.layer("drums", danger);
/// sounds.ambience("engine", 0.5).pitch(speed).at(engine);
/// # }
/// ```
#[derive(Debug, Default)]
pub struct Soundscape(Vec<Audio>);

/// An ambient loop that has just been declared, and can still be changed.
#[derive(Debug)]
pub struct Looping<'a>(&'a mut Ambience);

impl Soundscape {
    /// Plays `music/<name>` over and over. One piece plays at a time.
    pub fn music(&mut self, name: &str) {
        self.0.push(Audio::Music(name.to_owned()));
    }

    /// Sets the level of one of the piece's layers, from 0 to 1. A layer that is not named is silent.
    pub fn layer(&mut self, name: &str, level: f32) {
        let name = name.to_owned();
        self.0.push(Audio::Layer { name, level });
    }

    /// Plays a sound over and over, at a level from 0 to 1. Up to eight play at once.
    pub fn ambience(&mut self, name: &str, level: f32) -> Looping<'_> {
        let ambience = Ambience {
            name: name.to_owned(),
            level,
            pitch: 1.0,
            at: None,
        };
        match self.0.push_mut(Audio::Ambience(ambience)) {
            Audio::Ambience(ambience) => Looping(ambience),
            _ => unreachable!("it was pushed as this kind"),
        }
    }

    pub(crate) fn finish(self) -> impl Iterator<Item = Draw> {
        self.0.into_iter().map(Draw::Audio)
    }
}

impl Looping<'_> {
    /// Plays the loop at a multiple of its speed and pitch.
    pub fn pitch(self, pitch: f32) -> Self {
        self.0.pitch = pitch;
        self
    }

    /// Pans the loop left or right, by a point of the canvas.
    pub fn at(self, point: Vec2) -> Self {
        self.0.at = Some(point);
        self
    }
}
