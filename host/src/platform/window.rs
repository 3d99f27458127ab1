//! The window, with its renderer, its events and its sound.

use std::time::{Duration, Instant};

use igroteka_sdk::canvas::{Figure, Sprite};
use igroteka_sdk::wire::Focus;
use igroteka_sdk::{SCREEN, Vec2, tr, vec2};
use resvg::tiny_skia::Pixmap;
use sdl2::event::{Event as SdlEvent, WindowEvent as SdlWindow};
use sdl2::pixels::PixelFormatEnum;
use sdl2::surface::Surface;
use sdl2::video::{self, FullscreenType};
use sdl2::{EventPump, Sdl, VideoSubsystem, hint};

use super::audio::Speaker;
use super::keyboard::Keyboard;
use super::pads::Pads;
use super::screen::Screen;
use super::{Display, WindowEvent, events, no_pixels, placing, screen_saver, sdl_error};
use crate::assets::Pack;
use crate::keys::Layout;
use crate::language::Language;
use crate::mixer::Mixer;
use crate::render::{Frame, Rasteriser, SPARE_PIXELS, Viewport};
use crate::window_place::{Area, WindowPlace};
use crate::{Result, terminal};

/// Each gives way to the environment variable of its name.
const HINTS: [(&str, &str); 6] = [
    ("SDL_APP_NAME", "Igroteka"),
    ("SDL_VIDEO_ALLOW_SCREENSAVER", "1"),
    // The click that gives the window the focus counts too.
    ("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1"),
    // Or KDE would stop compositing the whole desktop.
    ("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0"),
    // Sizes are then in points and the picture in pixels, as on the other systems.
    ("SDL_WINDOWS_DPI_SCALING", "1"),
    // The system shows an input method's candidates, since the host does not.
    ("SDL_IME_SHOW_UI", "1"),
];
const POLL_INTERVAL: Duration = Duration::from_millis(16);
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
    keyboard: Keyboard,
    speaker: Speaker,
    /// Looking for them is slow, so it waits for the first picture.
    pads: Option<Option<Pads>>,
    has_picture: bool,
    is_left: bool,
    events: EventPump,
    sdl: Sdl,
    full_screen: bool,
    place: WindowPlace,
    /// As it was last told.
    layout: Layout,
}

impl Window {
    /// With no audio device it opens all the same. The icon is the pack's `logo`.
    pub fn open(pack: &Pack, pacing: Pacing, remembered: Option<WindowPlace>) -> Result<Self> {
        if pacing == Pacing::Unthrottled {
            // SDL turns Ctrl-C into an event, which a script that waits for a line would never see.
            hint::set("SDL_NO_SIGNAL_HANDLERS", "1");
        }
        for (name, value) in HINTS {
            hint::set(name, value);
        }
        let sdl = sdl2::init().map_err(sdl_error)?;
        let video = sdl.video().map_err(sdl_error)?;
        let unseen = matches!(video.current_video_driver(), "offscreen" | "dummy");
        if unseen && hint::get("SDL_VIDEODRIVER").is_none() {
            return Err(tr("no-display"));
        }
        let area = placing::choose(&video, remembered, [0; 4]);
        let mut screen = Screen::open(&video, pacing, || create(&video, area))?;
        set_icon(screen.window(), pack);
        placing::show(screen.window(), remembered);
        Ok(Self {
            place: placing::of(screen.window(), remembered),
            screen,
            keyboard: Keyboard::new(video),
            speaker: Speaker::new(&sdl),
            pads: None,
            has_picture: false,
            is_left: false,
            events: sdl.event_pump().map_err(sdl_error)?,
            sdl,
            full_screen: false,
            layout: Layout::new(),
        })
    }

    /// Everything that has happened. If nothing has, it waits up to `patience` for something.
    pub fn events(&mut self, patience: Duration) -> Vec<WindowEvent> {
        if self.has_picture && self.pads.is_none() {
            self.pads = Some(Pads::watch(&self.sdl));
        }
        let arrived = self.wait(patience);
        let (viewport, points) = self.measures();
        let mut events = Vec::new();
        for event in &arrived {
            self.heed(event);
            let pads = self.pads.iter_mut().flatten();
            events.extend(
                pads.filter_map(|it| it.translate(event))
                    .map(WindowEvent::Pad),
            );
            events.extend(self.keyboard.translate(event).map(WindowEvent::Input));
            events.extend(events::translate(event.clone(), |at| {
                viewport.under_pointer(at, points)
            }));
        }
        // SDL's own event for a new layout does not reach us, so any event but a move is a reason to look.
        let is_news = |event: &SdlEvent| !matches!(event, SdlEvent::MouseMotion { .. });
        let layout = arrived.iter().any(is_news).then(|| self.keyboard.layout());
        if let Some(layout) = layout.filter(|it| *it != self.layout) {
            self.layout.clone_from(&layout);
            events.push(WindowEvent::Layout(layout));
        }
        events
    }

    fn wait(&mut self, patience: Duration) -> Vec<SdlEvent> {
        if !self.pads.iter().flatten().any(Pads::has_any) {
            let first = self.events.wait_event_timeout(patience.as_millis() as u32);
            return first.into_iter().chain(self.events.poll_iter()).collect();
        }
        // With a gamepad to watch, SDL's own wait would wake a thousand times a second.
        let start = Instant::now();
        loop {
            let arrived = Vec::from_iter(self.events.poll_iter());
            let left = patience.saturating_sub(start.elapsed());
            if !arrived.is_empty() || left.is_zero() {
                return arrived;
            }
            std::thread::sleep(left.min(POLL_INTERVAL));
        }
    }

    fn heed(&mut self, event: &SdlEvent) {
        match event {
            SdlEvent::AudioDeviceAdded { .. } => self.speaker.try_new_device(),
            SdlEvent::Window { win_event, .. } => {
                self.screen.forget_frame();
                self.place = placing::of(self.screen.window(), Some(self.place));
                if matches!(win_event, SdlWindow::FocusLost | SdlWindow::FocusGained) {
                    self.is_left = *win_event == SdlWindow::FocusLost;
                }
                if *win_event == SdlWindow::FocusGained && self.has_picture {
                    self.speaker.look_for_device(&self.sdl);
                }
            }
            _ if events::is_reset(event) => self.screen.forget_textures(),
            _ => {}
        }
    }

    /// The canvas in the window's pixels, and the window's size in the system's points.
    fn measures(&mut self) -> (Viewport, Vec2) {
        let (width, height) = self.screen.window().size();
        let viewport = Viewport::new(self.screen.size(&self.events));
        (viewport, vec2(width as f32, height as f32))
    }

    pub fn place(&self) -> WindowPlace {
        self.place
    }

    pub fn follow_focus(&mut self, focus: Option<&Focus>) {
        let (width, height) = self.screen.window().size();
        self.keyboard.follow(focus, || {
            let Some(&Focus::Field { rect, .. }) = focus else {
                return None;
            };
            let area = Viewport::new(vec2(width as f32, height as f32)).area(rect.overlap(SCREEN));
            Some(
                (
                    area.x as i32,
                    area.y as i32,
                    area.width as u32,
                    area.height as u32,
                )
                    .into(),
            )
        });
    }

    /// Holds off the screen saver, or lets it start.
    pub fn keep_awake(&mut self, is_awake: bool) {
        screen_saver::hold_off(self.screen.window(), is_awake);
    }

    /// `None` while there is no audio device.
    pub fn mixer(&mut self) -> Option<&mut Mixer> {
        self.speaker.mixer(&self.sdl)
    }

    /// Whether the player has gone to another window.
    pub fn is_left(&self) -> bool {
        self.is_left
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
}

impl Display for Window {
    fn show(&mut self, frame: &Frame) -> Result<()> {
        self.has_picture = true;
        let canvas = Viewport::new(self.screen.size(&self.events)).area(SCREEN);
        SPARE_PIXELS.note_canvas(canvas.size().element_product() as usize);
        let shown = self.screen.show(frame, &self.events, false);
        shown.map(drop).map_err(sdl_error)
    }

    fn capture(&mut self, frame: &Frame) -> Result<Pixmap> {
        let shown = self.screen.show(frame, &self.events, true);
        shown.map_err(sdl_error)?.ok_or_else(no_pixels)
    }
}

fn create(video: &VideoSubsystem, Area { corner, size }: Area) -> Result<video::Window> {
    let mut window = video
        .window("Igroteka", size.x as u32, size.y as u32)
        .position(corner.x, corner.y)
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
