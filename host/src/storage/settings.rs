//! The settings, which all players share.

use std::collections::BTreeMap;

use igroteka_sdk::Key;
use serde::{Deserialize, Serialize};

use super::PlayerId;
use super::document::Content;
use crate::keys::Bindings;
use crate::language::Language;
use crate::window_place::WindowPlace;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The volume of the sound effects, from 0 to 1.
    pub volume: f32,
    /// `None` follows `volume`, so that settings from before this field keep the music as quiet as
    /// the effects.
    music_volume: Option<f32>,
    pub muted: bool,
    pub full_screen: bool,
    /// `None` follows the system.
    pub language: Option<Language>,
    /// The folder of the player who was last selected.
    pub player: Option<String>,
    pub window: Option<WindowPlace>,
    pub host_keys: Bindings,
    /// Each game's bindings, by its id. They are applied after `host_keys`.
    pub game_keys: BTreeMap<String, Bindings>,
}

/// A change to one setting.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    /// Changing either volume also ends a mute.
    Volume(f32),
    MusicVolume(f32),
    Muted(bool),
    FullScreen(bool),
    Language(Language),
    Player(PlayerId),
    Window(WindowPlace),
    /// Rebinds a key in a game, or in the host if `game` is `None`.
    Key {
        game: Option<&'static str>,
        pressed: Key,
        meaning: Key,
    },
    /// Resets the host's key bindings, and those of this game.
    UsualKeys(&'static str),
}

impl Settings {
    pub fn music_volume(&self) -> f32 {
        self.music_volume.unwrap_or(self.volume)
    }

    /// The volumes at which the effects and the music play, which are 0 while muted.
    pub fn audible_volumes(&self) -> [f32; 2] {
        [self.volume, self.music_volume()].map(|it| if self.muted { 0.0 } else { it })
    }

    pub fn keys_of(&self, game: &str) -> &Bindings {
        static USUAL: Bindings = Bindings::NONE;
        self.game_keys.get(game).unwrap_or(&USUAL)
    }

    pub fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Volume(volume) => {
                self.music_volume = Some(self.music_volume());
                (self.volume, self.muted) = (volume, false);
            }
            Setting::MusicVolume(volume) => (self.music_volume, self.muted) = (Some(volume), false),
            Setting::Muted(muted) => self.muted = muted,
            Setting::FullScreen(full_screen) => self.full_screen = full_screen,
            Setting::Language(language) => self.language = Some(language),
            Setting::Player(id) => self.player = Some(id.folder_name()),
            Setting::Window(place) => self.window = Some(place),
            Setting::Key {
                game,
                pressed,
                meaning,
            } => match game {
                Some(game) => self.game_keys.entry(game.to_owned()).or_default(),
                None => &mut self.host_keys,
            }
            .bind(pressed, meaning),
            Setting::UsualKeys(game) => {
                self.host_keys = Bindings::default();
                self.game_keys.remove(game);
            }
        }
    }
}

impl Content for Settings {}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume: 0.8,
            music_volume: None,
            muted: false,
            full_screen: false,
            language: None,
            player: None,
            window: None,
            host_keys: Bindings::default(),
            game_keys: BTreeMap::new(),
        }
    }
}
