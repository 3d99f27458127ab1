//! Holding off the screen saver, and letting it start again.

use sdl2::video::Window;

pub fn hold_off(window: &Window, is_held: bool) {
    let video = window.subsystem();
    match (is_held, video.is_screen_saver_enabled()) {
        (true, true) => video.disable_screen_saver(),
        (false, false) => {
            video.enable_screen_saver();
            if video.current_video_driver() == "x11" {
                resume_on_x11(window);
            }
        }
        _ => {}
    }
}

/// Where no screen saver answers on D-Bus, SDL suspends X's own and forgets to resume it.
#[allow(unsafe_code)]
fn resume_on_x11(window: &Window) -> Option<()> {
    use std::ffi::{c_int, c_void};

    use sdl2::sys;

    /// `SDL_SysWMinfo` under X11, which the bindings leave opaque.
    #[repr(C)]
    struct Info {
        version: sys::SDL_version,
        subsystem: c_int,
        display: *mut c_void,
        rest: [u64; 8],
    }

    // SAFETY: zeroes are a valid `Info`, which has room for all that SDL writes. SDL has the library
    // open already, and the function has that type.
    unsafe {
        let mut info: Info = std::mem::zeroed();
        sys::SDL_GetVersion(&raw mut info.version);
        if sys::SDL_GetWindowWMInfo(window.raw(), (&raw mut info).cast())
            == sys::SDL_bool::SDL_FALSE
        {
            return None;
        }
        // X keeps a pointer into the library for as long as the display is open.
        let library = Box::leak(Box::new(libloading::Library::new("libXss.so.1").ok()?));
        let suspend = library.get::<extern "C" fn(*mut c_void, c_int)>("XScreenSaverSuspend");
        suspend.ok()?(info.display, 0);
    }
    Some(())
}
