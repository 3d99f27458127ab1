//! Putting a frame together: the game, the marks over it, the screens and the notices.

use igroteka_sdk::SCREEN;

use super::{App, GAME, Hold};
use crate::render::Frame;
use crate::screens::{Launcher, Replay, View, overlays};
use crate::session::Session;
use crate::{Result, keys};

impl App {
    pub fn frame(&mut self) -> Frame {
        match self.compose() {
            Ok(frame) => {
                self.devices.focus = frame.focus().cloned();
                frame
            }
            Err(problem) => {
                self.crash(problem);
                self.frame()
            }
        }
    }

    /// Fails only if the game panics as it draws.
    fn compose(&self) -> Result<Frame> {
        let view = self.view();
        let mut frame = Frame::new(view.language);
        if let Some(session) = view.session {
            self.draw_game(session, &view, &mut frame)?;
        }
        self.stack.draw(&view, &mut frame)?;
        // Notices go in the launcher's header, and below the top bar in a game or a replay.
        let top = SCREEN.at_top(match self.screen_name() {
            Launcher::NAME => 42.0,
            GAME | Replay::NAME => 100.0,
            _ => 68.0,
        });
        frame.draw(view.pack, |canvas| {
            overlays::draw_notices(canvas, &self.feedback, view.language, top);
            if let Some(at) = self.devices.gamepad.pointer() {
                canvas.sprite("pointer", at);
            }
        });
        self.name_keys(&mut frame);
        Ok(frame)
    }

    fn draw_game(&self, session: &Session, view: &View, frame: &mut Frame) -> Result<()> {
        let instance = session.instance();
        let past = match &self.hold {
            Some(Hold::Rewind(rewind)) => rewind.picture(),
            _ => None,
        };
        let picture = match past {
            Some(picture) => picture.clone(),
            None if self.is_playing() && self.hold.is_none() => instance.draw()?,
            None => instance.draw_without_widgets()?,
        };
        frame.add(instance.pack(), picture);
        let moved = view.settings.keys_of(instance.game().id);
        if !moved.is_empty() {
            let name = |meaning| moved.key_for(meaning).words();
            frame.words_mut().for_each(|it| keys::rename(it, &name));
        }
        frame.draw(view.pack, |canvas| {
            match &self.hold {
                Some(Hold::Rewind(rewind)) => rewind.draw(canvas),
                Some(Hold::Countdown(countdown)) if self.is_playing() => countdown.draw(canvas),
                _ => {}
            }
            if (session.run().rewound || past.is_some()) && instance.is_under_way() {
                overlays::draw_record_mark(
                    canvas,
                    self.stack.pointer().filter(|_| self.is_playing()),
                );
            }
        });
        Ok(())
    }
}
