//! What SDL's disk audio driver has written.

use std::path::Path;

const RATE: f32 = 44_100.0;
/// This many samples of silence end a sound.
const PAUSE: usize = 2000;

/// The left channel, and the right.
pub struct Recording(Vec<i16>, Vec<i16>);

pub struct Sound<'a>(&'a [i16]);

impl Recording {
    pub fn read(path: &Path) -> Self {
        let bytes = std::fs::read(path).unwrap_or_default();
        let (frames, _) = bytes.as_chunks::<4>();
        let side = |first: usize| {
            Vec::from_iter(
                frames
                    .iter()
                    .map(|it| i16::from_ne_bytes([it[first], it[first + 1]])),
            )
        };
        Self(side(0), side(2))
    }

    pub fn seconds(&self) -> f32 {
        self.0.len() as f32 / RATE
    }

    /// The root of the mean square of each side, from this second on.
    pub fn levels_since(&self, start: f32) -> [f32; 2] {
        [&self.0, &self.1].map(|side| {
            let part = &side[(start * RATE) as usize..];
            let energy: f32 = part.iter().map(|&it| f32::from(it).powi(2)).sum();
            (energy / part.len() as f32).sqrt()
        })
    }

    /// In samples.
    pub fn longest_silence_since(&self, start: f32) -> usize {
        let silences = self.0[(start * RATE) as usize..].split(|&it| it != 0);
        silences.map(<[_]>::len).max().unwrap_or(0)
    }

    /// The sounds that have been played to their end.
    pub fn sounds(&self) -> Vec<Sound<'_>> {
        let audible = Vec::from_iter((0..self.0.len()).filter(|&index| self.0[index] != 0));
        let runs = audible
            .chunk_by(|a, b| b - a < PAUSE)
            .map(|run| run[0]..run[run.len() - 1]);
        runs.filter(|run| run.end + PAUSE < self.0.len())
            .map(|run| Sound(&self.0[run]))
            .collect()
    }
}

impl Sound<'_> {
    pub fn seconds(&self) -> f32 {
        self.0.len() as f32 / RATE
    }

    /// The mean pitch in hertz between two shares of its length.
    pub fn pitch(&self, from: f32, to: f32) -> f32 {
        let [from, to] = [from, to].map(|share| (share * self.0.len() as f32) as usize);
        let rises =
            Vec::from_iter((from..to).filter(|&index| self.0[index - 1] < 0 && self.0[index] >= 0));
        match rises[..] {
            [first, .., last] => (rises.len() - 1) as f32 * RATE / (last - first) as f32,
            _ => 0.0,
        }
    }
}
