//! Ticking the running game, and carrying out its effects.

use std::path::PathBuf;
use std::sync::Arc;

use igroteka_sdk::wire::{Effect, Event};
use igroteka_sdk::{Words, about, tr};

use super::{App, Switch};
use crate::replay::Installed;
use crate::screens::{Action, ErrorScreen, ReplayAction, SaveAction};
use crate::{Result, exports, keys};

impl App {
    pub(super) fn tick_game(&mut self, mut events: Vec<Event>, most_ticks: u32) {
        let Some(instance) = self.services.play.session().map(|it| it.instance()) else {
            return self.commit(Switch::ToLauncher);
        };
        let (game, pack) = (instance.game().id, Arc::clone(instance.pack()));
        events.retain(|event| !matches!(event, Event::KeyDown(key) if keys::OF_HOST.contains(key)));
        let played = match self.services.play.tick(events, most_ticks.into()) {
            Ok(played) => played,
            Err(problem) => return self.crash(problem),
        };
        for _ in 1..played.ticks {
            self.age();
            self.stack.observe(&[]);
            self.watch_libraries();
        }
        self.feedback.sounds_from(&pack, &played.effects);
        self.level_throttle.note_ticks(played.ticks);
        let (mut request, mut level) = (None, None);
        for effect in played.effects {
            match effect {
                Effect::Notice(words) | Effect::Blame { words, .. } => {
                    self.feedback.notice_from(&pack, words)
                }
                Effect::Export { name, content } => self.export(game, &name, &content),
                Effect::StoreLevel { name, text } => level = level.or(Some((name, text))),
                Effect::Open(screen) => request = Some(Action::OpenHostScreen(screen)),
                Effect::ContinueSavedRun => request = Some(SaveAction::ContinueOtherRun.into()),
                Effect::WatchRecord { board } => {
                    self.services.play.keep_record_replays();
                    request = Some(ReplayAction::WatchRecord(board).into());
                }
                Effect::Leave => request = Some(Action::Leave),
                _ => {}
            }
        }
        match level {
            Some((title, text)) => self.store_level(title, text, request),
            None => request.into_iter().for_each(|action| self.act(action)),
        }
    }

    /// Whether Esc goes to the game instead of pausing it. During the countdown, Esc always pauses.
    pub(super) fn game_takes_escape(&self) -> bool {
        let facts = self
            .services
            .play
            .session()
            .map(|it| it.instance().pause_facts());
        // A game that fails here fails again when the pause menu asks, and is reported then.
        self.hold.is_none() && facts.is_some_and(|it| it.is_ok_and(|it| it.takes_escape))
    }

    pub(super) fn press_in_game(&mut self, id: String) {
        self.hold = None;
        self.stack.clear(&self.services.view());
        self.tick_game(vec![Event::Pressed(id)], 1);
    }

    fn export(&mut self, game: &str, name: &str, content: &[u8]) {
        if let Err(problem) = self.export_allowance.spend(content) {
            return self.feedback.warn_once(about(game, problem));
        }
        self.tell_of_export(exports::write(
            &self.services.home.exports(game),
            name,
            content,
        ));
    }

    pub(super) fn tell_of_export(&mut self, written: Result<PathBuf>) {
        match written {
            Ok(path) => {
                (self.feedback).notice(tr("exported").with("path", path.display().to_string()));
                self.feedback.sound("done");
            }
            Err(problem) => self.feedback.warn(problem),
        }
    }

    /// The game panicked or crashed. Its present state cannot be trusted, and is dropped unsaved.
    pub(super) fn crash(&mut self, problem: Words) {
        self.feedback.log(problem.clone());
        // Whatever was waiting for the disk was meant for the game that has now ended.
        self.waiting = None;
        let services = &mut self.services;
        let report = services.play.crash(Installed {
            home: &services.home,
            catalog: &services.catalog,
            language: services.preferences.language(),
        });
        self.commit(Switch::ToLauncher);
        self.open(ErrorScreen::crash(problem, report));
        self.report_warnings();
    }
}
