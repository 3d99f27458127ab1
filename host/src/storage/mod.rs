//! Everything under `saves/`, as bytes. `docs/formats.md` describes the files.
//!
//! Several hosts may share one home. Whoever changes a file holds the store's lock, and decides
//! what to write from what is on disk at that moment.

mod atomic;
mod backed_up_file;
mod chain;
mod document;
mod envelope;
mod kept_replays;
mod levels;
mod libraries;
mod lock;
mod opened_levels;
mod path_notes;
mod players;
mod policy;
mod queue;
mod recordings;
mod records;
mod run;
mod save;
mod saves;
mod settings;
mod shared_document;
mod slot;

use std::path::{Path, PathBuf};
use std::time::Duration;

pub use atomic::{write as write_whole, write_new};
pub use chain::Chain;
pub use document::Document;
pub use levels::LevelName;
pub use lock::try_lock;
pub use players::{LONGEST_NAME, Player, PlayerId};
pub use policy::Standing;
pub use queue::{Outcome, Subject, WriteQueue};
pub use recordings::{InterruptedRecording, recording_header, split_recording};
pub use records::{Progress, Records};
pub use run::{Order, Run, SittingId};
pub use save::{Header, Save};
pub use saves::{ListedSave, SaveList};
pub use settings::{Setting, Settings};
pub use shared_document::SharedDocument;
pub use slot::Slot;

use crate::snapshot::SaveFormat;

/// A home's `saves/` folder.
#[derive(Clone)]
pub struct Store {
    root: PathBuf,
    /// How long a write waits for another host to release the lock.
    lock_timeout: Duration,
}

/// One player's files for one game: saves, progress and recordings.
#[derive(Clone)]
pub struct GameFolder {
    store: Store,
    player: Player,
    path: PathBuf,
    format: SaveFormat,
}

impl Store {
    pub fn new(root: PathBuf) -> Self {
        Self {
            root,
            lock_timeout: lock::BACKGROUND_TIMEOUT,
        }
    }

    pub fn path(&self) -> &Path {
        &self.root
    }

    pub fn settings(&self) -> Document<Settings> {
        Document::new(self.root.join("settings.dat"))
    }

    pub fn game_folder(&self, player: &Player, format: SaveFormat) -> GameFolder {
        GameFolder {
            store: self.clone(),
            player: player.clone(),
            path: self.player_folder(player.id).join(format.game),
            format,
        }
    }
}

impl GameFolder {
    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn player(&self) -> &Player {
        &self.player
    }

    pub fn format(&self) -> SaveFormat {
        self.format
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The game's records, which all players share.
    pub fn records(&self) -> Document<Records> {
        let name = format!("{}.dat", self.format.game);
        Document::new(self.store.root.join("records").join(name))
    }

    pub fn progress(&self) -> Document<Progress> {
        Document::new(self.path.join("progress.dat"))
    }
}
