//! Guessing which name a player meant.

use super::character::{character, is_invisible};
use crate::{Words, tr};

/// The greatest edit distance at which a known name is suggested for a typed one.
const NEAR: usize = 2;

/// A hint with the known name that is nearest to `typed`. It also points out an invisible or
/// non-ASCII character that makes the two look alike.
pub(super) fn nearest(typed: &str, names: &[&str]) -> Option<Words> {
    let distance = |name: &str| strsim::osa_distance(typed, name);
    let is_near = |name: &&str| {
        // The lengths are compared first, since the typed text may be megabytes long.
        typed.chars().count() <= name.chars().count() + NEAR && distance(name) <= NEAR
    };
    let near = names.iter().copied().filter(is_near);
    let nearest = near.min_by_key(|name| distance(name))?;
    let is_stray =
        |&symbol: &char| is_invisible(symbol) || (nearest.is_ascii() && !symbol.is_ascii());
    let hint = match typed.chars().find(is_stray) {
        Some(symbol) => tr("hint-character").with("character", character(symbol)),
        None => tr("hint-nearest"),
    };
    Some(hint.with("nearest", nearest))
}

/// `cause; hint`, or the cause alone.
pub(super) fn with_hint(cause: Words, hint: Option<Words>) -> Words {
    match hint {
        Some(hint) => tr("with-hint").with("cause", cause).with("hint", hint),
        None => cause,
    }
}
