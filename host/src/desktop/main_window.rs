//! The main loop's window, which stays responsive while the app waits for a slow game.

use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use igroteka_sdk::wire::Event;

use crate::Result;
use crate::assets::Pack;
use crate::gamepad::{PadButton, PadEvent};
use crate::language::Language;
use crate::platform::{Display, Window, WindowEvent};
use crate::render::Frame;
use crate::screens::Stall;
use crate::worker::{Verdict, Wait};

/// After a wait of this length, the player is offered to stop the game.
const STALL_AFTER: Duration = Duration::from_secs(2);

pub struct MainWindow {
    pub window: Window,
    pack: Arc<Pack>,
    /// The app's last frame.
    frame: Rc<Frame>,
    /// The frame on screen. `None` if the window must be redrawn.
    shown: Option<Rc<Frame>>,
    /// Events that arrived during a wait, and have not yet reached the app.
    held_back: Vec<WindowEvent>,
    stall: Option<Stall>,
}

impl MainWindow {
    pub fn new(window: Window, pack: &Arc<Pack>, language: Language) -> Self {
        Self {
            window,
            pack: Arc::clone(pack),
            frame: Rc::new(Frame::new(language)),
            shown: None,
            held_back: Vec::new(),
            stall: None,
        }
    }

    pub fn is_blank(&self) -> bool {
        self.shown.is_none()
    }

    /// The pending events. If there are none, this waits up to `timeout` for one.
    pub fn events(&mut self, timeout: Duration) -> Vec<WindowEvent> {
        self.stall = None;
        let mut events = std::mem::take(&mut self.held_back);
        events.extend(self.poll(if events.is_empty() {
            timeout
        } else {
            Duration::ZERO
        }));
        events
    }

    /// Returns whether the picture has changed.
    pub fn show(&mut self, frame: Frame) -> Result<bool> {
        self.frame = Rc::new(frame);
        self.present(Rc::clone(&self.frame))
    }

    /// Called many times a second while a game has not answered.
    pub fn attend(&mut self, wait: Wait) -> Verdict {
        if wait.length >= STALL_AFTER && self.stall.is_none() {
            self.stall = Some(Stall::default());
            // The game will not see the release of whatever is held.
            self.held_back.push(WindowEvent::Input(Event::LetGo));
        }
        let mut is_stopped = false;
        for event in self.poll(Duration::ZERO) {
            match (event, &mut self.stall) {
                (WindowEvent::Input(event), Some(stall)) => is_stopped |= stall.tick(&[event]),
                (WindowEvent::Pad(PadEvent::Down(PadButton::A)), Some(_)) => is_stopped = true,
                (event, _) => self.held_back.push(event),
            }
        }
        is_stopped |= wait.length >= STALL_AFTER && self.held_back.contains(&WindowEvent::Closed);
        let mut stall = self.stall.take().filter(|_| !is_stopped);
        stall.iter_mut().for_each(|it| _ = it.tick(&[]));
        let mut frame = Rc::clone(&self.frame);
        if let Some(stall) = &stall {
            Rc::make_mut(&mut frame).draw(&self.pack, |canvas| {
                stall.draw(canvas, wait.title, wait.length.as_secs())
            });
        }
        self.stall = stall;
        // The main loop meets any failure again when it next shows a frame, and reports it then.
        let _ = self.present(frame);
        if is_stopped {
            Verdict::Stop
        } else {
            Verdict::GoOn
        }
    }

    fn poll(&mut self, timeout: Duration) -> Vec<WindowEvent> {
        let events = self.window.events(timeout);
        if events.contains(&WindowEvent::Exposed) {
            self.shown = None;
        }
        events
    }

    fn present(&mut self, frame: Rc<Frame>) -> Result<bool> {
        let is_new = self.shown.as_ref() != Some(&frame);
        if is_new {
            self.window.show(&frame)?;
            self.shown = Some(frame);
        }
        Ok(is_new)
    }
}
