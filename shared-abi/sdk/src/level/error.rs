//! A mistake in a level's file: where it is, and what is wrong.

use std::fmt;

use crate::{Argument, Words, about};

/// The host's English messages about levels, for code that shows an error with no host at hand.
const ENGLISH: &str = include_str!("english.ftl");

/// A mistake in a level's file. Convert it to [`Words`] to show it in the player's language, as the
/// SDK does when [`Game::new`](crate::Game::new) returns one. Its `Display` is in English.
#[derive(Clone, Debug, PartialEq)]
pub struct Error {
    path: String,
    line: Option<usize>,
    cause: Words,
}

impl Error {
    pub(super) fn new(path: &str, line: Option<usize>, cause: Words) -> Self {
        let path = path.to_owned();
        Self { path, line, cause }
    }

    /// `path:line`, or only the path if the mistake is on no one line.
    pub(super) fn place(&self) -> String {
        match self.line {
            Some(line) => format!("{}:{line}", self.path),
            None => self.path.clone(),
        }
    }

    /// The line and what is wrong, in English, for a message that names the file itself.
    pub fn without_path(&self) -> String {
        match self.line {
            Some(line) => format!("line {line}: {}", in_english(&self.cause)),
            None => in_english(&self.cause),
        }
    }

    /// What is wrong, without the file and the line.
    pub fn cause(self) -> Words {
        self.cause
    }
}

impl From<Error> for Words {
    fn from(error: Error) -> Self {
        about(error.place(), error.cause)
    }
}

/// An error that was made from `Words` or a [`level::Error`](Error) is translated. Any other is its text.
impl From<crate::Error> for Words {
    fn from(error: crate::Error) -> Self {
        if let Some(words) = error.downcast_ref::<Self>() {
            words.clone()
        } else if let Some(mistake) = error.downcast_ref::<Error>() {
            mistake.clone().into()
        } else {
            error.to_string().into()
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}: {}", self.place(), in_english(&self.cause))
    }
}

impl std::error::Error for Error {}

/// A game's own message is not in [`ENGLISH`], and shows as its id and its arguments.
fn in_english(words: &Words) -> String {
    let Words::Message { id, arguments } = words else {
        return words.to_string();
    };
    let mut messages = ENGLISH.lines().filter_map(|line| line.split_once(" = "));
    let Some((_, pattern)) = messages.find(|(name, _)| name == id) else {
        return words.to_string();
    };
    let value_of = |variable: &str| match arguments.iter().find(|(name, _)| name == variable) {
        Some((_, Argument::Number(number))) => number.to_string(),
        Some((_, Argument::Words(words))) => in_english(words),
        None => String::new(),
    };
    let parts = pattern
        .split("{ $")
        .map(|part| match part.split_once(" }") {
            Some((variable, rest)) => value_of(variable) + rest,
            None => part.to_owned(),
        });
    parts.collect()
}
