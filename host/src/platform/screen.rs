//! A window's picture, painted by the graphics card if there is one.

#![allow(unsafe_code)]

use std::ffi::{CStr, c_char};
use std::path::Path;

use igroteka_sdk::{Vec2, vec2};
use resvg::tiny_skia::Pixmap;
use sdl2::render::{Texture, WindowCanvas};
use sdl2::video::Window;
use sdl2::{EventPump, VideoSubsystem, hint};

use super::card::Card;
use super::painter::Painter;
use super::software::{Image, Sheet};
use super::target::Target;
use super::{Pacing, sdl_error};
use crate::Result;
use crate::render::Frame;

/// What OpenGL's renderers call themselves when the processor does their work, in lower case.
const EMULATORS: [&str; 4] = ["llvmpipe", "softpipe", "swiftshader", "gdi generic"];

pub enum Screen {
    // The textures go before their renderer.
    Card(Painter<Texture<'static>>, Card<Window>),
    Software(Painter<Image>, Window),
}

impl Screen {
    /// `open` makes a window, and is called again if the first one turns out to have no card behind it.
    pub fn open(
        video: &VideoSubsystem,
        pacing: Pacing,
        open: impl Fn() -> Result<Window>,
    ) -> Result<Self> {
        let chosen = hint::get("SDL_RENDER_DRIVER").filter(|it| !it.is_empty());
        let is_x11 = video.current_video_driver() == "x11";
        let may_have_card = chosen.as_ref().map_or_else(
            || !is_x11 || has_card_device(),
            |name| !name.eq_ignore_ascii_case("software"),
        );
        if may_have_card {
            let canvas = open_canvas(open()?, pacing)?;
            if chosen.is_some() || !is_emulated(&canvas, video) {
                return Ok(Self::on_card(canvas));
            }
        }
        if is_x11 {
            hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
        }
        let window = open()?;
        Ok(
            match Sheet::FORMATS.contains(&window.window_pixel_format()) {
                true => Self::Software(Painter::default(), window),
                false => Self::on_card(open_canvas(window, pacing)?),
            },
        )
    }

    fn on_card(canvas: WindowCanvas) -> Self {
        Self::Card(
            Painter::default(),
            Card::new(canvas.texture_creator(), canvas),
        )
    }

    pub fn window(&mut self) -> &mut Window {
        match self {
            Self::Card(_, card) => card.canvas.window_mut(),
            Self::Software(_, window) => window,
        }
    }

    /// In pixels.
    pub fn size(&self, events: &EventPump) -> Vec2 {
        match self {
            Self::Card(_, card) => card.size(),
            Self::Software(_, window) => {
                let (width, height) = window.surface(events).map_or((0, 0), |it| it.size());
                vec2(width as f32, height as f32)
            }
        }
    }

    /// A renderer that is reset loses its textures. Each is made again when it is next drawn.
    pub fn forget_textures(&mut self) {
        if let Self::Card(painter, _) = self {
            *painter = Painter::default();
        }
    }

    /// The window may have been covered or resized, so the next frame is shown whole.
    pub fn forget_frame(&mut self) {
        if let Self::Software(painter, _) = self {
            painter.forget_frame();
        }
    }

    /// Returns the frame's pixels, if they are to be kept.
    pub fn show(
        &mut self,
        frame: &Frame,
        events: &EventPump,
        is_kept: bool,
    ) -> Result<Option<Pixmap>, String> {
        match self {
            Self::Card(painter, card) => {
                painter.paint(frame, card)?;
                let picture = is_kept.then(|| card.to_pixmap());
                card.canvas.present();
                Ok(picture.flatten())
            }
            Self::Software(painter, window) => {
                let mut surface = window.surface(events)?;
                let mut sheet = Sheet::of(&mut surface)?;
                let painted = painter.paint(frame, &mut sheet)?;
                let picture = is_kept.then(|| sheet.to_pixmap());
                // This fails while the window is being resized, and another frame then follows.
                if !painted.is_empty() && surface.update_window_rects(&painted).is_err() {
                    painter.forget_frame();
                }
                Ok(picture.flatten())
            }
        }
    }
}

fn open_canvas(window: Window, pacing: Pacing) -> Result<WindowCanvas> {
    let canvas = match pacing {
        Pacing::Display => window.into_canvas().present_vsync(),
        Pacing::Unthrottled => window.into_canvas(),
    };
    canvas.build().map_err(sdl_error)
}

/// Asking OpenGL itself means loading it, which takes longer than the rest of the start.
fn has_card_device() -> bool {
    let devices = ["/dev/dri", "/dev/nvidiactl", "/dev/dxg"];
    devices.iter().any(|device| Path::new(device).exists())
}

fn is_emulated(canvas: &WindowCanvas, video: &VideoSubsystem) -> bool {
    match canvas.info().name {
        "software" => true,
        name if name.starts_with("opengl") => {
            let renderer = opengl_renderer(video).unwrap_or_default().to_lowercase();
            EMULATORS.iter().any(|it| renderer.contains(it))
        }
        _ => false,
    }
}

/// The context of SDL's new renderer must be the current one.
fn opengl_renderer(video: &VideoSubsystem) -> Option<String> {
    const GL_RENDERER: u32 = 0x1f01;
    type GetString = Option<extern "system" fn(u32) -> *const c_char>;
    // SAFETY: that is the type of `glGetString`, and what it returns is null or a C string.
    unsafe {
        let get: GetString = std::mem::transmute(video.gl_get_proc_address("glGetString"));
        let name = get?(GL_RENDERER);
        (!name.is_null()).then(|| CStr::from_ptr(name).to_string_lossy().into_owned())
    }
}
