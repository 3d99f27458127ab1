//! One note as it sounds: a sum of decaying sine waves, and a band of noise.

use std::f32::consts::{PI, TAU};

use igroteka_sdk::Rng;
use kira::Frame;
use rand::{RngExt, SeedableRng};
use wide::f32x8;

use super::instrument::{Instrument, Partial, Timbre};
use super::{RATE, frames_in};

/// The pitch and the envelope are worked out once for so many frames.
const BLOCK: usize = 64;
const STEP: f32 = 1.0 / RATE as f32;
/// After this many of its decay times, anything is 66 dB down and is dropped.
const INAUDIBLE: f32 = 7.6;
/// In hertz. A higher partial is left out, since a glide might fold it back as another note.
const HIGHEST: f32 = 16_000.0;
/// The time in which the vibrato sets in.
const VIBRATO_ONSET: f32 = 0.3;

/// A note to play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tone {
    pub instrument: Instrument,
    pub hertz: f32,
    /// How long the note is held. It rings on for a while after that.
    pub seconds: f32,
    /// The gain of the left and the right channel.
    pub gain: Frame,
}

pub struct Voice {
    tone: Tone,
    timbre: &'static Timbre,
    /// In frames: the time until the note starts, the time since, and its whole length.
    delay: usize,
    age: usize,
    life: usize,
    /// The cycles that the note's fundamental has completed.
    cycles: f64,
    noise: Noise,
}

/// White noise through a state-variable filter's band pass.
struct Noise {
    rng: Rng,
    low: f32,
    band: f32,
    /// The band, with the hiss above it smoothed away.
    output: f32,
}

impl Voice {
    pub fn new(tone: Tone, delay: usize, seed: u64) -> Self {
        let timbre = tone.instrument.timbre();
        let decays = timbre.partials.iter().chain(&timbre.noise);
        let slowest = decays.map(|it| it.2).fold(0.0, f32::max);
        // The time at which its own decay and the release together come to INAUDIBLE.
        let released = (INAUDIBLE + tone.seconds / timbre.release)
            / (slowest.recip() + timbre.release.recip());
        Self {
            tone,
            timbre,
            delay,
            age: 0,
            life: frames_in(released.min(INAUDIBLE * slowest)),
            cycles: 0.0,
            noise: Noise {
                rng: Rng::seed_from_u64(seed),
                low: 0.0,
                band: 0.0,
                output: 0.0,
            },
        }
    }

    /// The frames until it has died away.
    pub fn frames_left(&self) -> usize {
        self.delay + self.life - self.age
    }

    /// Mixes the note's next frames into `frames`.
    pub fn add_to(&mut self, frames: &mut [Frame]) {
        let (start, end) = (
            self.delay.min(frames.len()),
            self.frames_left().min(frames.len()),
        );
        self.delay -= start;
        for block in frames[start..end].chunks_mut(BLOCK) {
            let mut samples = [0.0; BLOCK];
            let samples = &mut samples[..block.len()];
            let (now, hertz) = (self.age as f32 * STEP, self.pitch());
            if !self.timbre.partials.is_empty() {
                self.ring(samples, now, hertz);
            }
            if let Some(partial) = self.timbre.noise.filter(|it| now < INAUDIBLE * it.2) {
                self.noise.add_to(samples, partial, now, hertz);
            }
            self.age += block.len();
            self.cycles += f64::from(hertz * STEP) * block.len() as f64;

            let mut level = self.envelope(now);
            let slope = (self.envelope(self.age as f32 * STEP) - level) / block.len() as f32;
            for (frame, sample) in block.iter_mut().zip(samples) {
                let sample = *sample * level;
                frame.left += self.tone.gain.left * sample;
                frame.right += self.tone.gain.right * sample;
                level += slope;
            }
        }
    }

    /// Writes the sum of the partials. Each is a decaying phasor, whose `y` is the sample.
    fn ring(&self, samples: &mut [f32], now: f32, hertz: f32) {
        let [mut levels, mut phases, mut turns, mut rates] = [[0.0; 8]; 4];
        for (lane, &Partial(ratio, level, decay)) in self.timbre.partials.iter().enumerate() {
            if ratio * self.tone.hertz < HIGHEST && now < 2.0 * INAUDIBLE * decay {
                (levels[lane], rates[lane]) = (level, -decay.recip());
                let cycles = self.cycles * f64::from(ratio);
                phases[lane] = TAU * (cycles - cycles as u64 as f64) as f32;
                turns[lane] = TAU * ratio * hertz * STEP;
            }
        }
        let [levels, phases, turns, rates] = [levels, phases, turns, rates].map(f32x8::from);
        let (radius, shrink) = (levels * (rates * now).exp(), (rates * STEP).exp());
        let ((sine, cosine), (turn_sine, turn_cosine)) = (phases.sin_cos(), turns.sin_cos());
        let (mut x, mut y) = (radius * cosine, radius * sine);
        let (along, across) = (shrink * turn_cosine, shrink * turn_sine);
        for sample in samples {
            *sample = y.reduce_add();
            (x, y) = (x * along - y * across, x * across + y * along);
        }
    }

    fn pitch(&self) -> f32 {
        let (now, (glide, time), (depth, speed)) = (
            self.age as f32 * STEP,
            self.timbre.glide,
            self.timbre.vibrato,
        );
        if glide == 0.0 && depth == 0.0 {
            return self.tone.hertz;
        }
        let vibrato = depth * (now / VIBRATO_ONSET).min(1.0) * (TAU * speed * now).sin();
        self.tone.hertz * (glide * (-now / time).exp() + vibrato).exp2()
    }

    fn envelope(&self, now: f32) -> f32 {
        let rise = (now / self.timbre.attack).min(1.0);
        let let_go = (now - self.tone.seconds).max(0.0);
        rise * rise * (3.0 - 2.0 * rise) * (-let_go / self.timbre.release).exp()
    }
}

impl Noise {
    /// Past this many hertz the filter would be unstable.
    const HIGHEST: f32 = 7000.0;

    fn add_to(&mut self, samples: &mut [f32], partial: Partial, now: f32, hertz: f32) {
        let Partial(ratio, level, decay) = partial;
        let tuning = 2.0 * (PI * (ratio * hertz).min(Self::HIGHEST) * STEP).sin();
        // A narrower band lets less through, which this makes up for.
        let mut level = 2.0 * level * (-now / decay).exp() / tuning.sqrt();
        let shrink = (-STEP / decay).exp();
        for sample in samples {
            let white = self.rng.random::<f32>() * 2.0 - 1.0;
            self.low += tuning * self.band;
            self.band += tuning * (white - self.low - self.band);
            self.output += (2.0 * tuning).min(1.0) * (self.band - self.output);
            *sample += self.output * level;
            level *= shrink;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn play(instrument: Instrument, hertz: f32, chunk: usize) -> Vec<f32> {
        let tone = Tone {
            instrument,
            hertz,
            seconds: 1.0,
            gain: Frame::from_mono(1.0),
        };
        let mut voice = Voice::new(tone, 0, 1);
        let mut frames = vec![Frame::ZERO; voice.frames_left()];
        frames.chunks_mut(chunk).for_each(|it| voice.add_to(it));
        assert_eq!(voice.frames_left(), 0);
        frames.iter().map(|frame| frame.left).collect()
    }

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, it| it.abs().max(peak))
    }

    #[test]
    fn every_instrument_starts_and_ends_in_silence_at_any_pitch() {
        for instrument in Instrument::ALL {
            for hertz in [30.0, 440.0, 12_000.0] {
                let note = play(instrument, hertz, 4096);
                let ends = [note[0], note[note.len() - 1]];
                assert!(peak(&ends) < 0.001, "{instrument:?} {hertz}: {ends:?}");
                let peak = peak(&note);
                assert!(
                    (0.05..1.5).contains(&peak),
                    "{instrument:?} {hertz}: {peak}"
                );
            }
        }
    }

    #[test]
    fn a_note_is_in_tune() {
        let second = &play(Instrument::Marimba, 440.0, 4096)[22_050..][..44_100];
        let falls = second.windows(2).filter(|it| it[0] > 0.0 && it[1] <= 0.0);
        assert_eq!(falls.count(), 440);
    }

    #[test]
    fn a_note_has_no_seams_between_its_blocks() {
        let [whole, cut] = [1 << 20, 37].map(|chunk| play(Instrument::Harp, 220.0, chunk));
        let differences = Vec::from_iter(whole.iter().zip(cut).map(|(a, b)| a - b).skip(500));
        assert!(peak(&differences) < 0.001, "{}", peak(&differences));
    }
}
