//! The host as a state machine: sends each tick's input to the game or to the screen over it.

mod host;
mod input_queue;
mod notices;
mod play;
mod recording;
mod reload;
mod rescue;
mod rewind;
mod roster;
mod saving;
mod stack;
mod wreck;

pub use host::{Cue, Host, Options};
use igroteka_sdk::wire::Event;
use igroteka_sdk::{HostScreen, Key, SCREEN, Words, tr};
use input_queue::InputQueue;
use rewind::Rewind;
use stack::Stack;
pub use wreck::CrashReport;

use crate::Result;
use crate::plugins::GameInstance;
use crate::render::{Frame, font_has};
use crate::screens::{self, ErrorScreen, Go, Launcher, Pause, Replay};
use crate::session::Session;
use crate::storage::Slot;

/// The screen's name while none of the host's is open.
const GAME: &str = "game";

/// No game is told that these went down.
pub const HOST_KEYS: [Key; 5] = [Key::ESCAPE, Key::F5, Rewind::KEY, Key::F9, Key::F11];

pub struct App {
    pub host: Host,
    stack: Stack,
    input: InputQueue,
    /// The rewind key is down, and the game takes no input.
    rewind: Option<Rewind>,
    closing: Closing,
}

#[derive(Clone, Copy, PartialEq)]
enum Closing {
    No,
    /// The player closed the window, and is being told that the autosave failed.
    Held,
    Done,
}

impl App {
    /// Starts in the host's running game if it has one, and else on the launcher.
    pub fn new(host: Host) -> Self {
        let mut app = Self {
            host,
            stack: Stack::default(),
            input: InputQueue::default(),
            rewind: None,
            closing: Closing::No,
        };
        if app.host.session.is_none() {
            app.go(Go::Launcher);
            app.stack.arrive();
        }
        app
    }

    /// Queues input for the ticks to come.
    pub fn send(&mut self, mut event: Event) {
        if let Event::Text(text) = &mut event
            && !text.chars().all(font_has)
        {
            text.retain(font_has);
            self.host.notices.show(tr("not-in-font"));
        }
        self.input.push(event);
    }

    pub fn tick(&mut self) {
        let events = self.input.next_tick();
        self.stack.watch(&events);
        self.host.notices.age();
        let pressed = |key| events.contains(&Event::KeyDown(key));
        if pressed(Key::F11) {
            self.host
                .change_settings(|settings| settings.full_screen ^= true);
        }
        if self.rewind.is_some() {
            return self.tick_rewind(&events);
        }
        if self.host.hot_reload() {
            self.stack.refresh(&self.host);
        }
        if self.is_playing() || self.screen_name() == Pause::NAME {
            if pressed(Key::F5) {
                self.attempt(|host| host.quick_save().map(|()| Go::Stay));
            } else if pressed(Key::F9) {
                self.attempt(|host| screens::load(host, Slot::Quick));
            }
        }
        if !self.is_playing() {
            let outcome = self.stack.tick(&events, &mut self.host);
            self.attempt(|_| outcome);
        } else if pressed(Key::ESCAPE) {
            self.pause();
        } else if pressed(Rewind::KEY) {
            self.rewind = Some(Rewind::default());
        } else {
            self.tick_game(events);
        }
    }

    fn tick_game(&mut self, mut events: Vec<Event>) {
        events.retain(|event| !matches!(event, Event::KeyDown(key) if HOST_KEYS.contains(key)));
        match self.host.tick_game(events) {
            Ok(None) => {}
            Ok(Some(play::Request::Leave)) => self.attempt(|host| Ok(screens::leave(host))),
            Ok(Some(play::Request::Open(screen))) => {
                self.attempt(|host| screens::open(screen, host))
            }
            Err(problem) => self.crash(problem),
        }
    }

    fn pause(&mut self) {
        self.host.cue("click");
        self.attempt(|host| screens::open(HostScreen::Pause, host));
    }

    pub fn lose_focus(&mut self) {
        self.input.clear();
        self.input.push(Event::LetGo);
        if self.is_playing() {
            self.pause();
        }
    }

    /// The player closed the window. If the autosave fails, they must close it again.
    pub fn close(&mut self) {
        self.end_rewind();
        match self.host.autosave() {
            Err(problem) if self.closing == Closing::No => {
                self.closing = Closing::Held;
                self.go(ErrorScreen::unsaved(problem, || Go::Quit).open());
            }
            _ => self.closing = Closing::Done,
        }
    }

    /// Does something that may fail, and shows the failure if it does.
    fn attempt(&mut self, action: impl FnOnce(&mut Host) -> Result<Go>) {
        let outcome = action(&mut self.host);
        self.go(outcome.unwrap_or_else(|problem| ErrorScreen::new(problem).open()));
    }

    /// The game panicked. Its present state is not to be trusted, and is dropped unsaved.
    fn crash(&mut self, problem: Words) {
        self.host.log(&problem);
        self.rewind = None;
        let wreck = self.host.wreck();
        self.go(Go::Launcher);
        self.go(ErrorScreen::crash(problem, wreck).open());
    }

    /// The process is about to end in good order. Fails if a recording that was asked for is not whole.
    pub fn finish(mut self) -> Result<()> {
        self.host.leave_game();
        Ok(self.host.recorder.finish()?)
    }

    pub fn go(&mut self, go: Go) {
        if !matches!(go, Go::Stay) {
            self.end_rewind();
        }
        match go {
            Go::Stay => {}
            Go::Open(screen) => {
                self.host.session.iter_mut().for_each(Session::let_go);
                self.stack.push(screen);
            }
            Go::Back => {
                self.stack.pop(&self.host);
                self.resume_closing();
            }
            Go::Game => self.stack.clear(&self.host),
            Go::Press(id) => {
                self.stack.clear(&self.host);
                self.tick_game(vec![Event::Pressed(id)]);
            }
            Go::Launcher => {
                self.host.leave_game();
                self.stack.replace(Box::new(Launcher::new(&mut self.host)));
            }
            Go::Quit => self.closing = Closing::Done,
        }
    }

    /// The player went back from the failed autosave, so the next close tries it again.
    fn resume_closing(&mut self) {
        if self.closing == Closing::Held {
            self.closing = Closing::No;
        }
    }

    pub fn frame(&mut self) -> Frame {
        self.follow_rewind();
        self.compose().unwrap_or_else(|problem| {
            self.crash(problem);
            self.frame()
        })
    }

    /// Only a game's drawing can fail.
    fn compose(&self) -> Result<Frame> {
        let mut frame = Frame::new(self.host.language);
        if let Some(session) = &self.host.session {
            let instance = session.instance();
            let picture = match self.is_playing() && self.rewind.is_none() {
                true => instance.draw(),
                false => instance.draw_without_widgets(),
            };
            frame.add(instance.pack(), picture?);
            if let Some(rewind) = &self.rewind {
                frame.draw(&self.host.pack, |canvas| {
                    rewind.draw(session.depth(), canvas)
                });
            }
        }
        self.stack.draw(&self.host, &mut frame)?;
        // In the header of the host's screens, and under the strip where a game's controls are.
        let top = SCREEN.at_top(match self.screen_name() {
            Launcher::NAME => 42.0,
            GAME | Replay::NAME => 100.0,
            _ => 68.0,
        });
        frame.draw(&self.host.pack, |canvas| {
            self.host.notices.draw(top, canvas)
        });
        Ok(frame)
    }

    pub fn is_playing(&self) -> bool {
        self.stack.is_empty()
    }

    pub fn has_quit(&self) -> bool {
        self.closing == Closing::Done
    }

    /// The screen's name for scripts.
    pub fn screen_name(&self) -> &'static str {
        self.stack.name().unwrap_or(GAME)
    }

    /// The game that is being played or watched.
    pub fn instance(&self) -> Option<&GameInstance> {
        self.host.running().ok().or_else(|| self.stack.instance())
    }

    /// What the error screen says, if it is open.
    pub fn message(&self) -> Option<&Words> {
        self.stack.message()
    }
}
