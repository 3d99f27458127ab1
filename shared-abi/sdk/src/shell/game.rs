//! Implements [`Game`] for the shell: each call goes to the play or to the page on show.

use glam::Vec2;
use serde_json::Value as Json;

use super::{Common, Go, Lobby, Play, Shell, Shown};
use crate::ease::Entrance;
use crate::state::Tree;
use crate::ui::{Feel, Widget};
use crate::{
    Canvas, Effects, Game, Info, Input, Pausing, Profile, Restart, Result, SCREEN, Setup,
    Soundscape, Words,
};

impl<P: Play> Game for Shell<P> {
    const INFO: Info = P::INFO;

    fn new(setup: &Setup) -> Result<Self> {
        const { assert!(!P::PAGES.is_empty(), "a shell needs a menu") };
        let (lobby, play) = Lobby::open(setup)?;
        let mut shell = Self {
            lobby,
            play,
            pages: Vec::new(),
            entrance: Entrance::default(),
            has_saved_run: false,
        };
        shell.lead_back_to_menu();
        Ok(shell)
    }

    fn resume(&mut self, setup: &Setup) -> Result<()> {
        self.lobby.resume(setup)?;
        (self.pages).retain(|visit| Self::page_named(&visit.name).is_some());
        self.lead_back_to_menu();
        self.play.as_mut().map_or(Ok(()), |play| play.resume(setup))
    }

    fn tick(&mut self, input: &Input, effects: &mut Effects) {
        self.entrance.tick();
        if let Some(file) = input.stored_level() {
            self.lobby.add_stored(file);
        }
        if self.play.is_none() {
            self.lobby.common.idle();
        }
        let go = match (self.shown(), &self.play) {
            (_, Some(play)) if input.pressed() == Some(Restart::PRESSED) => {
                Some(Go::Start(play.restart(&mut self.lobby)))
            }
            (Shown::Page(page), _) => page.tick(self, input, effects),
            (Shown::Play(_), _) => {
                (self.play.as_mut()).and_then(|play| play.tick(&mut self.lobby, input, effects))
            }
        };
        match go {
            Some(go) => self.go(go, effects),
            None => self.answer_usual_buttons(input, effects),
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let presence = self.entrance.presence();
        match self.shown() {
            Shown::Play(play) => {
                play.draw(canvas);
                // Fading out a cover is cheaper than fading in a group around the whole play.
                let veil = canvas.rect(SCREEN).fill(P::INFO.theme.panel);
                veil.opacity(1.0 - presence);
            }
            Shown::Page(page) => {
                P::draw_backdrop(self, canvas);
                canvas.group(Vec2::ZERO, presence, |canvas| page.draw(self, canvas));
            }
        }
    }

    fn soundscape(&self, sounds: &mut Soundscape) {
        match (self.shown(), P::MENU_MUSIC) {
            (Shown::Play(play), _) => play.soundscape(sounds),
            (Shown::Page(_), Some(theme)) => sounds.music(theme),
            (Shown::Page(_), None) => {}
        }
    }

    fn widgets(&self, profile: &Profile) -> Vec<Widget> {
        match self.shown() {
            Shown::Play(play) => play.widgets(&self.lobby),
            Shown::Page(page) => page.widgets(self, profile),
        }
    }

    fn pause_widgets(&self) -> Vec<Widget> {
        P::pause_widgets()
    }

    fn draw_widget(&self, canvas: &mut Canvas, widget: &Widget, feel: Feel) {
        // The fade-in stands still during a pause, so the pause menu's buttons are not faded.
        if P::pause_widgets().iter().any(|it| it.id == widget.id) {
            return P::draw_button(canvas, widget, feel);
        }
        let presence = self.entrance.presence();
        canvas.group(Vec2::ZERO, presence, |canvas| match self.shown() {
            Shown::Play(play) => play.draw_widget(canvas, widget, feel),
            Shown::Page(page) => page.draw_widget(self, canvas, widget, feel),
        });
    }

    fn pausing(&self) -> Pausing {
        let restart = match self.play {
            Some(_) => Restart::ByGame,
            None => Restart::NothingBegun,
        };
        let (has_button, takes_escape) = match self.shown() {
            Shown::Play(play) => (true, play.takes_escape()),
            Shown::Page(_) => (false, self.can_go_back()),
        };
        Pausing {
            has_button,
            takes_escape,
            restart,
        }
    }

    fn note_saved_run(&mut self, exists: bool) {
        self.has_saved_run = exists && self.play.is_none();
    }

    fn draw_thumbnail(&self, canvas: &mut Canvas) {
        if let Some(play) = &self.play {
            play.draw_thumbnail(canvas);
        }
    }

    fn summary(&self) -> Option<Words> {
        self.play.as_ref()?.summary()
    }

    fn report(&self, profile: &Profile) -> Json {
        match self.shown() {
            Shown::Play(play) => play.report(profile),
            Shown::Page(page) => page.report(self, profile),
        }
    }

    fn needs(&self) -> Vec<String> {
        self.play.as_ref().map_or(Vec::new(), P::needs)
    }

    fn upgrade(version: u32, state: &mut Tree) -> Result<()> {
        P::upgrade(version, state)
    }
}
