//! A menu, a level choice and a help screen around a game.
//!
//! Implement [`Play`] for one level under way, and export [`Shell`] of it. The shell keeps the
//! stack of [pages](Page) with their fades, the [list of levels](Levels), Continue and Restart.
//!
//! ```
//! use igroteka_sdk::level::Document;
//! use igroteka_sdk::prelude::*;
//! use igroteka_sdk::shell::{Go, Listed, Lobby, Play, Shell, Tag};
//! use igroteka_sdk::LevelFile;
//!
//! #[derive(Deserialize)]
//! struct Level {
//!     clicks: u32,
//! }
//!
//! #[derive(Serialize, Deserialize)]
//! struct Clicker {
//!     level: Tag,
//!     left: u32,
//! }
//!
//! impl Play for Clicker {
//!     const INFO: Info = Info::new("clicker", "Clicker");
//!     type Level = Level;
//!     type Common = ();
//!
//!     fn read_level(file: &LevelFile) -> Result<Level, Words> {
//!         Ok(Document::parse(file)?.root().read()?)
//!     }
//!
//!     fn start(listed: &Listed<Self>, _: &mut ()) -> Result<Self, Words> {
//!         Ok(Self { level: listed.tag(), left: listed.level()?.clicks })
//!     }
//!
//!     fn restart(&self, lobby: &mut Lobby<Self>) -> Result<Self, Words> {
//!         lobby.start(lobby.levels.position(&self.level)?)
//!     }
//!
//!     fn tick(&mut self, _: &mut Lobby<Self>, input: &Input, _: &mut Effects) -> Option<Go<Self>> {
//!         self.left = self.left.saturating_sub(input.clicked(Button::Left).is_some().into());
//!         (self.left == 0).then_some(Go::Open(&["levels"]))
//!     }
//!
//!     fn draw(&self, canvas: &mut Canvas) {
//!         canvas.text(self.left.to_string(), SCREEN.centre()).size(120.0);
//!     }
//!
//!     fn summary(&self) -> Option<Words> {
//!         (self.left > 0).then(|| self.level.title())
//!     }
//! }
//!
//! export_game!(Shell<Clicker>);
//! # fn main() {}
//! ```

mod game;
mod levels;
mod lobby;
mod page;
mod play;
pub mod standard;

pub use levels::{Levels, Listed, Tag};
pub use lobby::{Common, Lobby};
pub use page::{Go, Page};
pub use play::Play;
use serde::{Deserialize, Serialize};

use crate::ease::Entrance;
use crate::ui::{Pager, Widget};
use crate::{Effects, HostScreen, Input, Key, Words};

const CONTINUE: &str = "continue";

/// The [`Game`](crate::Game) around a [`Play`].
///
/// It answers these buttons on any screen that does not answer them itself:
///
/// | Id | What it does |
/// | --- | --- |
/// | a page's name, or one of [`Play::LINKS`] | opens that page |
/// | `back` | closes the page, as Esc and Backspace do |
/// | `continue` | returns to the play that waits, or else loads the last unfinished run |
/// | `saves`, `players` | opens that screen of the host's |
/// | `leave`, `leave-game` | returns to the launcher |
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Shell<P: Play> {
    /// What every play starts from.
    pub lobby: Lobby<P>,
    /// The level under way. It waits here while a page is open.
    play: Option<P>,
    /// The stack of open pages, with the one on show last. It is empty only while the play is on
    /// show.
    pages: Vec<Visit>,
    entrance: Entrance,
    /// Whether no play waits and the host has an unfinished run to load.
    #[serde(default)]
    has_saved_run: bool,
}

/// A page that is open.
#[derive(Serialize, Deserialize)]
struct Visit {
    name: String,
    #[serde(default)]
    pager: Pager,
}

impl<P: Play> Shell<P> {
    /// The play that is on show, or that waits behind a page.
    pub fn play(&self) -> Option<&P> {
        self.play.as_ref()
    }

    /// The items for a [`Widget::menu`]: `continue` if there is anything to continue, then these.
    pub fn menu_items<'a>(&self, others: &[(&'a str, Key)]) -> Vec<(&'a str, Key)> {
        let can_continue = self.play.is_some() || self.has_saved_run;
        let first = can_continue.then_some((CONTINUE, Key::C));
        first.into_iter().chain(others.iter().copied()).collect()
    }

    /// Which part of a long list the open page shows. It starts again at each visit.
    pub fn pager(&self) -> Pager {
        self.pages.last().map_or(Pager::default(), |it| it.pager)
    }

    /// Changes the open page's [`pager`](Self::pager).
    pub fn change_pager(&mut self, change: impl FnOnce(&mut Pager)) {
        if let Some(visit) = self.pages.last_mut() {
            change(&mut visit.pager);
        }
    }

    fn page_named(name: &str) -> Option<&'static dyn Page<P>> {
        P::PAGES.iter().copied().find(|page| page.name() == name)
    }

    /// The name of the first page, which is the main menu.
    fn menu() -> &'static str {
        P::PAGES.first().map_or("", |page| page.name())
    }

    fn shown(&self) -> Shown<'_, P> {
        match (self.pages.last(), &self.play) {
            (None, Some(play)) => Shown::Play(play),
            (top, _) => {
                let page = top.and_then(|visit| Self::page_named(&visit.name));
                Shown::Page(page.unwrap_or(P::PAGES[0]))
            }
        }
    }

    fn can_go_back(&self) -> bool {
        self.pages.last().is_some_and(|it| it.name != Self::menu())
    }

    fn answer_usual_buttons(&mut self, input: &Input, effects: &mut Effects) {
        if self.can_go_back() && (input.key(Key::ESCAPE) || input.key(Key::BACKSPACE)) {
            effects.sound("click");
            return self.go(Go::Back, effects);
        }
        let Some(id) = input.pressed() else {
            return;
        };
        let link = P::LINKS.iter().find(|(button, _)| *button == id);
        if let Some(page) = Self::page_named(link.map_or(id, |(_, page)| page)) {
            self.open(page.name());
            return self.arrive(effects);
        }
        match id {
            Widget::BACK => self.go(Go::Back, effects),
            CONTINUE if self.play.is_some() => {
                self.pages.clear();
                self.arrive(effects);
            }
            CONTINUE => effects.continue_saved_run(),
            "saves" => effects.open(HostScreen::Saves),
            "players" => effects.open(HostScreen::Players),
            "leave" | "leave-game" => effects.leave(),
            _ => {}
        }
    }

    fn go(&mut self, go: Go<P>, effects: &mut Effects) {
        match go {
            Go::Back => _ = self.pages.pop(),
            Go::Open(names) => names.iter().for_each(|name| self.open(name)),
            Go::Start(Ok(play)) => {
                effects.new_run();
                self.begin(play);
            }
            Go::Advance(Ok(play)) => self.begin(play),
            Go::Start(Err(problem)) | Go::Advance(Err(problem)) => return refuse(problem, effects),
        }
        self.arrive(effects);
    }

    /// Opens a page, or returns to it if it is already in the stack.
    fn open(&mut self, name: &str) {
        match self.pages.iter().position(|visit| visit.name == name) {
            Some(place) => self.pages.truncate(place + 1),
            None => self.pages.push(Visit::to(name)),
        }
    }

    fn begin(&mut self, play: P) {
        self.pages.clear();
        (self.play, self.has_saved_run) = (Some(play), false);
    }

    /// Fades the new screen in. A play that is over is dropped once a page covers it.
    fn arrive(&mut self, effects: &mut Effects) {
        self.entrance = Entrance::default();
        let is_left = !self.pages.is_empty();
        if (self.play.take_if(|it| is_left && it.summary().is_none())).is_some() {
            effects.look_for_saved_run();
        }
        self.lead_back_to_menu();
    }

    /// If there is no play, keeps the menu in the stack, so that going back ends there.
    fn lead_back_to_menu(&mut self) {
        if self.play.is_none() && !self.pages.iter().any(|it| it.name == Self::menu()) {
            self.pages.insert(0, Visit::to(Self::menu()));
        }
    }
}

enum Shown<'a, P: Play> {
    Play(&'a P),
    Page(&'static dyn Page<P>),
}

impl Visit {
    fn to(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            pager: Pager::default(),
        }
    }
}

fn refuse(problem: Words, effects: &mut Effects) {
    effects.sound("refuse");
    effects.notice(problem);
}
