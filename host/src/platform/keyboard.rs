//! The player's keyboard: its layout, text input, and the clipboard.

use std::collections::HashMap;

use igroteka_sdk::Key;
use igroteka_sdk::wire::{Event, Focus};
use sdl2::VideoSubsystem;
use sdl2::event::Event as Sdl;
use sdl2::keyboard::{Keycode, Mod, Scancode};
use sdl2::rect::Rect as PixelRect;

use crate::keys::Layout;

/// In characters. No field holds more.
const LONGEST_PASTE: usize = 1024;
/// The letters of Latin alphabets end here. A keyboard for any other prints the US letters too.
const END_OF_LATIN: char = '\u{250}';
/// What is held for a shortcut.
const COMMAND: Mod = match cfg!(target_os = "macos") {
    true => Mod::LGUIMOD.union(Mod::RGUIMOD),
    false => Mod::LCTRLMOD.union(Mod::RCTRLMOD),
};

pub struct Keyboard {
    video: VideoSubsystem,
    /// `None` if a field may have it for all that is known.
    focus: Option<Focus>,
    /// What each key that is down went down as.
    held: HashMap<Scancode, Key>,
}

impl Keyboard {
    pub fn new(video: VideoSubsystem) -> Self {
        Self {
            video,
            focus: None,
            held: HashMap::new(),
        }
    }

    /// Lets keys type only in a field, so that an input method swallows none in play. `area` is
    /// where such a field is in the window.
    pub fn follow(&mut self, focus: Option<&Focus>, area: impl FnOnce() -> Option<PixelRect>) {
        if self.focus.as_ref() == focus {
            return;
        }
        self.focus = focus.cloned();
        let input = self.video.text_input();
        area().into_iter().for_each(|area| input.set_rect(area));
        match (self.takes_text(), input.is_active()) {
            (true, false) => input.start(),
            (false, true) => input.stop(),
            _ => {}
        }
    }

    fn takes_text(&self) -> bool {
        matches!(self.focus, None | Some(Focus::Field { .. }))
    }

    /// What a key's going down or coming up is to the app.
    pub fn translate(&mut self, event: &Sdl) -> Option<Event> {
        match *event {
            Sdl::KeyDown {
                scancode,
                keycode,
                keymod,
                repeat,
                ..
            } => {
                let (place, is_shortcut) = (scancode?, keymod.intersects(COMMAND));
                let mut key = key(place, keycode);
                if is_shortcut && self.takes_text() {
                    let letter = keycode.and_then(letter_key).unwrap_or(key);
                    match letter {
                        Key::V => return Some(Event::Text(self.paste())),
                        Key::C | Key::X => self.copy(),
                        _ => {}
                    }
                    key = self.focus.as_ref().map_or(key, |_| letter);
                }
                if repeat {
                    return Some(Event::KeyRepeat(key));
                }
                self.held.insert(place, key);
                Some(Event::KeyDown(key))
            }
            Sdl::KeyUp { scancode, .. } => self.held.remove(&scancode?).map(Event::KeyUp),
            _ => None,
        }
    }

    fn copy(&self) {
        if let Some(Focus::Field { selection, .. }) = &self.focus
            && !selection.is_empty()
        {
            // With no clipboard there is nothing to be done about it.
            let _ = self
                .video
                .clipboard()
                .set_clipboard_text(&selection.replace('\0', ""));
        }
    }

    /// The first line that has anything on it.
    fn paste(&self) -> String {
        let text = self.video.clipboard().clipboard_text().unwrap_or_default();
        let line = text.trim_start_matches('\u{feff}').trim().lines().next();
        line.unwrap_or_default()
            .chars()
            .take(LONGEST_PASTE)
            .collect()
    }

    pub fn layout(&self) -> Layout {
        let printed = |&key: &Key| {
            let keycode = Keycode::from_scancode(Scancode::from_i32(key.0.into())?)?;
            let symbol = char::from_u32(keycode.into_i32().try_into().ok()?)?;
            let is_digit_key = (Key::DIGIT_1..=Key::DIGIT_0).contains(&key);
            let is_shown = ('!'..END_OF_LATIN).contains(&symbol) && !symbol.is_control();
            // Capital ß is not what a keyboard prints.
            let capital = symbol.to_uppercase().next().filter(|_| symbol != 'ß');
            let name = capital.unwrap_or(symbol).to_string();
            (is_shown && !is_digit_key && key.cap() != Some(&name)).then_some((key, name))
        };
        Key::NAMED.iter().filter_map(printed).collect()
    }
}

/// Keys go by their place, but for those that people swap in their system's settings.
fn key(scancode: Scancode, keycode: Option<Keycode>) -> Key {
    match keycode {
        Some(Keycode::ESCAPE) => Key::ESCAPE,
        Some(Keycode::BACKSPACE) => Key::BACKSPACE,
        Some(Keycode::LCTRL) => Key::LEFT_CTRL,
        Some(Keycode::CAPSLOCK) => Key(Scancode::CapsLock as u16),
        Some(Keycode::LGUI | Keycode::RGUI) if cfg!(target_os = "macos") => Key::LEFT_CTRL,
        _ => Key(scancode as u16),
    }
}

/// The key that has this letter on a US keyboard. Shortcuts in a field go by the letter.
fn letter_key(keycode: Keycode) -> Option<Key> {
    let letter = u8::try_from(keycode.into_i32())
        .ok()
        .filter(u8::is_ascii_lowercase)?;
    Some(Key(Key::A.0 + u16::from(letter - b'a')))
}
