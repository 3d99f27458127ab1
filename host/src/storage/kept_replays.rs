//! The recordings that stay: those that the player has named, and that of each record.

use std::path::{Path, PathBuf};

use xxhash_rust::xxh3::xxh3_64;

use super::{GameFolder, atomic};
use crate::files::{self, FileError};

const KEPT_PREFIX: &str = "kept-";

impl GameFolder {
    /// The replays that the player has named, the newest first.
    pub fn kept_replays(&self) -> Vec<PathBuf> {
        let mut paths = files::list(&self.path);
        paths.retain(|path| files::name_of(path).starts_with(KEPT_PREFIX));
        paths.sort_by_cached_key(|path| std::cmp::Reverse(files::changed_at(path)));
        paths
    }

    /// Stores a named replay. The player's name for it is inside the file, and never in its path.
    pub fn keep_replay(&self, content: &[u8]) -> Result<(), FileError> {
        let _lock = self.store.lock_for(&self.player)?;
        let name = format!("{KEPT_PREFIX}{:016x}.replay", rand::random::<u64>());
        atomic::write(&self.path.join(name), content)
    }

    pub fn delete_replay(&self, path: &Path) -> Result<(), FileError> {
        let _lock = self.store.lock()?;
        atomic::remove(path)
    }

    /// Where the replay of this record is, if it has one. All players share these.
    pub fn record_replay(&self, board: &str, score: i64) -> PathBuf {
        (self.record_replays_folder()).join(format!("{}{score}.replay", prefix_of(board)))
    }

    /// Stores the replay of a record that still stands, and deletes those of the board's old ones.
    pub fn keep_record_replay(
        &self,
        board: &str,
        score: i64,
        content: &[u8],
    ) -> Result<(), FileError> {
        let (_lock, path) = (self.store.lock()?, self.record_replay(board, score));
        let best = self.records().read().0.0.get(board).map(|it| it.score);
        if best > Some(score) {
            return Ok(());
        }
        atomic::write(&path, content)?;
        let all = files::list(&self.record_replays_folder()).into_iter();
        let mut old =
            all.filter(|it| *it != path && files::name_of(it).starts_with(&prefix_of(board)));
        old.try_for_each(|it| atomic::remove(&it))
    }

    fn record_replays_folder(&self) -> PathBuf {
        self.store.root.join("records").join(self.format.game)
    }
}

/// A game may call a board anything, so the name itself is never part of a path.
fn prefix_of(board: &str) -> String {
    format!("{:016x}_", xxh3_64(board.as_bytes()))
}
