//! Editing a line of text.

use serde::{Deserialize, Serialize};

use crate::Key;
use crate::input::HeldInput;

/// Where the next letter goes in a field. It replaces whatever is selected.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Caret {
    /// The whole text is selected.
    #[default]
    All,
    /// After this many characters.
    At(usize),
    /// The characters between two places are selected, and Shift with an arrow moves the second.
    Between(usize, usize),
}

impl Caret {
    /// The text before the caret and the text after it, without the selection.
    pub fn split(self, text: &str) -> (&str, &str) {
        let (before, _, after) = self.parts(text);
        (before, after)
    }

    /// The text before what is selected, the selection, and the text after it.
    pub fn parts(self, text: &str) -> (&str, &str, &str) {
        let (anchor, end) = self.ends(text);
        let byte = |count| text.char_indices().nth(count).map_or(text.len(), |it| it.0);
        let (start, end) = (byte(anchor.min(end)), byte(anchor.max(end)));
        (&text[..start], &text[start..end], &text[end..])
    }

    /// The selection's fixed end and its moving end, in characters.
    fn ends(self, text: &str) -> (usize, usize) {
        let length = text.chars().count();
        match self {
            Self::All => (0, length),
            Self::At(place) => (place.min(length), place.min(length)),
            Self::Between(anchor, end) => (anchor.min(length), end.min(length)),
        }
    }

    /// Inserts `typed` and returns the new text. `None` if none of it can go in.
    pub(super) fn insert(&mut self, text: &str, typed: &str, limit: usize) -> Option<String> {
        let (before, after) = self.split(text);
        // A player still pressing Space when the field appears must not wipe the selected text.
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

    /// Applies a key and returns the new text. `None` if the key does not edit, select or move the
    /// caret.
    pub(super) fn press(&mut self, text: &str, key: Key, held: &HeldInput) -> Option<String> {
        let ((anchor, end), letters) = (self.ends(text), Vec::from_iter(text.chars()));
        let goal = match key {
            Key::A if held.ctrl() => {
                *self = Self::All;
                return Some(text.to_owned());
            }
            Key::X if held.ctrl() => return Some(self.remove_selection(text)),
            Key::BACKSPACE | Key::DELETE if anchor != end => end,
            Key::LEFT if anchor != end && !held.shift() => anchor.min(end),
            Key::RIGHT if anchor != end && !held.shift() => anchor.max(end),
            Key::LEFT | Key::BACKSPACE => end - stride(letters[..end].iter().rev(), held),
            Key::RIGHT | Key::DELETE => end + stride(letters[end..].iter(), held),
            Key::HOME => 0,
            Key::END => letters.len(),
            _ => return None,
        };
        let removes = matches!(key, Key::BACKSPACE | Key::DELETE);
        *self = match removes || held.shift() {
            true => Self::Between(anchor, goal),
            false => Self::At(goal),
        };
        Some(match removes {
            true => self.remove_selection(text),
            false => text.to_owned(),
        })
    }

    fn remove_selection(&mut self, text: &str) -> String {
        let (before, after) = self.split(text);
        self.place(before.to_owned(), after)
    }

    fn place(&mut self, before: String, after: &str) -> String {
        *self = Self::At(before.chars().count());
        before + after
    }
}

/// How many of the letters ahead a key passes: one, or with Ctrl a word and the spaces before it.
fn stride<'a>(ahead: impl Iterator<Item = &'a char> + Clone, held: &HeldInput) -> usize {
    if !held.ctrl() {
        return ahead.take(1).count();
    }
    let spaces = ahead.clone().take_while(|it| it.is_whitespace()).count();
    spaces
        + ahead
            .skip(spaces)
            .take_while(|it| !it.is_whitespace())
            .count()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The text after some keys, each with what is held, and with the selection in brackets.
    fn after(presses: &[(&[Key], Key)]) -> String {
        let (mut text, mut caret) = ("ёж и  уж".to_owned(), Caret::At(8));
        for &(modifiers, key) in presses {
            let mut held = HeldInput::default();
            held.keys.extend(modifiers);
            text = caret.press(&text, key, &held).unwrap();
        }
        let (before, selected, after) = caret.parts(&text);
        format!("{before}[{selected}]{after}")
    }

    #[test]
    fn shift_selects_and_ctrl_goes_by_words() {
        let (ctrl, shift) = (&[Key::LEFT_CTRL][..], &[Key::RIGHT_SHIFT][..]);
        let both = &[Key::RIGHT_CTRL, Key::LEFT_SHIFT][..];
        assert_eq!(after(&[(shift, Key::LEFT)]), "ёж и  у[ж]");
        assert_eq!(after(&[(both, Key::LEFT); 2]), "ёж [и  уж]");
        assert_eq!(
            after(&[(both, Key::LEFT), (shift, Key::RIGHT)]),
            "ёж и  у[ж]"
        );
        assert_eq!(
            after(&[(shift, Key::HOME), (&[], Key::RIGHT)]),
            "ёж и  уж[]"
        );
        assert_eq!(after(&[(ctrl, Key::A)]), "[ёж и  уж]");
        assert_eq!(after(&[(ctrl, Key::BACKSPACE); 2]), "ёж []");
        assert_eq!(after(&[(&[], Key::HOME), (ctrl, Key::DELETE)]), "[] и  уж");
        assert_eq!(after(&[(both, Key::LEFT), (ctrl, Key::X)]), "ёж и  []");
        assert_eq!(
            after(&[(shift, Key::LEFT), (ctrl, Key::BACKSPACE)]),
            "ёж и  у[]"
        );
    }
}
