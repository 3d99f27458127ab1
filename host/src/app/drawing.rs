//! Putting a frame together: the game, the marks over it, the screens and the notices.

use igroteka_sdk::SCREEN;

use super::{App, GAME, Hold};
use crate::Result;
use crate::render::Frame;
use crate::screens::{Launcher, Replay, View, overlays};
use crate::session::Session;

impl App {
    pub fn frame(&mut self) -> Frame {
        self.catch_up_rewind();
        self.compose().unwrap_or_else(|problem| {
            self.crash(problem);
            self.frame()
        })
    }

    /// Fails only if the game panics as it draws.
    fn compose(&self) -> Result<Frame> {
        let view = self.view();
        let mut frame = Frame::new(view.language);
        if let Some(session) = view.session {
            self.draw_game(session, &view, &mut frame)?;
        }
        self.stack.draw(&view, &mut frame)?;
        // In the header of the host's screens, and under the strip where a game's controls are.
        let top = SCREEN.at_top(match self.screen_name() {
            Launcher::NAME => 42.0,
            GAME | Replay::NAME => 100.0,
            _ => 68.0,
        });
        frame.draw(view.pack, |canvas| {
            overlays::draw_notices(canvas, &self.feedback, view.language, top)
        });
        Ok(frame)
    }

    fn draw_game(&self, session: &Session, view: &View, frame: &mut Frame) -> Result<()> {
        let instance = session.instance();
        let picture = match self.is_playing() && self.hold.is_none() {
            true => instance.draw()?,
            false => instance.draw_without_widgets()?,
        };
        frame.add(instance.pack(), picture);
        frame.draw(view.pack, |canvas| {
            match &self.hold {
                Some(Hold::Rewind(rewind)) => rewind.draw(canvas, session.depth()),
                Some(Hold::Countdown(countdown)) if self.is_playing() => countdown.draw(canvas),
                _ => {}
            }
            if session.run().rewound && session.instance().is_under_way() {
                overlays::draw_record_mark(
                    canvas,
                    self.stack.pointer().filter(|_| self.is_playing()),
                );
            }
        });
        Ok(())
    }
}
