//! Turns a library's files into samples: audio files, recipes for effects, and scores.

mod audio_file;
mod instrument;
mod performance;
mod recipe;
mod score;
#[cfg(test)]
mod shipped_tests;
mod stream;
mod voice;

use std::sync::Arc;

pub use audio_file::AudioFile;
#[cfg(test)]
pub use audio_file::tests::wav;
use igroteka_sdk::LevelFile;
use igroteka_sdk::level::Document;
use kira::Frame;
pub use recipe::Recipes;
use serde::{Deserialize, Serialize};
pub use stream::{Format, Layers, Source, Stream};

use crate::files::NOT_TEXT;

/// The sample rate of the mixer, and of all synthesised sound.
pub const RATE: u32 = 44_100;
const RATES: (u32, u32) = (1000, 384_000);
/// No sample is further from 0 than this. The mixer's limiter does the rest.
const LOUDEST: f32 = 16.0;
/// A sound up to this long is kept in memory. A longer one is streamed.
pub const LONGEST_SECONDS: f32 = 10.0;

/// A value, or what is wrong with the file.
type Result<T> = std::result::Result<T, String>;

/// A sound, or a stretch of one.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "Sent", into = "Sent")]
pub struct Sound {
    pub frames: Arc<[Frame]>,
    pub rate: u32,
}

type Sent = (Vec<[f32; 2]>, u32);

impl Sound {
    /// Clamps the samples and the rate, and replaces each NaN, which would silence the whole mix.
    pub fn new(frames: impl IntoIterator<Item = Frame>, rate: u32) -> Self {
        let tame = |sample: f32| match sample.is_nan() {
            true => 0.0,
            false => sample.clamp(-LOUDEST, LOUDEST),
        };
        let frames = frames.into_iter();
        Self {
            frames: (frames.map(|it| Frame::new(tame(it.left), tame(it.right)))).collect(),
            rate: rate.clamp(RATES.0, RATES.1),
        }
    }
}

impl From<Sent> for Sound {
    fn from((frames, rate): Sent) -> Self {
        let frames = frames.into_iter();
        Self::new(frames.map(|[left, right]| Frame::new(left, right)), rate)
    }
}

impl From<Sound> for Sent {
    fn from(sound: Sound) -> Self {
        let frames = sound.frames.iter().map(|it| [it.left, it.right]);
        (frames.collect(), sound.rate)
    }
}

/// Reads a TOML file as a level is read, with the same leniency and the same hints.
fn from_toml<T: serde::de::DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    let file = LevelFile::decode("", bytes).ok_or(NOT_TEXT)?;
    let read = Document::parse(&file).and_then(|document| document.root().read());
    read.map_err(|error| error.without_path())
}

fn frames_in(seconds: f32) -> usize {
    (seconds * RATE as f32) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sound_from_a_worker_is_tamed() {
        let sound = Sound::from((vec![[f32::NAN, f32::INFINITY], [0.5, -1e30]], 0));
        let tamed = (vec![[0.0, 16.0], [0.5, -16.0]], 1000);
        assert_eq!(Sent::from(sound), tamed);
    }
}
