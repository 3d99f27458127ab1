//! The settings, which all players share.

use serde::{Deserialize, Serialize};

use super::PlayerId;
use super::document::Content;
use crate::language::Language;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// From 0 to 1.
    pub volume: f32,
    pub muted: bool,
    pub full_screen: bool,
    /// `None` follows the system.
    pub language: Option<Language>,
    /// The folder of the player who was last selected.
    pub player: Option<String>,
}

/// A change to one setting.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    /// Changing the volume also ends a mute.
    Volume(f32),
    Muted(bool),
    FullScreen(bool),
    Language(Language),
    Player(PlayerId),
}

impl Settings {
    /// The volume at which sounds play, which is 0 while muted.
    pub fn audible_volume(&self) -> f32 {
        if self.muted { 0.0 } else { self.volume }
    }

    pub fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Volume(volume) => (self.volume, self.muted) = (volume, false),
            Setting::Muted(muted) => self.muted = muted,
            Setting::FullScreen(full_screen) => self.full_screen = full_screen,
            Setting::Language(language) => self.language = Some(language),
            Setting::Player(id) => self.player = Some(id.folder_name()),
        }
    }
}

impl Content for Settings {}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume: 0.8,
            muted: false,
            full_screen: false,
            language: None,
            player: None,
        }
    }
}
