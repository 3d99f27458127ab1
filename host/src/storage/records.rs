//! A game's records and a player's progress, and the rules by which they change.

use std::collections::BTreeMap;

use igroteka_sdk::Record;
use serde::{Deserialize, Serialize};

use super::document::Content;

/// The best result on each of a game's boards.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Records(pub BTreeMap<String, Record>);

/// The numbers that a game has stored for one player.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress(pub BTreeMap<String, i64>);

impl Records {
    /// Only a strictly higher score replaces a record.
    pub fn offer(&mut self, board: &str, record: &Record) {
        if (self.0.get(board)).is_none_or(|best| record.score > best.score) {
            self.0.insert(board.to_owned(), record.clone());
        }
    }

    /// Changes the holder's name, if the record with this score still stands.
    pub fn sign(&mut self, board: &str, signed: &Record) {
        if let Some(record) = self.0.get_mut(board).filter(|it| it.score == signed.score) {
            record.holder.clone_from(&signed.holder);
        }
    }
}

impl Content for Records {
    fn merge(self, mut later: Self) -> Self {
        self.0.iter().for_each(|(board, it)| later.offer(board, it));
        later
    }
}

impl Progress {
    /// A game may lower a number that it has `seen`. If another host has changed the number since
    /// then, the higher value stays.
    pub fn set(&mut self, name: &str, seen: Option<i64>, value: i64) {
        let unseen = self.0.get(name).filter(|&&now| Some(now) != seen);
        let value = unseen.map_or(value, |&theirs| theirs.max(value));
        self.0.insert(name.to_owned(), value);
    }
}

impl Content for Progress {
    fn merge(self, mut later: Self) -> Self {
        self.0
            .iter()
            .for_each(|(name, &it)| later.set(name, None, it));
        later
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stars(count: i64) -> Progress {
        Progress([("stars".to_owned(), count)].into())
    }

    #[test]
    fn a_game_lowers_only_a_number_that_it_has_seen() {
        for (seen, value, expected) in
            [(Some(3), 1, 1), (None, 1, 3), (Some(0), 1, 3), (None, 4, 4)]
        {
            let mut progress = stars(3);
            progress.set("stars", seen, value);
            assert_eq!(progress, stars(expected));
        }
    }

    #[test]
    fn merging_two_files_keeps_the_best_of_each() {
        let records = |entries: &[(&str, &str, i64)]| {
            let entries = entries.iter().map(|&(board, holder, score)| {
                let holder = holder.to_owned();
                (board.to_owned(), Record { holder, score })
            });
            Records(entries.collect())
        };
        let earlier = records(&[("a", "Ann", 9), ("b", "Ann", 1), ("c", "Ann", 5)]);
        let merged = earlier.merge(records(&[("a", "Bob", 2), ("b", "Bob", 3)]));
        assert_eq!(
            merged,
            records(&[("a", "Ann", 9), ("b", "Bob", 3), ("c", "Ann", 5)])
        );
        assert_eq!(stars(3).merge(stars(1)), stars(3));
    }
}
