//! Adds up the sounds that are playing, so that many at once neither clip nor deafen.

use std::sync::Arc;

use rand::RngExt;

use super::{RATE, Sound};

const MOST_VOICES: usize = 24;
const MOST_OF_ONE_SOUND: usize = 4;
/// Each playing is detuned by up to this share, so that repeats do not sound mechanical.
const DETUNE: f32 = 0.03;
/// The level that the sum approaches and never reaches.
const CEILING: f32 = 0.9;

#[derive(Default)]
pub struct Mixer {
    voices: Vec<Voice>,
    gain: f32,
}

struct Voice {
    samples: Arc<[f32]>,
    position: f64,
    step: f64,
}

impl Voice {
    fn next(&mut self) -> Option<f32> {
        let index = self.position as usize;
        let (here, after) = (self.samples.get(index)?, self.samples.get(index + 1)?);
        let sample = here + (after - here) * self.position.fract() as f32;
        self.position += self.step;
        Some(sample)
    }
}

impl Mixer {
    /// Takes the slider's position. Loudness is heard on a curve, so the gain is its square.
    pub fn set_volume(&mut self, volume: f32) {
        self.gain = volume.clamp(0.0, 1.0).powi(2);
    }

    /// Starts a sound, unless too many are playing: cutting another short would click.
    pub fn play(&mut self, sound: &Sound, pitch: f32) {
        let same = self
            .voices
            .iter()
            .filter(|voice| Arc::ptr_eq(&voice.samples, &sound.samples));
        if self.voices.len() >= MOST_VOICES || same.count() >= MOST_OF_ONE_SOUND || pitch.is_nan() {
            return;
        }
        let pitch = pitch.clamp(0.25, 4.0) * (1.0 + rand::rng().random_range(-DETUNE..DETUNE));
        let step = f64::from(pitch) * f64::from(sound.rate) / f64::from(RATE);
        self.voices.push(Voice {
            samples: Arc::clone(&sound.samples),
            position: 0.0,
            step,
        });
    }

    /// Fills a buffer of left and right samples.
    pub fn mix(&mut self, stereo: &mut [i16]) {
        if self.voices.is_empty() {
            return stereo.fill(0);
        }
        for frame in stereo.chunks_mut(2) {
            let mut sum = 0.0;
            self.voices
                .retain_mut(|voice| voice.next().inspect(|sample| sum += sample).is_some());
            frame.fill((sum.tanh() * CEILING * self.gain * f32::from(i16::MAX)) as i16);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn steady(level: f32) -> Sound {
        Sound {
            samples: vec![level; 10_000].into(),
            rate: RATE,
        }
    }

    /// The left channel, up to where it falls silent.
    fn listen(volume: f32, sounds: &[(Sound, f32)]) -> Vec<i16> {
        let mut mixer = Mixer::default();
        mixer.set_volume(volume);
        sounds
            .iter()
            .for_each(|(sound, pitch)| mixer.play(sound, *pitch));
        let mut stereo = vec![0; 40_000];
        mixer.mix(&mut stereo);
        stereo
            .into_iter()
            .step_by(2)
            .take_while(|&sample| sample != 0)
            .collect()
    }

    #[test]
    fn a_hundred_loud_sounds_do_not_clip() {
        let crowd = Vec::from_iter((0..100).map(|_| (steady(1.0), 1.0)));
        let peak = listen(1.0, &crowd).into_iter().max().unwrap();
        assert!((20_000..30_000).contains(&peak), "{peak}");
    }

    #[test]
    fn one_sound_piles_up_only_four_times() {
        let sound = (steady(0.01), 1.0);
        let level = |times| listen(1.0, &vec![sound.clone(); times])[0];
        assert!(level(4) > level(3));
        assert_eq!(level(50), level(4));
    }

    #[test]
    fn no_volume_is_silence() {
        assert!(listen(0.0, &[(steady(1.0), 1.0)]).is_empty());
    }

    #[test]
    fn an_octave_up_is_half_as_long_and_repeats_differ_a_little() {
        let lengths = Vec::from_iter((0..20).map(|_| listen(1.0, &[(steady(0.5), 2.0)]).len()));
        assert!(
            lengths.iter().all(|length| (4_850..5_160).contains(length)),
            "{lengths:?}"
        );
        assert!(lengths.iter().any(|length| *length != lengths[0]));
    }
}
