//! Text for the player, which the host puts into the player's language when it draws.

use std::cell::Cell;
use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, de};

/// Literal text, from a string, or a translation, from [`tr`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Words {
    /// Shown as it is.
    Literal(String),
    /// Looked up in the game's `words/<language>.ftl`, then in its English, then in the host's.
    /// The id `addon:name` is looked up in that add-on's.
    Message {
        /// The Fluent message's id.
        id: String,
        /// The values of its variables.
        arguments: Vec<(String, Argument)>,
    },
}

/// The value of a variable in a translation.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Argument {
    /// A number, by which the translation may choose a plural form.
    Number(i64),
    /// Text, which may itself be a translation.
    Words(#[serde(deserialize_with = "nested")] Words),
}

/// The limit on nesting in arguments, so that decoding cannot overflow the stack.
const DEEPEST: u32 = 32;
pub(crate) const TOO_DEEP: &str = "words are nested too deeply";

fn nested<'de, D: Deserializer<'de>>(source: D) -> Result<Words, D::Error> {
    thread_local!(static DEPTH: Cell<u32> = const { Cell::new(0) });
    let depth = DEPTH.get();
    if depth == DEEPEST {
        return Err(de::Error::custom(TOO_DEEP));
    }
    DEPTH.set(depth + 1);
    let words = Words::deserialize(source);
    DEPTH.set(depth);
    words
}

/// The translation with this id: `tr("score").with("points", 120)`.
pub fn tr(id: impl Into<String>) -> Words {
    Words::Message {
        id: id.into(),
        arguments: Vec::new(),
    }
}

/// `subject: cause`, the form of every error about a file.
pub fn about(subject: impl Into<Words>, cause: impl Into<Words>) -> Words {
    tr("about")
        .with("subject", subject.into())
        .with("cause", cause.into())
}

impl Words {
    /// Gives a value to the translation's variable `$name`. Literal text has no variables.
    #[must_use]
    pub fn with(mut self, name: &str, value: impl Into<Argument>) -> Self {
        if let Self::Message { arguments, .. } = &mut self {
            arguments.push((name.to_owned(), value.into()));
        }
        self
    }
}

/// Untranslated, for tests and logs: `score(points: 120)`.
impl fmt::Display for Words {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Literal(text) => out.write_str(text),
            Self::Message { id, arguments } if arguments.is_empty() => out.write_str(id),
            Self::Message { id, arguments } => {
                let arguments = arguments.iter().map(|(name, value)| match value {
                    Argument::Number(number) => format!("{name}: {number}"),
                    Argument::Words(words) => format!("{name}: {words}"),
                });
                write!(out, "{id}({})", Vec::from_iter(arguments).join(", "))
            }
        }
    }
}

impl std::error::Error for Words {}

impl Default for Words {
    fn default() -> Self {
        Self::Literal(String::new())
    }
}

impl From<&str> for Words {
    fn from(text: &str) -> Self {
        Self::Literal(text.to_owned())
    }
}

impl From<String> for Words {
    fn from(text: String) -> Self {
        Self::Literal(text)
    }
}

impl<T: Into<Words>> From<T> for Argument {
    fn from(words: T) -> Self {
        Self::Words(words.into())
    }
}

macro_rules! number_arguments {
    ($($number:ty),*) => {$(
        impl From<$number> for Argument {
            fn from(number: $number) -> Self {
                Self::Number(i64::try_from(number).unwrap_or(i64::MAX))
            }
        }
    )*};
}

number_arguments!(u8, u16, i32, u32, i64, u64, usize);
