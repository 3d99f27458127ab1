//! Synthesises sounds from the recipes in a `sounds.toml`: each sound is a list of notes.

use std::collections::BTreeMap;
use std::f32::consts::TAU;

use igroteka_sdk::Rng;
use rand::{RngExt, SeedableRng};
use serde::Deserialize;

use super::{RATE, Sound};

const LONGEST_SECONDS: f32 = 10.0;
/// Shorter than this, a note's start is heard as a click.
const SHORTEST_ATTACK: f32 = 0.003;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Note {
    #[serde(default)]
    wave: Wave,
    /// Hertz.
    pitch: f32,
    /// The pitch at the end, if it glides.
    to: Option<f32>,
    /// Seconds, as are `at` and `attack`.
    length: f32,
    #[serde(default)]
    at: f32,
    #[serde(default)]
    attack: f32,
    volume: f32,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Wave {
    #[default]
    Sine,
    Triangle,
    /// Hollow and buzzy: a square wave with its corners rounded off.
    Square,
    /// A rush of air; the pitch sets how bright it is.
    Noise,
}

pub fn perform(recipes: &[u8]) -> Result<Vec<(String, Sound)>, String> {
    let recipes: BTreeMap<String, Vec<Note>> =
        toml::from_slice(recipes).map_err(|error| error.message().to_owned())?;
    let sounds = recipes.into_iter().map(|(name, notes)| {
        if !notes.iter().all(Note::is_playable) {
            let rule = format!("pitches must be above 0, and notes end within {LONGEST_SECONDS} s");
            return Err(format!("{name}: {rule}"));
        }
        let mut samples = Vec::new();
        notes.iter().for_each(|note| note.add_to(&mut samples));
        Ok((
            name,
            Sound {
                samples: samples.into(),
                rate: RATE,
            },
        ))
    });
    sounds.collect()
}

impl Note {
    fn is_playable(&self) -> bool {
        let pitches = self.pitch > 0.0 && self.to.is_none_or(|to| to > 0.0);
        pitches && self.at >= 0.0 && self.length > 0.0 && self.at + self.length <= LONGEST_SECONDS
    }

    fn add_to(&self, samples: &mut Vec<f32>) {
        let [start, count] = [self.at, self.length].map(|time| (time * RATE as f32) as usize);
        samples.resize(samples.len().max(start + count), 0.0);
        let glide = self.to.unwrap_or(self.pitch) / self.pitch;
        let mut noise = Rng::seed_from_u64(0);
        let (mut phase, mut levels) = (0.0_f32, [0.0, 0.0]);

        for (index, sample) in samples[start..start + count].iter_mut().enumerate() {
            let progress = index as f32 / count as f32;
            phase += self.pitch * glide.powf(progress) / RATE as f32;
            if phase >= 1.0 {
                phase = phase.fract();
                levels = [levels[1], noise.random_range(-1.0..1.0)];
            }
            let level = match self.wave {
                Wave::Sine => (phase * TAU).sin(),
                Wave::Triangle => 1.0 - 4.0 * (phase - 0.5).abs(),
                Wave::Square => (3.0 * (phase * TAU).sin()).tanh(),
                Wave::Noise => levels[0] + (levels[1] - levels[0]) * phase,
            };
            let rise = (progress * self.length / self.attack.max(SHORTEST_ATTACK)).min(1.0);
            *sample += level * self.volume * rise * (1.0 - progress).powi(2);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn samples(recipe: &str) -> Vec<f32> {
        perform(recipe.as_bytes())
            .unwrap()
            .remove(0)
            .1
            .samples
            .to_vec()
    }

    #[test]
    fn a_note_has_its_pitch_and_its_length() {
        let tone = samples("a = [{ pitch = 440, length = 1, volume = 1 }]");
        assert_eq!(tone.len(), 44_100);
        let falls = tone
            .windows(2)
            .filter(|pair| pair[0] > 0.0 && pair[1] <= 0.0);
        assert_eq!(falls.count(), 440);
    }

    #[test]
    fn every_wave_starts_and_ends_in_silence() {
        for wave in ["sine", "triangle", "square", "noise"] {
            let note = samples(&format!(
                "a = [{{ wave = '{wave}', pitch = 900, length = 0.1, volume = 1 }}]"
            ));
            assert!(
                note[0].abs() < 0.01 && note[note.len() - 1].abs() < 0.01,
                "{wave}"
            );
            assert!(note.iter().any(|sample| sample.abs() > 0.4), "{wave}");
        }
    }

    #[test]
    fn an_endless_note_is_refused_by_name() {
        let error = perform(b"drone = [{ pitch = 1, length = 1e9, volume = 1 }]").unwrap_err();
        assert!(error.starts_with("drone:"), "{error}");
    }
}
