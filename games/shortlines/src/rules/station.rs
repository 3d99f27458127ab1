//! A station, and the trains that are ready to leave it.

use serde::{Deserialize, Serialize};

use super::{Colour, Consist, Refusal, Steps};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Station {
    pub colour: Colour,
    /// Its index among the field's sites.
    pub site: usize,
    /// The ready trains, longest waiting first.
    pub queue: Vec<Waiting>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Waiting {
    pub consist: Consist,
    pub waited: Steps,
}

impl Station {
    /// For each destination, the train that has waited longest and the number that wait.
    pub fn flags(&self) -> Vec<(Waiting, usize)> {
        let mut flags: Vec<(Waiting, usize)> = Vec::new();
        for &waiting in &self.queue {
            let same = |flag: &&mut (Waiting, usize)| flag.0.consist.to == waiting.consist.to;
            match flags.iter_mut().find(same) {
                Some((_, trains)) => *trains += 1,
                None => flags.push((waiting, 1)),
            }
        }
        flags
    }

    pub(super) fn receive(&mut self, consist: Consist) {
        self.queue.push(Waiting { consist, waited: 0 });
    }

    /// The place in the queue of the oldest train, of those that `wanted` accepts.
    pub(super) fn oldest(&self, wanted: impl Fn(Consist) -> bool) -> Result<usize, Refusal> {
        let place = self.queue.iter().position(|train| wanted(train.consist));
        place.ok_or(Refusal::NoTrainReady)
    }

    /// Lets a step pass, and returns the number of fines that fall due.
    pub(super) fn wait(&mut self, delay: Steps) -> usize {
        let due = |train: &mut Waiting| {
            let due = train.until_fine(delay) == 1;
            train.waited += 1;
            due
        };
        self.queue.iter_mut().map(due).filter(|&due| due).count()
    }
}

impl Waiting {
    pub fn is_late(&self, delay: Steps) -> bool {
        self.waited >= delay
    }

    /// The steps until the next fine. The first span of `delay` is free, and each whole one after
    /// it is fined.
    pub fn until_fine(&self, delay: Steps) -> Steps {
        let spans = (self.waited / delay + 1).max(2);
        spans * delay - self.waited
    }
}
