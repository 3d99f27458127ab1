//! The window, with its renderer, its events and its sound.

use std::path::Path;
use std::time::Duration;

use igroteka_sdk::canvas::{Figure, Sprite};
use igroteka_sdk::{SCREEN, tr, vec2};
use resvg::tiny_skia::Pixmap;
use sdl2::audio::AudioDevice;
use sdl2::pixels::PixelFormatEnum;
use sdl2::render::WindowCanvas;
use sdl2::surface::Surface;
use sdl2::video::{self, FullscreenType};
use sdl2::{EventPump, VideoSubsystem, hint};

use super::painter::Painter;
use super::{Display, WindowEvent, audio, events, sdl_error};
use crate::assets::{Cue, Pack};
use crate::audio::Mixer;
use crate::language::Language;
use crate::render::{Frame, Rasteriser};
use crate::{Result, terminal};

const SMALLEST: (u32, u32) = (480, 270);
const ICON_SCALE: f32 = 2.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Pacing {
    /// Showing a frame waits for the display, where the renderer can.
    Display,
    /// For a script.
    Unthrottled,
}

pub struct Window {
    painter: Painter<video::Window>,
    events: EventPump,
    audio: Option<AudioDevice<Mixer>>,
    full_screen: bool,
}

impl Window {
    /// With no audio device it opens all the same. The icon is the pack's `logo`.
    pub fn open(pack: &Pack, pacing: Pacing) -> Result<Self> {
        if pacing == Pacing::Unthrottled {
            // SDL turns Ctrl-C into an event, which a script that waits for a line would never see.
            hint::set("SDL_NO_SIGNAL_HANDLERS", "1");
        }
        let sdl = sdl2::init().map_err(sdl_error)?;
        let video = sdl.video().map_err(sdl_error)?;
        let unseen = matches!(video.current_video_driver(), "offscreen" | "dummy");
        if unseen && hint::get("SDL_VIDEODRIVER").is_none() {
            return Err(tr("no-display"));
        }
        let mut canvas = open_canvas(&video, pacing)?;
        set_icon(canvas.window_mut(), pack);
        Ok(Self {
            painter: Painter::new(canvas.texture_creator(), canvas),
            events: sdl.event_pump().map_err(sdl_error)?,
            audio: audio::open(&sdl).ok(),
            full_screen: false,
        })
    }

    /// Everything that has happened. If nothing has, it waits up to `patience` for something.
    pub fn events(&mut self, patience: Duration) -> Vec<WindowEvent> {
        let first = self.events.wait_event_timeout(patience.as_millis() as u32);
        let arrived = Vec::from_iter(first.into_iter().chain(self.events.poll_iter()));
        arrived
            .iter()
            .for_each(|event| self.painter.handle_reset(event));
        let viewport = self.painter.viewport();
        let (width, height) = self.painter.canvas.window().size();
        let to_canvas =
            |pointer| viewport.under_pointer(pointer, vec2(width as f32, height as f32));
        arrived
            .into_iter()
            .flat_map(|event| events::translate(event, to_canvas))
            .collect()
    }

    pub fn has_audio(&self) -> bool {
        self.audio.is_some()
    }

    /// `volume` is from 0 to 1.
    pub fn set_volume(&mut self, volume: f32) {
        if let Some(audio) = &mut self.audio {
            audio.lock().set_volume(volume);
        }
    }

    pub fn set_full_screen(&mut self, full_screen: bool) {
        if self.full_screen != full_screen {
            self.full_screen = full_screen;
            let mode = if self.full_screen {
                FullscreenType::Desktop
            } else {
                FullscreenType::Off
            };
            if let Err(cause) = self.painter.canvas.window_mut().set_fullscreen(mode) {
                terminal::complain(format_args!("SDL: {cause}"));
            }
        }
    }

    pub fn play(&mut self, cues: Vec<Cue>) {
        let Some(audio) = &mut self.audio else { return };
        for cue in cues {
            if let Some(sound) = cue.pack.sound(&cue.name) {
                audio.lock().play(&sound, cue.pitch);
            }
        }
    }
}

impl Display for Window {
    fn show(&mut self, frame: &Frame) -> Result<()> {
        self.painter.show(frame)
    }

    fn capture(&mut self, frame: &Frame) -> Result<Pixmap> {
        self.painter.capture(frame)
    }
}

fn open_canvas(video: &VideoSubsystem, pacing: Pacing) -> Result<WindowCanvas> {
    // With no GPU, OpenGL is itself software, and many times slower than SDL's own.
    // Each hint gives way to the environment variable of its name.
    let software = video.current_video_driver() == "x11" && !has_gpu();
    if software {
        hint::set("SDL_RENDER_DRIVER", "software");
        hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
    }
    let mut window = video
        .window("Igroteka", SCREEN.width as u32, SCREEN.height as u32)
        .position_centered()
        .resizable()
        .allow_highdpi()
        .build()
        .map_err(sdl_error)?;
    window
        .set_minimum_size(SMALLEST.0, SMALLEST.1)
        .map_err(sdl_error)?;
    let mut canvas = window.into_canvas();
    if pacing == Pacing::Display && !software {
        canvas = canvas.present_vsync();
    }
    canvas.build().map_err(sdl_error)
}

/// Asking OpenGL itself would mean loading it, which takes longer than the rest of the start.
fn has_gpu() -> bool {
    let devices = ["/dev/dri", "/dev/nvidiactl", "/dev/dxg"];
    devices.iter().any(|device| Path::new(device).exists())
}

fn set_icon(window: &mut video::Window, pack: &Pack) -> Option<()> {
    let rasteriser = Rasteriser {
        pack,
        language: Language::En,
    };
    let logo = rasteriser
        .stamp(&Figure::Sprite(Sprite::new("logo")), ICON_SCALE)?
        .pixmap;
    let (width, height) = (logo.width(), logo.height());
    let mut pixels = logo.take_demultiplied();
    let icon = Surface::from_data(
        &mut pixels,
        width,
        height,
        4 * width,
        PixelFormatEnum::RGBA32,
    );
    window.set_icon(icon.ok()?);
    Some(())
}
