//! What a tick asks of the host.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::{LevelSource, Record, Words};

/// The requests of one tick. The host carries them out after it.
#[derive(Debug, Default)]
pub struct Effects(Vec<Effect>);

/// A request from a tick. [`Effects`] describes each.
///
/// This is a [message](crate::wire): variants are only ever appended, and never change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Effect {
    Sound {
        name: String,
        pitch: f32,
    },
    Record {
        board: String,
        record: Record,
    },
    Progress {
        name: String,
        value: i64,
    },
    Notice(Words),
    Open(HostScreen),
    Leave,
    Sign {
        board: String,
        record: Record,
    },
    Export {
        name: String,
        #[serde(with = "serde_bytes")]
        content: Vec<u8>,
    },
    Autosave,
    FreshRun,
    Blame {
        addon: String,
        words: Words,
    },
    NewRun,
    ContinueSavedRun,
    LookForSavedRun,
    WatchRecord {
        board: String,
    },
    RereadLevel {
        path: String,
        digest: u64,
    },
    /// The `Sound` that follows comes from this point of the canvas.
    SoundFrom(Vec2),
    StoreLevel {
        name: String,
        text: String,
    },
}

/// A screen of the host's that a game's own menu can open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum HostScreen {
    /// The pause menu.
    Pause,
    /// Create, select, rename and delete players.
    Players,
    /// The save slots.
    Saves,
    /// Volume, language and full screen.
    Settings,
}

/// A point of the canvas that a sound [comes from](Effects::at).
#[derive(Debug)]
#[must_use]
pub struct SoundSource<'a> {
    effects: &'a mut Effects,
    point: Option<Vec2>,
}

impl SoundSource<'_> {
    /// Like [`Effects::sound`].
    pub fn sound(self, name: &str) {
        self.sound_at_pitch(name, 1.0);
    }

    /// Like [`Effects::sound_at_pitch`].
    pub fn sound_at_pitch(self, name: &str, pitch: f32) {
        self.effects.0.extend(self.point.map(Effect::SoundFrom));
        self.effects.sound_at_pitch(name, pitch);
    }
}

impl Effects {
    /// Places a sound left or right, by a point of the canvas: `effects.at(ball).sound("bounce")`.
    pub fn at(&mut self, point: impl Into<Option<Vec2>>) -> SoundSource<'_> {
        SoundSource {
            effects: self,
            point: point.into(),
        }
    }

    /// Plays one of the game's sounds, or the host's `click`, `refuse` or `done`.
    pub fn sound(&mut self, name: &str) {
        self.sound_at_pitch(name, 1.0);
    }

    /// Plays a sound at a multiple of its pitch: 2 is an octave up.
    pub fn sound_at_pitch(&mut self, name: &str, pitch: f32) {
        self.0.push(Effect::Sound {
            name: name.to_owned(),
            pitch,
        });
    }

    /// Submits a score. It becomes the board's record if it is strictly higher than the present
    /// one.
    pub fn record(&mut self, board: &str, holder: &str, score: i64) {
        let record = Record {
            holder: holder.to_owned(),
            score,
        };
        self.0.push(Effect::Record {
            board: board.to_owned(),
            record,
        });
    }

    /// Has the host play the replay of a board's record, or say that it has none.
    pub fn watch_record(&mut self, board: &str) {
        let board = board.to_owned();
        self.0.push(Effect::WatchRecord { board });
    }

    /// Says that this tick began another run, such as a new game from the game's own menu. The
    /// host autosaves the old run as it was before this tick, and the new one may set records.
    pub fn new_run(&mut self) {
        self.0.push(Effect::NewRun);
    }

    /// Says that a new attempt at a record begins within the same run, such as a campaign's next
    /// round. Records then count again, even if the player has rewound.
    pub fn fresh_run(&mut self) {
        self.0.push(Effect::FreshRun);
    }

    /// Changes the holder's name on the record that this run set with `score`, if that record still
    /// stands.
    pub fn sign_record(&mut self, board: &str, holder: &str, score: i64) {
        let record = Record {
            holder: holder.to_owned(),
            score,
        };
        self.0.push(Effect::Sign {
            board: board.to_owned(),
            record,
        });
    }

    /// Stores a number for this player that outlives the run, such as a level's stars. If another
    /// running Igroteka has changed the number meanwhile, the higher of the two stays.
    pub fn progress(&mut self, name: &str, value: i64) {
        self.0.push(Effect::Progress {
            name: name.to_owned(),
            value,
        });
    }

    /// Shows a line to the player for a few seconds.
    pub fn notice(&mut self, words: impl Into<Words>) {
        self.0.push(Effect::Notice(words.into()));
    }

    /// Tells the player of a fault in one of the game's add-ons. In `igroteka check`, this fails
    /// the add-on.
    pub fn blame(&mut self, addon: &str, words: impl Into<Words>) {
        self.0.push(Effect::Blame {
            addon: addon.to_owned(),
            words: words.into(),
        });
    }

    /// Writes a new file in the home's `exports/<game>/`, and tells the player where. The name is
    /// letters, digits and `-`, then one ending. A number is added to it if it is taken.
    pub fn export(&mut self, name: &str, content: impl Into<Vec<u8>>) {
        self.0.push(Effect::Export {
            name: name.to_owned(),
            content: content.into(),
        });
    }

    /// Opens one of the host's screens. The game stands still behind it.
    pub fn open(&mut self, screen: HostScreen) {
        self.0.push(Effect::Open(screen));
    }

    /// Writes the state at the end of this tick to the run's autosave. Play goes on.
    pub fn autosave(&mut self) {
        self.0.push(Effect::Autosave);
    }

    /// Loads the player's last unfinished run, other than this one.
    pub fn continue_saved_run(&mut self) {
        self.0.push(Effect::ContinueSavedRun);
    }

    /// Asks for a [`Game::note_saved_run`](crate::Game::note_saved_run) before the next tick.
    pub fn look_for_saved_run(&mut self) {
        self.0.push(Effect::LookForSavedRun);
    }

    /// Has the host read one of the player's levels again. If the files differ from `known`, the
    /// next tick gets them as [`Input::edited_level`](crate::Input::edited_level).
    pub fn reread_level(&mut self, known: &LevelSource) {
        if !known.file.is_built_in() {
            let (path, digest) = (known.file.path.clone(), known.digest());
            self.0.push(Effect::RereadLevel { path, digest });
        }
    }

    /// Has the host write a level of at most 1 MiB among the player's own, and tell the player
    /// where. `name` is a title in any script, from which the host derives the file's name. The host
    /// asks the player before it replaces a file, and never hides a built-in level.
    ///
    /// Once the file is written, a later tick has it as
    /// [`Input::stored_level`](crate::Input::stored_level). No answer comes if the player cancels
    /// or the write fails. Only the first request of a tick counts, and the host refuses a game that
    /// asks in one tick after another.
    pub fn store_level(&mut self, name: &str, text: impl Into<String>) {
        self.0.push(Effect::StoreLevel {
            name: name.to_owned(),
            text: text.into(),
        });
    }

    /// Returns to the launcher, with an autosave.
    pub fn leave(&mut self) {
        self.0.push(Effect::Leave);
    }

    /// The requests, in the order in which they were made.
    pub fn into_list(self) -> Vec<Effect> {
        self.0
    }
}
