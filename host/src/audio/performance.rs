//! Synthesises a score, a chunk at a time, with reverb.

use igroteka_sdk::Rng;
use kira::effect::reverb::ReverbBuilder;
use kira::effect::{Effect, EffectBuilder};
use kira::info::MockInfoBuilder;
use kira::{Frame, Mix};
use rand::{RngExt, SeedableRng};

use super::score::{Note, Score};
use super::voice::{Tone, Voice};
use super::{RATE, frames_in};

/// Notes beyond this many at once are dropped, which bounds the work for any score.
const MOST_VOICES: usize = 96;
/// To sound less mechanical, each note is softer by up to this share and late by up to this many
/// seconds.
const UNEVENNESS: f32 = 0.2;
const LATENESS: f32 = 0.007;
/// The reverb lasts this many seconds after the last note.
const REVERB_TAIL: f32 = 1.5;
/// An inaudible offset. Without it the reverb decays into subnormal numbers, which are slow.
const FLOOR: f32 = 1e-12;

pub struct Performance {
    score: Score,
    repeats: bool,
    /// The frames and the notes that have been played, in all repeats.
    now: u64,
    played: u64,
    /// The frames since any voice sounded.
    quiet: usize,
    voices: Vec<Voice>,
    reverb: Box<dyn Effect>,
    rng: Rng,
}

impl Performance {
    pub fn new(score: Score, repeats: bool) -> Self {
        let reverb = ReverbBuilder::new().feedback(0.84).damping(0.45);
        let (mut reverb, _) = reverb.mix(Mix(score.reverb)).build();
        reverb.init(RATE, 0);
        Self {
            score,
            repeats,
            now: 0,
            played: 0,
            quiet: 0,
            voices: Vec::new(),
            reverb,
            rng: Rng::seed_from_u64(0),
        }
    }

    pub fn layers(&self) -> &[String] {
        &self.score.layers
    }

    /// The next frames, or none once the piece is over. A note takes the level that its layer has
    /// when the note starts. A piece's last notes ring on into its repeat, so there is no seam.
    pub fn play(&mut self, count: usize, levels: &[f32]) -> Vec<Frame> {
        if self.upcoming().is_none() && self.quiet > frames_in(REVERB_TAIL) {
            return Vec::new();
        }
        let end = self.now + count as u64;
        while let Some((start, note)) = self.upcoming().filter(|(start, _)| *start < end) {
            let (tone, level) = (note.tone, note.layer.map_or(1.0, |layer| levels[layer]));
            self.played += 1;
            if level > 0.0 && self.voices.len() < MOST_VOICES {
                let gain = tone.gain * level * (1.0 - UNEVENNESS * self.rng.random::<f32>());
                let late = frames_in(LATENESS * self.rng.random::<f32>());
                let delay = (start - self.now) as usize + late;
                (self.voices).push(Voice::new(Tone { gain, ..tone }, delay, self.rng.random()));
            }
        }
        self.now = end;
        self.quiet = if self.voices.is_empty() {
            self.quiet + count
        } else {
            0
        };

        let mut frames = vec![Frame::from_mono(FLOOR); count];
        self.voices.iter_mut().for_each(|it| it.add_to(&mut frames));
        self.voices.retain(|voice| voice.frames_left() > 0);
        if self.score.reverb > 0.0 {
            // `kira` wants its clocks and listeners here, and outside the mixer there are none.
            let info = MockInfoBuilder::new().build();
            (self.reverb).process(&mut frames, f64::from(RATE).recip(), &info);
        }
        frames
    }

    fn upcoming(&self) -> Option<(u64, &Note)> {
        let count = self.score.notes.len() as u64;
        let (round, note) = (
            self.played / count,
            &self.score.notes[(self.played % count) as usize],
        );
        (round == 0 || self.repeats).then_some((round * self.score.length + note.start, note))
    }
}
