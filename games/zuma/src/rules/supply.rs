//! The balls that have yet to enter the track.

use igroteka_sdk::prelude::*;

use super::Colour;

/// The colours still to come, in reverse: the last one enters next.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Supply(pub(super) Vec<Colour>);

impl Supply {
    /// Draws `count` random colours. `repeat` is the chance that a ball matches the one before it.
    pub fn deal(count: u32, palette: &[Colour], repeat: f32, rng: &mut Rng) -> Self {
        let mut colours: Vec<Colour> = Vec::new();
        for _ in 0..count {
            let previous = colours.last().copied();
            let repeated = previous.filter(|_| rng.random_bool(repeat.into()));
            let others = Vec::from_iter(palette.iter().filter(|&&it| Some(it) != previous));
            colours.extend(
                repeated
                    .or_else(|| others.choose(rng).map(|&&other| other))
                    .or(previous),
            );
        }
        Self(colours)
    }

    pub fn left(&self) -> usize {
        self.0.len()
    }

    pub fn take(&mut self) -> Option<Colour> {
        self.0.pop()
    }
}
