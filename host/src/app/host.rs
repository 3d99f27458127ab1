//! What every screen works with: the games, the storage, the settings and the running session.

use std::sync::Arc;

use igroteka_sdk::wire::Effect;
use igroteka_sdk::{Effects, Words};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::notices::Notices;
use super::roster::Roster;
use crate::Result;
use crate::assets::Pack;
use crate::files::FileError;
use crate::home::Home;
use crate::language::Language;
use crate::plugins::Catalog;
use crate::replay::Recorder;
use crate::session::Session;
use crate::storage::{Document, Settings, Storage};

/// What the command line asks for. None of it is remembered for the next launch.
pub struct Options {
    pub language: Language,
    pub seed: Option<u64>,
    pub player: Option<String>,
}

/// A sound that is waiting to be played.
pub struct Cue {
    pub pack: Arc<Pack>,
    pub name: String,
    pub pitch: f32,
}

pub struct Host {
    pub home: Home,
    pub pack: Arc<Pack>,
    pub catalog: Catalog,
    pub language: Language,
    pub session: Option<Session>,
    pub notices: Notices,
    pub(super) storage: Storage,
    pub(super) roster: Roster,
    pub(super) seed: Option<u64>,
    pub(super) cues: Vec<Cue>,
    pub(super) recorder: Recorder,
    settings: Settings,
    reported: Vec<Words>,
}

impl Host {
    /// Fails only if the player that the options name cannot have that name.
    pub fn new(home: Home, options: Options) -> Result<Self> {
        // The launcher invites the player to use this folder. In a read-only home it stays missing.
        let _ = std::fs::create_dir_all(home.games());
        let pack = Pack::of_host();
        let mut host = Self {
            catalog: Catalog::open(home.games(), Arc::clone(&pack)),
            storage: Storage::new(home.saves()),
            home,
            pack,
            language: options.language,
            session: None,
            notices: Notices::default(),
            roster: Roster::default(),
            seed: options.seed,
            cues: Vec::new(),
            recorder: Recorder::default(),
            settings: Settings::default(),
            reported: Vec::new(),
        };
        host.settings = host.read(&host.storage.settings());
        host.seat_players(options.player.as_deref())?;
        Ok(host)
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The change holds for this run even if it cannot be stored.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before
            && let Err(error) = self.storage.settings().write(&self.settings)
        {
            self.report(error);
        }
    }

    pub fn say(&self, words: &Words) -> String {
        self.pack.say(words, self.language)
    }

    /// Tells the terminal.
    pub fn log(&self, problem: &Words) {
        eprintln!("igroteka: {}", self.say(problem));
    }

    /// Tells the player and the terminal of something that does not stop play.
    pub fn warn(&mut self, problem: Words) {
        self.log(&problem);
        self.notices.show(problem);
    }

    /// Warns about a file, once however often it is met.
    pub(super) fn report(&mut self, error: FileError) {
        self.warn_once(error.into());
    }

    pub(super) fn warn_once(&mut self, problem: Words) {
        if !self.reported.contains(&problem) {
            self.reported.push(problem.clone());
            self.warn(problem);
        }
    }

    pub(super) fn read<T>(&mut self, document: &Document<T>) -> T
    where
        T: Serialize + DeserializeOwned + Default,
    {
        let reading = document.read();
        if let Some(error) = reading.error {
            self.report(error);
        }
        reading.value
    }

    /// Plays one of the host's own sounds.
    pub fn cue(&mut self, name: &str) {
        self.cue_from(&Arc::clone(&self.pack), name.to_owned(), 1.0);
    }

    pub fn cue_from(&mut self, pack: &Arc<Pack>, name: String, pitch: f32) {
        let pack = Arc::clone(pack);
        self.cues.push(Cue { pack, name, pitch });
    }

    /// Shows a line of a game's own.
    pub fn notice_from(&mut self, pack: &Pack, words: &Words) {
        let line = pack.say(words, self.language);
        self.notices.show(line.into());
    }

    pub(super) fn play_interface_sounds(&mut self, effects: Effects) {
        for effect in effects.into_list() {
            if let Effect::Sound { name, .. } = effect {
                self.cue(&name);
            }
        }
    }

    pub fn take_sounds(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.cues)
    }
}
