//! The only code that touches SDL: the window, its renderer, audio and input.

mod audio;
mod events;
mod painter;
mod textures;
mod window;

pub use events::{WindowEvent, key_named};
use igroteka_sdk::{SCREEN, Words, tr};
use painter::Painter;
use resvg::tiny_skia::Pixmap;
use sdl2::pixels::PixelFormatEnum;
use sdl2::surface::Surface;
pub use window::{Pacing, Window};

use crate::Result;
use crate::render::Frame;

/// Somewhere to show frames.
pub trait Display {
    fn show(&mut self, frame: &Frame) -> Result<()>;

    /// Shows a frame, and returns its pixels.
    fn capture(&mut self, frame: &Frame) -> Result<Pixmap>;
}

/// The window's renderer, drawing into memory. It needs no display.
pub struct Offscreen(Painter<Surface<'static>>);

impl Offscreen {
    pub fn new() -> Result<Self> {
        let (width, height) = (SCREEN.width as u32, SCREEN.height as u32);
        let surface = Surface::new(width, height, PixelFormatEnum::RGB888).map_err(sdl_error)?;
        let canvas = surface.into_canvas().map_err(sdl_error)?;
        Ok(Self(Painter::new(canvas.texture_creator(), canvas)))
    }
}

impl Display for Offscreen {
    fn show(&mut self, frame: &Frame) -> Result<()> {
        self.0.show(frame)
    }

    fn capture(&mut self, frame: &Frame) -> Result<Pixmap> {
        self.0.capture(frame)
    }
}

fn sdl_error(error: impl ToString) -> Words {
    tr("sdl-failed").with("cause", error.to_string())
}
