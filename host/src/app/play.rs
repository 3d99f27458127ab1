//! Starting a game, and carrying out what its ticks ask for.

use std::collections::btree_map::Entry;
use std::rc::Rc;

use igroteka_sdk::wire::{Effect, Event, Opening};
use igroteka_sdk::{HostScreen, Profile, Record, tr};

use super::{Cue, Host};
use crate::files::{FileError, about};
use crate::plugins::{Lineup, Plugin};
use crate::session::{Session, fresh_seed};
use crate::{Result, exports};

/// An effect that changes the screen.
pub enum Request {
    Open(HostScreen),
    Leave,
}

impl Host {
    pub fn start(&mut self, plugin: Rc<Plugin>, level: Option<Opening>) -> Result<()> {
        let mut opening = self.surroundings(&plugin);
        opening.push(Opening::Seed(self.seed.unwrap_or_else(fresh_seed)));
        opening.extend(level);
        let session = Session::start(self.lineup(&plugin), &opening);
        self.session = Some(session.map_err(|cause| about(plugin.id, cause))?);
        Ok(())
    }

    /// What a game is told whether it starts afresh or from a save.
    pub(super) fn surroundings(&mut self, game: &Plugin) -> Vec<Opening> {
        let mut opening = vec![Opening::Profile(self.profile(game))];
        for file in self.home.levels(game.id) {
            match file {
                Ok(file) => opening.push(Opening::ExtraLevel(file)),
                Err(error) => self.report(error),
            }
        }
        opening
    }

    pub(super) fn lineup(&self, game: &Rc<Plugin>) -> Lineup {
        self.catalog.lineup(game, self.language)
    }

    fn profile(&mut self, game: &Plugin) -> Profile {
        Profile {
            player: self.player().name.clone(),
            progress: self.read(&self.storage.progress(self.player(), game)),
            records: self.read(&self.storage.records(game)),
        }
    }

    pub(super) fn send_profile(&mut self) {
        if let Some(mut session) = self.session.take() {
            session.tell(Event::Profile(self.profile(&session.lineup.game)));
            self.session = Some(session);
        }
    }

    pub(super) fn tick_game(&mut self, events: Vec<Event>) -> Result<Option<Request>> {
        let Some(session) = &mut self.session else {
            return Ok(Some(Request::Leave));
        };
        let (game, pack) = (
            Rc::clone(&session.lineup.game),
            Rc::clone(&session.lineup.pack),
        );
        let mut request = None;
        for effect in session.tick(events)? {
            match effect {
                Effect::Sound { name, pitch } => {
                    self.cues.push(Cue {
                        pack: Rc::clone(&pack),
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
                    .show_for_game(pack.say(&words, self.language).into()),
                Effect::Export { name, content } => self.export(&game, &name, &content),
                Effect::Autosave => {
                    if let Err(problem) = self.autosave() {
                        self.warn(problem);
                    }
                }
                Effect::Open(screen) => request = Some(Request::Open(screen)),
                Effect::Leave => request = Some(Request::Leave),
            }
        }
        Ok(request)
    }

    fn export(&mut self, game: &Plugin, name: &str, content: &[u8]) {
        match exports::write(&self.home.exports(game.id), name, content) {
            Ok(path) => {
                self.notices
                    .show_for_game(tr("exported").with("path", path.display().to_string()));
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
