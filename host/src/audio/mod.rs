//! Sounds: reading them from a library's assets, and mixing those that play.

mod mixer;
mod synth;

use std::sync::Arc;

pub use mixer::Mixer;
use serde::{Deserialize, Serialize};

/// The mixer's samples a second.
pub const RATE: u32 = 44_100;
const LOWEST_RATE: u32 = 1000;

/// One channel of samples between -1 and 1.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "(Vec<f32>, u32)", into = "(Vec<f32>, u32)")]
pub struct Sound {
    samples: Arc<[f32]>,
    rate: u32,
}

/// A sound from the studio must neither ring for ever nor silence the others with a NaN.
impl From<(Vec<f32>, u32)> for Sound {
    fn from((samples, rate): (Vec<f32>, u32)) -> Self {
        let finite = |sample: f32| if sample.is_finite() { sample } else { 0.0 };
        Self {
            samples: samples.into_iter().map(finite).collect(),
            rate: rate.max(LOWEST_RATE),
        }
    }
}

impl From<Sound> for (Vec<f32>, u32) {
    fn from(sound: Sound) -> Self {
        (sound.samples.to_vec(), sound.rate)
    }
}

/// The named sounds in an asset: all those of `sounds.toml`, the one in a WAV file, or none.
pub fn from_file(path: &str, bytes: &[u8]) -> Result<Vec<(String, Sound)>, String> {
    if path == "sounds.toml" {
        return synth::perform(bytes);
    }
    let name = path
        .strip_prefix("sounds/")
        .and_then(|name| name.strip_suffix(".wav"));
    let sound = name.map(|name| Ok((name.to_owned(), from_wav(bytes)?)));
    sound
        .into_iter()
        .collect::<hound::Result<_>>()
        .map_err(|error| error.to_string())
}

fn from_wav(bytes: &[u8]) -> hound::Result<Sound> {
    let reader = hound::WavReader::new(bytes)?;
    let spec = reader.spec();
    let samples = reader
        .into_samples::<i16>()
        .collect::<hound::Result<Vec<_>>>()?;
    let full_scale = f32::from(spec.channels) * 2_f32.powi(i32::from(spec.bits_per_sample) - 1);
    let frames = samples.chunks(spec.channels.into());
    let mono = frames.map(|frame| frame.iter().copied().map(f32::from).sum::<f32>() / full_scale);
    Ok(Sound {
        samples: mono.collect(),
        rate: spec.sample_rate,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stereo_wav_becomes_one_channel_at_its_own_rate() {
        let spec = hound::WavSpec {
            channels: 2,
            sample_rate: 8000,
            bits_per_sample: 16,
            sample_format: hound::SampleFormat::Int,
        };
        let mut file = std::io::Cursor::new(Vec::new());
        let mut writer = hound::WavWriter::new(&mut file, spec).unwrap();
        for sample in [16_384_i16, 0, -16_384, -16_384] {
            writer.write_sample(sample).unwrap();
        }
        writer.finalize().unwrap();

        let (name, sound) = from_file("sounds/ding.wav", file.get_ref())
            .unwrap()
            .remove(0);
        assert_eq!((name.as_str(), sound.rate), ("ding", 8000));
        assert_eq!(*sound.samples, [0.25, -0.5]);
    }
}
