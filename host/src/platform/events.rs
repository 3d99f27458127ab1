//! Translates SDL's events into the host's.

use std::path::PathBuf;

use igroteka_sdk::wire::Event;
use igroteka_sdk::{Button, Key, Vec2, vec2};
use sdl2::event::{Event as Sdl, WindowEvent as SdlWindow};
use sdl2::keyboard::Scancode;
use sdl2::mouse::{MouseButton, MouseWheelDirection};

use crate::gamepad::PadEvent;
use crate::keys::Layout;

#[derive(Debug, PartialEq)]
pub enum WindowEvent {
    Input(Event),
    Pad(PadEvent),
    Dropped(PathBuf),
    /// The keyboard is found to have this layout, at the start or later.
    Layout(Layout),
    FocusLost,
    Closed,
    /// What the window shows is gone or the wrong size.
    Exposed,
}

/// The key with SDL's name for its scancode, in any letter case.
pub fn key_named(name: &str) -> Option<Key> {
    Scancode::from_name(name).map(|scancode| Key(scancode as u16))
}

/// Whether the renderer has lost its textures.
pub fn is_reset(event: &Sdl) -> bool {
    matches!(
        event,
        Sdl::RenderTargetsReset { .. } | Sdl::RenderDeviceReset { .. }
    )
}

pub fn translate(event: Sdl, to_canvas: impl Fn(Vec2) -> Vec2) -> Vec<WindowEvent> {
    let pointer = |x: i32, y: i32| Event::Pointer(to_canvas(vec2(x as f32, y as f32)));
    let click = |x, y, which, half: fn(Button) -> Event| {
        button(which).map_or_else(Vec::new, |button| vec![pointer(x, y), half(button)])
    };
    let input = match event {
        Sdl::Quit { .. } => return vec![WindowEvent::Closed],
        Sdl::Window {
            win_event: SdlWindow::FocusLost,
            ..
        } => return vec![WindowEvent::FocusLost],
        Sdl::Window { .. } => return vec![WindowEvent::Exposed],
        _ if is_reset(&event) => return vec![WindowEvent::Exposed],
        Sdl::MouseMotion { x, y, .. } => vec![pointer(x, y)],
        Sdl::MouseButtonDown {
            x, y, mouse_btn, ..
        } => click(x, y, mouse_btn, Event::ButtonDown),
        Sdl::MouseButtonUp {
            x, y, mouse_btn, ..
        } => click(x, y, mouse_btn, Event::ButtonUp),
        Sdl::MouseWheel {
            x, y, direction, ..
        } => vec![Event::Wheel(notches(x, y, direction))],
        Sdl::DropFile { filename, .. } => return vec![WindowEvent::Dropped(filename.into())],
        Sdl::TextInput { text, .. } => vec![Event::Text(text)],
        _ => Vec::new(),
    };
    input.into_iter().map(WindowEvent::Input).collect()
}

/// Away from the player is positive, even with natural scrolling. Sideways, to the right is towards them.
fn notches(x: i32, y: i32, direction: MouseWheelDirection) -> i32 {
    let notches = if y == 0 { x.saturating_neg() } else { y };
    match direction {
        MouseWheelDirection::Flipped => notches.saturating_neg(),
        _ => notches,
    }
}

fn button(button: MouseButton) -> Option<Button> {
    match button {
        MouseButton::Left => Some(Button::Left),
        MouseButton::Right => Some(Button::Right),
        MouseButton::Middle => Some(Button::Middle),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sdks_keys_are_sdls_scancodes() {
        let named = (0..512).map(Key).filter_map(|key| Some((key, key.cap()?)));
        let spelt_otherwise = ["Enter", "Esc", "PgUp", "PgDn", "Del", "Shift", "Ctrl"];
        for (key, cap) in named.filter(|(_, cap)| !spelt_otherwise.contains(cap)) {
            assert_eq!(key_named(cap), Some(key), "{cap}");
        }
        let names = [
            "return",
            "ESCAPE",
            "PageUp",
            "PageDown",
            "Delete",
            "Left Shift",
        ];
        let keys = [
            Key::ENTER,
            Key::ESCAPE,
            Key::PAGE_UP,
            Key::PAGE_DOWN,
            Key::DELETE,
            Key::LEFT_SHIFT,
        ];
        assert_eq!(names.map(key_named), keys.map(Some));
    }

    #[test]
    fn the_wheel_turns_sideways_too_and_the_same_way_under_natural_scrolling() {
        use MouseWheelDirection::{Flipped, Normal};
        let turns = [
            (0, 2, Normal),
            (0, -2, Flipped),
            (1, 0, Normal),
            (1, 1, Normal),
        ];
        assert_eq!(turns.map(|(x, y, way)| notches(x, y, way)), [2, 2, -1, 1]);
    }

    #[test]
    fn a_reset_of_the_renderer_asks_for_a_new_picture() {
        let reset = Sdl::RenderDeviceReset { timestamp: 0 };
        assert!(is_reset(&reset));
        assert_eq!(translate(reset, |point| point), [WindowEvent::Exposed]);
    }
}
