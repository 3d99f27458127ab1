//! What a game has told the host about pausing it.

use igroteka_sdk::ui::Theme;
use igroteka_sdk::wire::PauseFact;
use igroteka_sdk::{Restart, Words};

/// What a game leaves unsaid is as it is for one that was built on SDK 1.0.
pub struct PauseFacts {
    pub takes_escape: bool,
    pub restart: Restart,
    pub theme: Theme,
    /// Each row's keycaps, and what they do, in the game's words.
    pub controls: Vec<(Vec<String>, Words)>,
}

impl FromIterator<PauseFact> for PauseFacts {
    fn from_iter<I: IntoIterator<Item = PauseFact>>(messages: I) -> Self {
        let mut facts = Self {
            takes_escape: false,
            restart: Restart::ByHost,
            theme: Theme::DARK,
            controls: Vec::new(),
        };
        for message in messages {
            match message {
                PauseFact::TakesEscape => facts.takes_escape = true,
                PauseFact::Restart(restart) => facts.restart = restart,
                PauseFact::Theme(theme) => facts.theme = theme,
                PauseFact::Control(caps, words) => facts.controls.push((caps, words)),
                _ => {}
            }
        }
        facts
    }
}
