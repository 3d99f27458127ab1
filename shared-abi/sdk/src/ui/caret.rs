//! Editing a line of text.

use serde::{Deserialize, Serialize};

use crate::Key;

/// Where the next letter goes in a field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Caret {
    /// The whole text is selected, and the next letter replaces it.
    #[default]
    All,
    /// After this many characters.
    At(usize),
}

impl Caret {
    /// The text before and after it, without what is selected.
    pub fn split(self, text: &str) -> (&str, &str) {
        match self {
            Self::All => ("", ""),
            Self::At(count) => text.split_at(
                text.char_indices()
                    .nth(count)
                    .map_or(text.len(), |(at, _)| at),
            ),
        }
    }

    /// The text after typing, unless nothing of what was typed can go in.
    pub(super) fn insert(&mut self, text: &str, typed: &str, limit: usize) -> Option<String> {
        let (before, after) = self.split(text);
        // A space that is still being hammered when the field appears must not wipe it.
        let typed = if before.is_empty() {
            typed.trim_start()
        } else {
            typed
        };
        let room = limit.saturating_sub(before.chars().count() + after.chars().count());
        let typed = String::from_iter(
            typed
                .chars()
                .filter(|letter| !letter.is_control())
                .take(room),
        );
        (!typed.is_empty()).then(|| self.place(format!("{before}{typed}"), after))
    }

    /// The text after a key, if it is one that edits or moves the caret.
    pub(super) fn press(&mut self, text: &str, key: Key) -> Option<String> {
        let (before, after) = self.split(text);
        let (here, end) = (before.chars().count(), text.chars().count());
        *self = Self::At(match key {
            Key::BACKSPACE => {
                return Some(
                    self.place(before.chars().take(here.saturating_sub(1)).collect(), after),
                );
            }
            Key::DELETE => {
                return Some(
                    self.place(before.to_owned(), &String::from_iter(after.chars().skip(1))),
                );
            }
            Key::RIGHT if *self == Self::All => end,
            Key::RIGHT => end.min(here + 1),
            Key::LEFT => here.saturating_sub(1),
            Key::HOME => 0,
            Key::END => end,
            _ => return None,
        });
        Some(text.to_owned())
    }

    fn place(&mut self, before: String, after: &str) -> String {
        *self = Self::At(before.chars().count());
        before + after
    }
}
