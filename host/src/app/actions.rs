//! Carrying out what a screen asks for.

use igroteka_sdk::HostScreen;

use super::writes::Deferred;
use super::{App, Switch};
use crate::Result;
use crate::screens::{self, Action, ErrorScreen, SaveAction, Screen};

impl App {
    /// Carries out an action. A failure is shown to the player, over whatever screen is open.
    pub(super) fn act(&mut self, action: Action) {
        self.end_rewind();
        match self.reads_saves(&action) {
            true => self.after_writes(Deferred::Action(action)),
            false => self.act_now(action),
        }
    }

    pub(super) fn act_now(&mut self, action: Action) {
        if let Err(problem) = self.try_to(action) {
            self.open(ErrorScreen::new(problem));
        }
    }

    fn try_to(&mut self, action: Action) -> Result<()> {
        match action {
            Action::Open(screen) => self.open_boxed(screen),
            Action::OpenHostScreen(screen) => {
                if screen == HostScreen::Players {
                    self.services.roster.reload();
                }
                let screen = screens::build(screen, &self.view())?;
                screen.into_iter().for_each(|it| self.open_boxed(it));
            }
            Action::Back => {
                self.refused_switch = None;
                self.stack.pop(&self.services.view());
            }
            Action::CloseThen(action) => {
                self.stack.pop(&self.services.view());
                self.act(*action);
            }
            Action::InTurn(actions) => actions.into_iter().for_each(|it| self.act(it)),
            Action::Resume => self.stack.clear(&self.services.view()),
            Action::PressInGame(id) => self.press_in_game(id),
            Action::Start(game) => {
                let session = self.services.build_new(&game, None)?;
                self.switch(Switch::ToSession(Box::new(session)));
            }
            Action::Restart => {
                let level = self.services.play.running()?.first_level().cloned();
                let session = self
                    .services
                    .build_new(&self.services.running_game()?, level)?;
                self.switch(Switch::ToSession(Box::new(session)));
            }
            Action::Replays(action) => self.act_on_replays(action)?,
            Action::Files(action) => self.act_on_files(action)?,
            Action::Level(action) => self.act_on_level(action),
            Action::Trust(hash) => self.trust(hash)?,
            Action::Leave => self.switch(Switch::ToLauncher),
            Action::Quit => self.switch(Switch::Quit),
            Action::LeaveUnsaved => self.switch_unsaved(),
            Action::GoBackBeforeCrash => {
                self.services.play.go_back_before_crash()?;
                self.stack.clear(&self.services.view());
                self.begin_countdown();
            }
            Action::Change(setting) => self.services.preferences.set(setting),
            Action::Saves(action) => self.act_on_saves(action)?,
            Action::Players(action) => self.act_on_players(action)?,
            Action::Rescue(action) => self.act_on_rescue(action)?,
        }
        Ok(())
    }

    pub(super) fn open(&mut self, screen: impl Screen + 'static) {
        self.open_boxed(Box::new(screen));
    }

    fn open_boxed(&mut self, screen: Box<dyn Screen>) {
        self.end_rewind();
        self.services.play.note_missed_input();
        self.stack.push(screen);
    }

    pub(super) fn refresh_screens(&mut self) {
        self.stack.refresh(&self.services.view());
    }

    /// Whether the action reads saves, and so must wait until every queued save has been written.
    fn reads_saves(&self, action: &Action) -> bool {
        match action {
            Action::Saves(SaveAction::Save(_)) => false,
            Action::Saves(SaveAction::QuickSave) => !self
                .view()
                .session
                .is_some_and(|it| it.instance().is_under_way()),
            Action::Saves(_)
            | Action::Players(_)
            | Action::Replays(_)
            | Action::Files(_)
            | Action::OpenHostScreen(HostScreen::Saves) => true,
            _ => false,
        }
    }
}
