//! The only code that touches SDL: the window, its renderer, audio and input.

mod audio;
mod card;
mod coverage;
mod events;
mod images;
mod keyboard;
mod pads;
mod painter;
mod placing;
mod screen;
mod screen_saver;
mod software;
mod target;
mod window;

pub use events::{WindowEvent, key_named};
use igroteka_sdk::{SCREEN, Words, tr};
pub use pads::pad_button_named;
use painter::Painter;
use resvg::tiny_skia::Pixmap;
use sdl2::pixels::PixelFormatEnum;
use sdl2::surface::Surface;
use software::{Image, Sheet};
pub use window::{Pacing, Window};

use crate::Result;
use crate::render::Frame;

/// Somewhere to show frames.
pub trait Display {
    fn show(&mut self, frame: &Frame) -> Result<()>;

    /// Shows a frame, and returns its pixels.
    fn capture(&mut self, frame: &Frame) -> Result<Pixmap>;
}

/// A picture in memory. It needs no display.
pub struct Offscreen {
    painter: Painter<Image>,
    surface: Surface<'static>,
}

impl Offscreen {
    pub fn new() -> Result<Self> {
        let (width, height) = (SCREEN.width as u32, SCREEN.height as u32);
        Ok(Self {
            painter: Painter::default(),
            surface: Surface::new(width, height, PixelFormatEnum::RGB888).map_err(sdl_error)?,
        })
    }

    fn paint(&mut self, frame: &Frame) -> Result<Sheet<'_>> {
        let mut sheet = Sheet::of(&mut self.surface).map_err(sdl_error)?;
        self.painter.paint(frame, &mut sheet).map_err(sdl_error)?;
        Ok(sheet)
    }
}

impl Display for Offscreen {
    fn show(&mut self, frame: &Frame) -> Result<()> {
        self.paint(frame).map(drop)
    }

    fn capture(&mut self, frame: &Frame) -> Result<Pixmap> {
        self.paint(frame)?.to_pixmap().ok_or_else(no_pixels)
    }
}

/// In a box of the system's own, which needs no window.
pub fn show_error(text: &str) {
    use sdl2::messagebox::{MessageBoxFlag, show_simple_message_box};
    // There is nowhere else to tell of its failure.
    let _ = show_simple_message_box(MessageBoxFlag::ERROR, "Igroteka", text, None);
}

/// Runs a test with SDL and no sound card. SDL keeps to the first thread that uses it.
#[cfg(test)]
fn with_sdl(test: fn(&sdl2::Sdl)) {
    use std::sync::{LazyLock, mpsc};
    type Request = (fn(&sdl2::Sdl), mpsc::Sender<bool>);
    static THREAD: LazyLock<mpsc::Sender<Request>> = LazyLock::new(|| {
        let (sender, requests) = mpsc::channel::<Request>();
        crate::background::spawn("sdl", move || {
            sdl2::hint::set_with_priority("SDL_AUDIODRIVER", "dummy", &sdl2::hint::Hint::Override);
            for (test, verdict) in requests {
                let outcome = std::panic::catch_unwind(|| test(&sdl2::init().unwrap()));
                verdict.send(outcome.is_ok()).unwrap();
            }
        });
        sender
    });
    let (verdict, has_passed) = mpsc::channel();
    THREAD.send((test, verdict)).unwrap();
    assert!(has_passed.recv().unwrap());
}

fn no_pixels() -> Words {
    sdl_error("the window has no pixels")
}

fn sdl_error(error: impl ToString) -> Words {
    tr("sdl-failed").with("cause", error.to_string())
}
