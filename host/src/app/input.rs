//! What the player's keys, text and gamepad become on their way into the queue of input.

use std::collections::BTreeMap;

use igroteka_sdk::wire::{Event, Focus};
use igroteka_sdk::{Key, tr};

use super::App;
use crate::assets::Typeface;
use crate::gamepad::{Gamepad, PadButton, PadEvent, Situation};
use crate::keys::{self, Layout};
use crate::render::Frame;
use crate::storage::Setting;

const ALT_KEYS: [Key; 2] = [Key(226), Key(230)];

#[derive(Default)]
pub struct Devices {
    /// What each key that is down meant when it went down.
    held: BTreeMap<Key, Key>,
    layout: Layout,
    pub gamepad: Gamepad,
    /// What had the keyboard's focus in the last frame. `None` if the game does not report it.
    pub focus: Option<Focus>,
}

impl App {
    /// Queues input from the mouse or the keyboard for the ticks to come.
    pub fn send(&mut self, event: Event) {
        let has_alt = (ALT_KEYS.iter()).any(|it| self.devices.held.contains_key(it));
        let event = match event {
            Event::KeyDown(Key::ENTER | Key::KEYPAD_ENTER) if has_alt => {
                return self.toggle_full_screen();
            }
            Event::KeyDown(key) => {
                let meaning = self.meaning_of(key);
                self.devices.held.insert(key, meaning);
                Event::KeyDown(meaning)
            }
            Event::KeyRepeat(key) => Event::KeyRepeat(self.meaning_of(key)),
            Event::KeyUp(key) => Event::KeyUp(self.devices.held.remove(&key).unwrap_or(key)),
            Event::Text(text) => Event::Text(self.typed(text)),
            Event::Pointer(at) => {
                self.devices.gamepad.follow_mouse(at);
                event
            }
            Event::LetGo => {
                self.devices.held.clear();
                event
            }
            other => other,
        };
        self.input.push(event);
    }

    /// Queues input from a gamepad. Key bindings do not affect its buttons.
    pub fn send_from_pad(&mut self, event: PadEvent) {
        if event == PadEvent::Unplugged && self.devices.gamepad.pointer().is_some() {
            self.is_pause_due = true;
        }
        if event == PadEvent::Down(PadButton::Start) && self.is_playing() {
            self.is_pause_due = true;
            return;
        }
        let situation = Situation {
            is_playing: self.is_playing(),
            has_focus: matches!(self.focus(), Some(Focus::Control | Focus::Field { .. })),
        };
        let events = self.devices.gamepad.translate(event, situation);
        events.into_iter().for_each(|it| self.input.push(it));
    }

    pub fn lose_focus(&mut self) {
        self.input.clear();
        self.devices.gamepad = Gamepad::default();
        self.send(Event::LetGo);
        self.is_pause_due = true;
    }

    pub fn set_layout(&mut self, layout: Layout) {
        self.devices.layout = layout;
    }

    /// What the keyboard acts on. `None` in a game that does not say.
    pub fn focus(&self) -> Option<&Focus> {
        self.devices.focus.as_ref()
    }

    pub(super) fn toggle_full_screen(&mut self) {
        let full_screen = !self.view().settings.full_screen;
        (self.services.preferences).set(Setting::FullScreen(full_screen));
    }

    /// Rewrites the key names in a frame to match the player's bindings and keyboard layout.
    pub(super) fn name_keys(&self, frame: &mut Frame) {
        let (moved, layout) = (&self.view().settings.host_keys, &self.devices.layout);
        if moved.is_empty() && layout.is_empty() {
            return;
        }
        let name = |meaning| {
            let key = moved.key_for(meaning);
            layout
                .get(&key)
                .map(|it| it.as_str().into())
                .or_else(|| key.words())
        };
        frame.words_mut().for_each(|it| keys::rename(it, &name));
    }

    fn meaning_of(&self, pressed: Key) -> Key {
        let (settings, key) = (self.view().settings, on_main_block(pressed));
        let is_typing = matches!(self.focus(), Some(Focus::Field { .. }));
        if is_typing && !(Key::F1..=Key::F12).contains(&key) {
            return key;
        }
        let key = settings.host_keys.meaning_of(key);
        match self.instance().filter(|_| self.is_playing()) {
            Some(instance) => settings.keys_of(instance.game().id).meaning_of(key),
            None => key,
        }
    }

    /// Drops unprintable characters. One that no font has gets a notice but is kept, so that input
    /// and recordings do not depend on the machine's fonts.
    fn typed(&mut self, mut text: String) -> String {
        text.retain(|letter| !is_unprintable(letter));
        // A game that reports no focus gets text for every letter key, even when nobody is typing.
        let is_for_field = self.focus().is_some() || !self.is_playing();
        let typeface = Typeface::built_in(false);
        let mut letters = text.chars().filter(|it| it.is_alphanumeric());
        if is_for_field && letters.any(|it| typeface.face_with(it).is_none()) {
            self.feedback.notice(tr("not-in-font"));
        }
        text
    }
}

/// Control characters, and the invisible ones that break a line or reverse what follows them.
fn is_unprintable(letter: char) -> bool {
    letter.is_control()
        || matches!(letter, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

/// The keypad's digits and signs act as those of the top row.
fn on_main_block(key: Key) -> Key {
    match key.0 {
        86 => Key::MINUS,
        87 => Key::EQUALS,
        digit @ 89..=98 => Key(Key::DIGIT_1.0 + digit - 89),
        _ => key,
    }
}

#[cfg(all(test, feature = "bundled"))]
mod tests {
    use igroteka_sdk::Vec2;

    use super::*;
    use crate::app::{Driver, Options};
    use crate::home::Home;
    use crate::language::Language;

    #[test]
    fn unplugging_a_gamepad_pauses_only_if_it_was_steering() {
        for (lean, screen) in [(None, "game"), (Some(Vec2::X), "pause")] {
            let folder = tempfile::tempdir().unwrap();
            let options = Options {
                driver: Driver::Script,
                language: Language::En,
                seed: Some(1),
                player: None,
            };
            let mut app =
                App::new(Home::find(Some(folder.path().into())).unwrap(), options).unwrap();
            let game = app.services.catalog.game("zuma").unwrap();
            app.start_in_game(&game, None).unwrap();
            for event in lean
                .map(PadEvent::LeftStick)
                .into_iter()
                .chain([PadEvent::Unplugged])
            {
                app.send_from_pad(event);
                app.tick();
            }
            assert_eq!(app.screen_name(), screen);
        }
    }
}
