//! Synthesises sounds from the recipes in a `sounds.toml`: each sound is a list of notes.

use std::collections::BTreeMap;
use std::f32::consts::TAU;

use igroteka_sdk::Rng;
use kira::Frame;
use rand::{RngExt, SeedableRng};
use serde::Deserialize;

use super::instrument::Instrument;
use super::voice::{Tone, Voice};
use super::{LONGEST_SECONDS, RATE, Result, Sound, frames_in};

/// In seconds. With a shorter attack, a note starts with a click.
const SHORTEST_ATTACK: f32 = 0.003;

/// The notes of each sound, by the sound's name.
#[derive(Default)]
pub struct Recipes(BTreeMap<String, Vec<Note>>);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Note {
    wave: Option<Wave>,
    /// In place of a wave.
    instrument: Option<Instrument>,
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

impl Recipes {
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let recipes: BTreeMap<String, Vec<Note>> = super::from_toml(bytes)?;
        for (name, notes) in &recipes {
            let checked = notes.iter().try_for_each(Note::check);
            checked.map_err(|rule| format!("{name}: {rule}"))?;
        }
        Ok(Self(recipes))
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    pub fn perform(&self, name: &str) -> Option<Sound> {
        let mut frames = Vec::new();
        for note in self.0.get(name)? {
            match note.instrument {
                Some(instrument) => note.add_played(instrument, &mut frames),
                None => note.add_wave(&mut frames),
            }
        }
        Some(Sound::new(frames, RATE))
    }
}

impl Note {
    fn check(&self) -> Result<()> {
        let has_pitches = self.pitch > 0.0 && self.to.is_none_or(|to| to > 0.0);
        let is_in_time =
            self.at >= 0.0 && self.length > 0.0 && self.at + self.length <= LONGEST_SECONDS;
        let shapes_a_wave = self.wave.is_some() || self.to.is_some() || self.attack != 0.0;
        if !(has_pitches && is_in_time) {
            Err(format!(
                "pitches must be above 0, and notes end within {LONGEST_SECONDS} s"
            ))
        } else if self.instrument.is_some() && shapes_a_wave {
            Err("a note with an instrument takes no wave, to or attack".to_owned())
        } else {
            Ok(())
        }
    }

    fn add_played(&self, instrument: Instrument, frames: &mut Vec<Frame>) {
        let tone = Tone {
            instrument,
            hertz: self.pitch,
            seconds: self.length,
            gain: Frame::from_mono(self.volume),
        };
        let mut voice = Voice::new(tone, frames_in(self.at), frames.len() as u64);
        frames.resize(frames.len().max(voice.frames_left()), Frame::ZERO);
        voice.add_to(frames);
    }

    fn add_wave(&self, frames: &mut Vec<Frame>) {
        let [start, count] = [self.at, self.length].map(frames_in);
        frames.resize(frames.len().max(start + count), Frame::ZERO);
        let glide = self.to.unwrap_or(self.pitch) / self.pitch;
        let mut noise = Rng::seed_from_u64(0);
        let (mut phase, mut levels) = (0.0_f32, [0.0, 0.0]);

        for (index, frame) in frames[start..start + count].iter_mut().enumerate() {
            let progress = index as f32 / count as f32;
            phase += self.pitch * glide.powf(progress) / RATE as f32;
            if phase >= 1.0 {
                phase = phase.fract();
                levels = [levels[1], noise.random_range(-1.0..1.0)];
            }
            let level = match self.wave.unwrap_or_default() {
                Wave::Sine => (phase * TAU).sin(),
                Wave::Triangle => 1.0 - 4.0 * (phase - 0.5).abs(),
                Wave::Square => (3.0 * (phase * TAU).sin()).tanh(),
                Wave::Noise => levels[0] + (levels[1] - levels[0]) * phase,
            };
            let rise = (progress * self.length / self.attack.max(SHORTEST_ATTACK)).min(1.0);
            *frame += Frame::from_mono(level * self.volume * rise * (1.0 - progress).powi(2));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn samples(recipe: &str) -> Vec<f32> {
        let sound = Recipes::parse(recipe.as_bytes()).unwrap().perform("a");
        sound.unwrap().frames.iter().map(|it| it.left).collect()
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
    fn a_key_and_a_waves_name_may_be_in_any_letter_case() {
        let note = "a = [{ wave = 'square', pitch = 900, length = 0.1, volume = 1 }]";
        let typed = note.replace("square", "Square").replace("pitch", "PITCH");
        assert_eq!(samples(&typed), samples(note));
    }

    #[test]
    fn an_endless_note_is_refused_by_name() {
        let error = Recipes::parse(b"drone = [{ pitch = 1, length = 1e9, volume = 1 }]");
        assert!(error.err().unwrap().starts_with("drone:"));
    }

    #[test]
    fn an_instrument_starts_on_time_rings_on_and_takes_no_wave() {
        let note = "a = [{ instrument = 'bell', pitch = 880, at = 0.5, length = 0.1, volume = 1 }]";
        let bell = samples(note);
        assert_eq!(bell.iter().position(|&it| it != 0.0), Some(22_051));
        assert!(bell[44_100..].iter().any(|it| it.abs() > 0.1));
        let error = Recipes::parse(note.replace("at =", "to =").as_bytes());
        assert!(error.err().unwrap().contains("takes no wave, to or attack"));
    }
}
