//! The window, with its renderer, its events and its sound.

use std::time::Duration;

use igroteka_sdk::canvas::{Figure, Sprite};
use igroteka_sdk::{SCREEN, tr, vec2};
use resvg::tiny_skia::Pixmap;
use sdl2::audio::AudioDevice;
use sdl2::pixels::PixelFormatEnum;
use sdl2::surface::Surface;
use sdl2::video::{self, FullscreenType};
use sdl2::{EventPump, VideoSubsystem, hint};

use super::screen::Screen;
use super::{Display, WindowEvent, audio, events, no_pixels, sdl_error};
use crate::assets::{Cue, Pack};
use crate::audio::Mixer;
use crate::language::Language;
use crate::render::{Frame, Rasteriser, Viewport};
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
    screen: Screen,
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
        let mut screen = Screen::open(&video, pacing, || create(&video))?;
        set_icon(screen.window(), pack);
        screen.window().show();
        Ok(Self {
            screen,
            events: sdl.event_pump().map_err(sdl_error)?,
            audio: audio::open(&sdl).ok(),
            full_screen: false,
        })
    }

    /// Everything that has happened. If nothing has, it waits up to `patience` for something.
    pub fn events(&mut self, patience: Duration) -> Vec<WindowEvent> {
        let first = self.events.wait_event_timeout(patience.as_millis() as u32);
        let arrived = Vec::from_iter(first.into_iter().chain(self.events.poll_iter()));
        if arrived.iter().any(events::is_reset) {
            self.screen.forget_textures();
        }
        let viewport = Viewport::new(self.screen.size(&self.events));
        let (width, height) = self.screen.window().size();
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
            if let Err(cause) = self.screen.window().set_fullscreen(mode) {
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
        let shown = self.screen.show(frame, &self.events, false);
        shown.map(drop).map_err(sdl_error)
    }

    fn capture(&mut self, frame: &Frame) -> Result<Pixmap> {
        let shown = self.screen.show(frame, &self.events, true);
        shown.map_err(sdl_error)?.ok_or_else(no_pixels)
    }
}

fn create(video: &VideoSubsystem) -> Result<video::Window> {
    let mut window = video
        .window("Igroteka", SCREEN.width as u32, SCREEN.height as u32)
        .position_centered()
        .resizable()
        .allow_highdpi()
        .hidden()
        .build()
        .map_err(sdl_error)?;
    (window.set_minimum_size(SMALLEST.0, SMALLEST.1)).map_err(sdl_error)?;
    Ok(window)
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
