//! Turns serde's errors into translated messages that name a line.

use std::fmt::{self, Display};

use serde::de::{self, Expected, Unexpected};

use crate::level::{Error, Node, quoted};
use crate::{tr, within};

/// The error type of the [`Reader`](super::Reader). Serde raises one without a position in the
/// file, so the reader adds that with [`at`](Self::at).
#[derive(Debug)]
pub enum Mismatch {
    /// An error in a nested value, which has its position already.
    Placed(Error),
    /// The type's own description of what it takes, such as "u32".
    Expected(String),
    UnknownKey(String, &'static [&'static str]),
    UnknownVariant(String, &'static [&'static str]),
    MissingKey(&'static str),
    /// The type's own message, which cannot be translated.
    Custom(String),
}

impl Mismatch {
    pub fn expected(description: &dyn Expected) -> Self {
        Self::Expected(description.to_string())
    }

    /// Makes an error at this value's line, unless the error already points at a nested value.
    pub fn at(self, node: Node) -> Error {
        match self {
            Self::Placed(error) => error,
            Self::Expected(description) => must_match(&description, node),
            Self::UnknownKey(typed, keys) => node.unknown(tr("unknown-key"), &typed, keys),
            Self::UnknownVariant(typed, names) => node.must_be_one_of(&typed, names),
            Self::MissingKey(key) => node.error(tr("missing-key").with("key", key)),
            Self::Custom(message) => node.error(message.into()),
        }
    }

    /// Makes an error about this value's key.
    pub fn at_key_of(self, node: Node) -> Error {
        match self {
            Self::UnknownVariant(typed, keys) => Self::UnknownKey(typed, keys).at(node),
            Self::Expected(description) => {
                let message = tr("must-be-key").with("expected", description);
                node.error(message.with("name", quoted(node.key.unwrap_or_default())))
            }
            other => other.at(node),
        }
    }
}

/// Translates serde's English description of the expected type, which is all that serde passes on.
/// The standard types' descriptions are recognised here.
fn must_match(description: &str, node: Node) -> Error {
    let whole = |least: i64, most: i64| node.must_be_within("must-be-number", least, most);
    if let Some((least, most)) = within::described_range(description) {
        return whole(least, most);
    }
    match description {
        "u8" => whole(0, u8::MAX.into()),
        "u16" => whole(0, u16::MAX.into()),
        "u32" => whole(0, u32::MAX.into()),
        "u64" | "usize" => whole(0, i64::MAX),
        "i8" => whole(i8::MIN.into(), i8::MAX.into()),
        "i16" => whole(i16::MIN.into(), i16::MAX.into()),
        "i32" => whole(i32::MIN.into(), i32::MAX.into()),
        "i64" | "isize" => whole(i64::MIN, i64::MAX),
        "f32" | "f64" => node.must_be_unquoted(tr("must-be-any-number")),
        "a boolean" => node.must_be_unquoted(tr("must-be-flag")),
        "a character" => node.must(tr("must-be-character")),
        "a string" => node.must(tr("must-be-text")),
        "a sequence" => node.must_be_list(),
        "a map" => node.must(tr("must-be-table")),
        _ if description.starts_with("struct ") => node.must(tr("must-be-table")),
        _ => node.must(tr("must-be").with("expected", description)),
    }
}

impl From<Error> for Mismatch {
    fn from(error: Error) -> Self {
        Self::Placed(error)
    }
}

impl de::Error for Mismatch {
    fn custom<T: Display>(message: T) -> Self {
        Self::Custom(message.to_string())
    }

    fn invalid_type(_: Unexpected, expected: &dyn Expected) -> Self {
        Self::expected(expected)
    }

    fn invalid_value(_: Unexpected, expected: &dyn Expected) -> Self {
        Self::expected(expected)
    }

    fn invalid_length(_: usize, expected: &dyn Expected) -> Self {
        Self::expected(expected)
    }

    fn unknown_variant(typed: &str, names: &'static [&'static str]) -> Self {
        Self::UnknownVariant(typed.to_owned(), names)
    }

    fn unknown_field(typed: &str, keys: &'static [&'static str]) -> Self {
        Self::UnknownKey(typed.to_owned(), keys)
    }

    fn missing_field(key: &'static str) -> Self {
        Self::MissingKey(key)
    }
}

/// Used only when a type wraps a nested error in a message of its own.
impl Display for Mismatch {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Placed(error) => error.fmt(out),
            Self::Expected(description) => write!(out, "expected {description}"),
            Self::UnknownKey(typed, _) | Self::UnknownVariant(typed, _) => {
                write!(out, "\"{}\" is unknown", quoted(typed))
            }
            Self::MissingKey(key) => write!(out, "`{key}` is missing"),
            Self::Custom(message) => out.write_str(message),
        }
    }
}

impl std::error::Error for Mismatch {}
