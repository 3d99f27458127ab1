//! What the player did in one tick.

use std::collections::BTreeSet;
use std::rc::Rc;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::{Key, LevelFile, LevelSource, Profile, SCREEN};

/// A mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Button {
    /// The primary button.
    Left,
    /// The secondary button.
    Right,
    /// A click of the wheel.
    Middle,
}

/// A tick's input. The host puts at most one press or mouse release into a tick.
///
/// This is a [message](crate::wire): variants are only ever appended, and never change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Event {
    /// The pointer moved to this point of the canvas.
    Pointer(Vec2),
    /// A mouse button went down.
    ButtonDown(Button),
    /// A mouse button came up.
    ButtonUp(Button),
    /// The wheel turned by this many notches; away from the player is positive.
    Wheel(i32),
    /// A key went down.
    KeyDown(Key),
    /// A held key repeated.
    KeyRepeat(Key),
    /// A key came up.
    KeyUp(Key),
    /// The player typed this.
    Text(String),
    /// Releases every held key and button, without activating anything.
    LetGo,
    /// The player's name, progress or records changed.
    Profile(Profile),
    /// One of the game's controls on the pause screen was pressed.
    Pressed(String),
    /// Whether the player has an unfinished run of this game, other than this one.
    SavedRun(bool),
    /// The level that the game asked about has changed on disk, to this.
    LevelEdited(LevelSource),
    /// The level that the game asked to store is on disk, as this file.
    LevelStored(LevelFile),
}

/// Where the pointer is and what is held down.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct HeldInput {
    pub pointer: Vec2,
    pub buttons: BTreeSet<Button>,
    pub keys: BTreeSet<Key>,
}

impl HeldInput {
    pub fn shift(&self) -> bool {
        self.keys.contains(&Key::LEFT_SHIFT) || self.keys.contains(&Key::RIGHT_SHIFT)
    }

    pub fn ctrl(&self) -> bool {
        self.keys.contains(&Key::LEFT_CTRL) || self.keys.contains(&Key::RIGHT_CTRL)
    }
}

impl Default for HeldInput {
    fn default() -> Self {
        Self {
            // Off the canvas until it first moves, so that nothing looks hovered.
            pointer: SCREEN.at_top(-1.0),
            buttons: BTreeSet::new(),
            keys: BTreeSet::new(),
        }
    }
}

/// What happened to a widget.
#[derive(Clone, Debug)]
pub(crate) enum Use {
    Pressed,
    Refused,
    Edited(String),
    Slid(f32),
}

/// A tick's input. A click or a key that a widget took is reported only for that widget, as by
/// [`pressed`](Self::pressed).
#[derive(Debug)]
pub struct Input {
    pub(crate) hands: HeldInput,
    pub(crate) events: Vec<Event>,
    pub(crate) used: Option<(String, Use)>,
    pub(crate) profile: Rc<Profile>,
}

impl Input {
    /// Where the pointer is on the canvas.
    pub fn pointer(&self) -> Vec2 {
        self.hands.pointer
    }

    /// Whether the pointer moved in this tick.
    pub fn pointer_moved(&self) -> bool {
        self.events
            .iter()
            .any(|event| matches!(event, Event::Pointer(_)))
    }

    /// Where the button went down, if it did in this tick.
    pub fn clicked(&self, button: Button) -> Option<Vec2> {
        self.events
            .contains(&Event::ButtonDown(button))
            .then(|| self.pointer())
    }

    /// Where the button came up, if it did in this tick after a [`clicked`](Self::clicked). A drag
    /// that a pause cuts short is never released.
    pub fn released(&self, button: Button) -> Option<Vec2> {
        self.events
            .contains(&Event::ButtonUp(button))
            .then(|| self.pointer())
    }

    /// Whether the button is down.
    pub fn button_held(&self, button: Button) -> bool {
        self.hands.buttons.contains(&button)
    }

    /// Whether the key went down in this tick. Repeats do not count.
    pub fn key(&self, key: Key) -> bool {
        self.events.contains(&Event::KeyDown(key))
    }

    /// Whether the key went down or repeated in this tick, as for moving a cursor.
    pub fn key_or_repeat(&self, key: Key) -> bool {
        self.key(key) || self.events.contains(&Event::KeyRepeat(key))
    }

    /// Whether the key is down.
    pub fn key_held(&self, key: Key) -> bool {
        self.hands.keys.contains(&key)
    }

    /// Whether either Shift is down.
    pub fn shift_held(&self) -> bool {
        self.hands.shift()
    }

    /// The notches that the wheel turned; away from the player is positive.
    pub fn wheel(&self) -> i32 {
        self.events.iter().fold(0, |sum, event| match event {
            Event::Wheel(notches) => sum.saturating_add(*notches),
            _ => sum,
        })
    }

    /// The id of the button that was pressed, by pointer or by key.
    pub fn pressed(&self) -> Option<&str> {
        match &self.used {
            Some((id, Use::Pressed)) => Some(id),
            _ => None,
        }
    }

    /// The id of the disabled button that the player tried.
    pub fn refused(&self) -> Option<&str> {
        match &self.used {
            Some((id, Use::Refused)) => Some(id),
            _ => None,
        }
    }

    /// Which of the buttons `name-1`, `name-2`… was pressed, counted from 0.
    /// [`Widget::item`](crate::ui::Widget::item) makes such buttons.
    pub fn pressed_item(&self, name: &str) -> Option<usize> {
        item_index(self.pressed()?, name)
    }

    /// The new text of the field with this id, if the player changed it.
    pub fn edited(&self, field: &str) -> Option<&str> {
        match &self.used {
            Some((id, Use::Edited(text))) if id == field => Some(text),
            _ => None,
        }
    }

    /// The new value of the slider with this id, from 0 to 1, if the player moved it.
    pub fn slid(&self, slider: &str) -> Option<f32> {
        match &self.used {
            Some((id, Use::Slid(value))) if id == slider => Some(*value),
            _ => None,
        }
    }

    /// The answer to [`Effects::reread_level`](crate::Effects::reread_level), if the level has changed.
    pub fn edited_level(&self) -> Option<&LevelSource> {
        self.events.iter().find_map(|event| match event {
            Event::LevelEdited(source) => Some(source),
            _ => None,
        })
    }

    /// The answer to [`Effects::store_level`](crate::Effects::store_level), once the file is written.
    pub fn stored_level(&self) -> Option<&LevelFile> {
        self.events.iter().find_map(|event| match event {
            Event::LevelStored(file) => Some(file),
            _ => None,
        })
    }

    /// The player's name and progress, and the records.
    pub fn profile(&self) -> &Profile {
        &self.profile
    }
}

/// The index in the id `name-1`, `name-2`…, counted from 0.
pub(crate) fn item_index(id: &str, name: &str) -> Option<usize> {
    let number: usize = id.strip_prefix(name)?.strip_prefix('-')?.parse().ok()?;
    number.checked_sub(1)
}
