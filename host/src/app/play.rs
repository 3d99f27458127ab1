//! Starting a game, and carrying out what its ticks ask for.

use std::collections::btree_map::Entry;
use std::rc::Rc;

use igroteka_sdk::wire::{Effect, Event, Opening};
use igroteka_sdk::{HostScreen, Profile, Record};

use super::{Cue, Host};
use crate::Result;
use crate::files::{FileError, about};
use crate::plugins::Plugin;
use crate::session::Session;

/// An effect that changes the screen.
pub enum Request {
    Open(HostScreen),
    Leave,
}

impl Host {
    pub fn start(&mut self, plugin: Rc<Plugin>, level: Option<Opening>) -> Result<()> {
        let seed = self.seed.unwrap_or_else(rand::random);
        let mut opening = vec![Opening::Seed(seed), Opening::Profile(self.profile(&plugin))];
        for file in self.home.levels(plugin.id) {
            match file {
                Ok(file) => opening.push(Opening::ExtraLevel(file)),
                Err(error) => self.report(error),
            }
        }
        opening.extend(level);
        let id = plugin.id;
        self.session = Some(Session::start(plugin, &opening).map_err(|cause| about(id, cause))?);
        Ok(())
    }

    pub(super) fn profile(&mut self, game: &Plugin) -> Profile {
        Profile {
            player: self.player().name.clone(),
            progress: self.read(&self.storage.progress(self.player(), game)),
            records: self.read(&self.storage.records(game)),
        }
    }

    pub(super) fn send_profile(&mut self) {
        if let Some(mut session) = self.session.take() {
            session.tell(Event::Profile(self.profile(&session.plugin)));
            self.session = Some(session);
        }
    }

    pub(super) fn tick_game(&mut self, events: Vec<Event>) -> Result<Option<Request>> {
        let Some(session) = &mut self.session else {
            return Ok(Some(Request::Leave));
        };
        let game = Rc::clone(&session.plugin);
        let mut request = None;
        for effect in session.tick(events)? {
            match effect {
                Effect::Sound { name, pitch } => {
                    self.cues.push(Cue {
                        pack: Rc::clone(&game.pack),
                        name,
                        pitch,
                    });
                }
                Effect::Record { board, record } => self.offer_record(&game, board, record),
                Effect::Sign { board, record } => self.sign_record(&game, &board, record),
                Effect::Progress { name, value } => {
                    let progress = self.storage.progress(self.player(), &game);
                    self.after_storing(
                        progress.update(|progress| _ = progress.insert(name, value)),
                    );
                }
                Effect::Notice(words) => self
                    .notices
                    .show(game.pack.say(&words, self.language).into()),
                Effect::Open(screen) => request = Some(Request::Open(screen)),
                Effect::Leave => request = Some(Request::Leave),
            }
        }
        Ok(request)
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
