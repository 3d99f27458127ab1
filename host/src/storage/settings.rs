//! The settings, which all players share.

use serde::{Deserialize, Serialize};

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
