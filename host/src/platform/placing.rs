//! Putting the window where it was, or where it fits, and following where the player puts it.

use igroteka_sdk::glam::ivec2;
use sdl2::VideoSubsystem;
use sdl2::video::{FullscreenType, Window, WindowPos};

use crate::window_place::{Area, WindowPlace};

/// Where a window with such a frame is to be.
pub fn choose(video: &VideoSubsystem, remembered: Option<WindowPlace>, frame: [i32; 4]) -> Area {
    let displays = 0..video.num_video_displays().unwrap_or(0);
    let screens = displays.filter_map(|display| video.display_usable_bounds(display).ok());
    let screens = Vec::from_iter(screens.map(|bounds| {
        let (corner, size) = (ivec2(bounds.x, bounds.y), ivec2(bounds.w, bounds.h));
        Area { corner, size }.within_frame(frame)
    }));
    let (corner, size) = (ivec2(0, 0), igroteka_sdk::SCREEN.size().as_ivec2());
    let usual = || (screens.first()).map_or(Area { corner, size }, |&it| Area::usual_on(it));
    remembered.map_or_else(usual, |place| place.area.kept_on(&screens))
}

/// Shows the window. Only then is its frame known, so it is fitted once more.
pub fn show(window: &mut Window, remembered: Option<WindowPlace>) {
    window.show();
    let frame = window.border_size().unwrap_or_default();
    let frame = <[u16; 4]>::from(frame).map(i32::from);
    if frame != [0; 4] {
        let Area { corner, size } = choose(window.subsystem(), remembered, frame);
        // It fails only for a size that no screen has.
        let _ = window.set_size(size.x as u32, size.y as u32);
        window.set_position(
            WindowPos::Positioned(corner.x),
            WindowPos::Positioned(corner.y),
        );
    }
    if remembered.is_some_and(|place| place.is_maximised) {
        window.maximize();
    }
}

/// Where the window is now. While it fills the screen or is hidden, its `earlier` area holds.
pub fn of(window: &Window, earlier: Option<WindowPlace>) -> WindowPlace {
    let (width, height) = window.size();
    let now = Area {
        corner: window.position().into(),
        size: ivec2(width as i32, height as i32),
    };
    let is_maximised = window.is_maximized();
    let is_away = window.fullscreen_state() != FullscreenType::Off || window.is_minimized();
    match earlier {
        Some(earlier) if is_away => earlier,
        Some(earlier) if is_maximised => WindowPlace {
            is_maximised,
            ..earlier
        },
        _ => WindowPlace {
            area: now,
            is_maximised,
        },
    }
}
