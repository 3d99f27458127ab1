//! Starting a game, and carrying out what its ticks ask for.

use std::collections::btree_map::Entry;
use std::sync::Arc;

use igroteka_sdk::wire::{Effect, Event, Opening};
use igroteka_sdk::{HostScreen, Profile, Record, tr};

use super::Host;
use crate::files::{FileError, about};
use crate::plugins::{GameEnvironment, GameWithAddons, Plugin};
use crate::replay::SegmentCause;
use crate::session::{Session, fresh_seed};
use crate::{Result, exports};

/// An effect that changes the screen.
pub enum Request {
    Open(HostScreen),
    Leave,
}

impl Host {
    pub fn start(&mut self, game: Arc<Plugin>, level: Option<Opening>) -> Result<()> {
        let (profile, seed) = (self.profile(&game), self.seed.unwrap_or_else(fresh_seed));
        let started = self.environment(&game).start(profile, seed, level);
        let instance = started.map_err(|cause| about(game.id, cause))?;
        self.enter(Session::new(instance), SegmentCause::Start);
        Ok(())
    }

    pub(super) fn environment(&mut self, game: &Arc<Plugin>) -> GameEnvironment {
        let files = self.home.levels(game.id).into_iter();
        let levels = files.filter_map(|file| file.map_err(|error| self.report(error)).ok());
        GameEnvironment {
            levels: levels.collect(),
            plugins: self.with_addons(game),
        }
    }

    /// A game that is running keeps its add-ons, even if their files have since been spoilt.
    pub(super) fn with_addons(&self, game: &Arc<Plugin>) -> GameWithAddons {
        match self.running() {
            Ok(instance) if instance.game().id == game.id => instance.environment().plugins.clone(),
            _ => self.catalog.with_addons(game, self.language),
        }
    }

    pub(super) fn profile(&mut self, game: &Plugin) -> Profile {
        Profile {
            player: self.player().name.clone(),
            progress: self.read(&self.storage.progress(self.player(), game)),
            records: self.read(&self.storage.records(game)),
            rewound: false,
        }
    }

    pub(super) fn send_profile(&mut self) {
        if let Some(mut session) = self.session.take() {
            session.profile = Profile {
                rewound: session.profile.rewound,
                ..self.profile(session.instance().game())
            };
            self.session = Some(session);
        }
    }

    pub(super) fn tick_game(&mut self, events: Vec<Event>) -> Result<Option<Request>> {
        let Some(session) = &mut self.session else {
            return Ok(Some(Request::Leave));
        };
        let instance = session.instance();
        let (game, pack) = (Arc::clone(instance.game()), Arc::clone(instance.pack()));
        let effects = session.tick(events, &mut self.recorder);
        self.report_recorder();
        let mut request = None;
        for effect in effects? {
            match effect {
                Effect::Sound { name, pitch } => self.cue_from(&pack, name, pitch),
                Effect::FreshRun => {
                    self.session
                        .iter_mut()
                        .for_each(|it| it.profile.rewound = false);
                }
                Effect::Record { .. } | Effect::Sign { .. } if self.is_rewound() => {
                    self.notices.show(tr("rewound-no-record"));
                }
                Effect::Record { board, record } => self.offer_record(&game, board, record),
                Effect::Sign { board, record } => self.sign_record(&game, &board, record),
                Effect::Progress { name, value } => {
                    let progress = self.storage.progress(self.player(), &game);
                    self.after_storing(
                        progress.update(|progress| _ = progress.insert(name, value)),
                    );
                }
                Effect::Notice(words) | Effect::Blame { words, .. } => {
                    self.notice_from(&pack, &words)
                }
                Effect::Export { name, content } => self.export(&game, &name, &content),
                Effect::Autosave => {
                    if let Err(problem) = self.autosave() {
                        self.warn(problem);
                    }
                }
                Effect::Open(screen) => request = Some(Request::Open(screen)),
                Effect::Leave => request = Some(Request::Leave),
                _ => {}
            }
        }
        Ok(request)
    }

    pub fn is_rewound(&self) -> bool {
        self.session.as_ref().is_some_and(|it| it.profile.rewound)
    }

    fn export(&mut self, game: &Plugin, name: &str, content: &[u8]) {
        match exports::write(&self.home.exports(game.id), name, content) {
            Ok(path) => {
                self.notices
                    .show(tr("exported").with("path", path.display().to_string()));
                self.cue("done");
            }
            Err(problem) => self.warn(problem),
        }
    }

    /// Only a strictly higher score replaces a record.
    fn offer_record(&mut self, game: &Plugin, board: String, record: Record) {
        let stored = self
            .storage
            .records(game)
            .update(|records| match records.entry(board) {
                Entry::Occupied(best) if record.score <= best.get().score => {}
                entry => _ = entry.insert_entry(record),
            });
        self.after_storing(stored);
    }

    fn sign_record(&mut self, game: &Plugin, board: &str, signed: Record) {
        let stored = self.storage.records(game).update(|records| {
            if let Some(record) = records.get_mut(board).filter(|it| it.score == signed.score) {
                *record = signed;
            }
        });
        self.after_storing(stored);
    }

    fn after_storing(&mut self, outcome: Result<(), FileError>) {
        match outcome {
            Ok(()) => self.send_profile(),
            Err(error) => self.warn(error.into()),
        }
    }
}
