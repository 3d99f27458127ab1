//! The census of past turns, in a fixed amount of room however long the run.

use std::collections::VecDeque;

use igroteka_sdk::prelude::*;

use crate::rules::{KindId, World};

/// The turns that count as recent, and the most samples of the whole run.
const MEMORY: usize = 200;

#[derive(Default, Serialize, Deserialize)]
pub struct History {
    recent: VecDeque<Sample>,
    /// Every turn that is a multiple of two to the power of `thinnings`.
    whole: Vec<Sample>,
    thinnings: u8,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Sample {
    pub turn: u64,
    census: Vec<usize>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Span {
    #[default]
    Recent,
    Whole,
}

impl History {
    pub fn record(&mut self, world: &World) {
        let sample = Sample {
            turn: world.turn,
            census: world.objects.census().to_vec(),
        };
        if self.recent.len() > MEMORY {
            self.recent.pop_front();
        }
        self.recent.push_back(sample.clone());
        self.whole.push(sample);
        self.thinnings = self
            .thinnings
            .saturating_add((self.whole.len() > MEMORY).into());
        self.whole
            .retain(|sample| sample.turn.trailing_zeros() >= self.thinnings.into());
    }

    /// From the earliest to the last turn.
    pub fn samples(&self, span: Span) -> Vec<&Sample> {
        match span {
            Span::Recent => self.recent.iter().collect(),
            Span::Whole => self.whole.iter().chain(self.recent.back()).collect(),
        }
    }

    /// Whether the two spans differ.
    pub fn is_long(&self) -> bool {
        self.recent.front().is_some_and(|sample| sample.turn > 0)
    }
}

impl Sample {
    /// 0 for a kind that came later.
    pub fn count(&self, kind: KindId) -> usize {
        self.census.get(usize::from(kind)).copied().unwrap_or(0)
    }
}
