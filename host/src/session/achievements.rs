//! What outlives a run: the game's records, and the player's progress in it.

use igroteka_sdk::{Profile, Record};

use crate::files::FileError;
use crate::storage::{GameFolder, Progress, Records, SharedDocument, WriteQueue};

/// A game has at most this many boards, and as many numbers of progress.
const MOST_NAMES: usize = 10_000;

pub struct Achievements {
    records: SharedDocument<Records>,
    progress: SharedDocument<Progress>,
}

impl Achievements {
    /// They are empty until [`reload`](Self::reload).
    pub fn new(folder: &GameFolder, queue: &WriteQueue) -> Self {
        Self {
            records: SharedDocument::records(folder, queue),
            progress: SharedDocument::progress(folder, queue),
        }
    }

    /// Takes in what other hosts have stored, and returns the files' faults.
    pub fn reload(&mut self) -> impl Iterator<Item = FileError> + use<> {
        [self.progress.reload(), self.records.reload()]
            .into_iter()
            .flatten()
    }

    pub fn profile(&self, player: &str, rewound: bool) -> Profile {
        Profile {
            player: player.to_owned(),
            progress: self.progress.value().0.clone(),
            records: self.records.value().0.clone(),
            rewound,
        }
    }

    /// Whether a game with this profile knows of all the records and progress.
    pub fn are_in(&self, profile: &Profile) -> bool {
        profile.progress == self.progress.value().0 && profile.records == self.records.value().0
    }

    /// Returns whether it is the board's new record.
    pub fn offer_record(&mut self, board: String, record: Record) -> bool {
        let records = &self.records.value().0;
        let is_best = match records.get(&board) {
            Some(best) => record.score > best.score,
            None => records.len() < MOST_NAMES,
        };
        if is_best {
            self.records.change(move |it| it.offer(&board, &record));
        }
        is_best
    }

    pub fn sign_record(&mut self, board: String, record: Record) {
        self.records.change(move |it| it.sign(&board, &record));
    }

    pub fn set_progress(&mut self, name: String, value: i64) {
        let seen = self.progress.value().0.get(&name).copied();
        if seen.is_some() || self.progress.value().0.len() < MOST_NAMES {
            self.progress.change(move |it| it.set(&name, seen, value));
        }
    }
}
