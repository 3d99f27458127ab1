//! Everything under `saves/`: which file holds what.
//!
//! ```text
//! settings.dat
//! records/<game>.dat
//! player-<n>/player.dat
//! player-<n>/<game>/{auto,earlier,quick,slot-<n>}.sav, progress.dat, last.replay
//! ```

mod backed_up_file;
mod document;
mod envelope;
mod players;
mod runs;
mod save;
mod settings;

use std::collections::BTreeMap;
use std::path::PathBuf;

#[cfg(test)]
pub use backed_up_file::Format;
pub use backed_up_file::{BackedUpFile, Found, Written};
pub use document::Document;
pub use envelope::Envelope;
use igroteka_sdk::Record;
pub use players::{LONGEST_NAME, Player, Players};
pub use runs::Runs;
pub use save::{Save, SaveFormat, Slot};
pub use settings::Settings;

use crate::plugins::Plugin;

pub struct Storage {
    root: PathBuf,
}

impl Storage {
    pub fn new(root: PathBuf) -> Self {
        Self { root }
    }

    pub fn settings(&self) -> Document<Settings> {
        Document::at(self.root.join("settings.dat"))
    }

    pub fn players(&self) -> Players<'_> {
        Players::within(&self.root)
    }

    pub fn records(&self, game: &Plugin) -> Document<BTreeMap<String, Record>> {
        Document::at(self.root.join("records").join(format!("{}.dat", game.id)))
    }

    pub fn progress(&self, player: &Player, game: &Plugin) -> Document<BTreeMap<String, i64>> {
        Document::at(self.folder(player, game).join("progress.dat"))
    }

    pub fn slot(&self, player: &Player, game: &Plugin, slot: Slot) -> PathBuf {
        self.folder(player, game).join(format!("{}.sav", slot.id()))
    }

    pub fn runs(&self, player: &Player, game: &Plugin) -> Runs {
        Runs(self.folder(player, game))
    }

    fn folder(&self, player: &Player, game: &Plugin) -> PathBuf {
        self.root.join(&player.folder).join(game.id)
    }
}
