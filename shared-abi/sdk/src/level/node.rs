//! A TOML value with its position in the file, so that every error can name its line.

use std::fmt::Display;
use std::ops::RangeInclusive;

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeString, DeValue};

use super::deserializer::{Keys, Reader};
use super::document::NOWHERE;
use super::hint::{nearest, with_hint};
use super::table::TITLE;
use super::{Error, Result, Table, quoted};
use crate::{LevelFile, Words, tr};

/// A value in a [`Document`](super::Document). Keys and names are read in any letter case.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub(super) file: &'a LevelFile,
    /// Where the value begins in the file's text. A default takes the offset of its table.
    offset: Option<usize>,
    /// The value's key. The root has none, and a list's item has the list's key.
    pub(super) key: Option<&'a str>,
    pub(super) value: &'a Spanned<DeValue<'a>>,
    /// The keys of the top level, to recognise one that has slipped under a `[table]`.
    top_keys: &'static [&'static str],
}

/// Reading the value.
impl<'a> Node<'a> {
    /// The value as a type that derives `Deserialize`. A key that the type lacks is refused.
    pub fn read<T: DeserializeOwned>(self) -> Result<T> {
        Reader::new(self, Keys::Checked).read()
    }

    /// The value as a table.
    pub fn table(self) -> Result<Table<'a>> {
        Table::of(self)
    }

    /// The items of a list.
    pub fn list(self) -> Result<Vec<Self>> {
        match self.value.get_ref() {
            DeValue::Array(_) => Ok(self.items().collect()),
            _ => Err(self.must_be_list()),
        }
    }

    /// The text of a string.
    pub fn text(self) -> Result<&'a str> {
        let text = self.value.get_ref().as_str();
        text.ok_or_else(|| self.must(tr("must-be-text")))
    }

    /// `true` or `false`.
    pub fn flag(self) -> Result<bool> {
        self.read()
    }

    /// A whole number in this range.
    pub fn number<T>(self, range: RangeInclusive<T>) -> Result<T>
    where
        T: DeserializeOwned + Ord + Display,
    {
        self.within(range, "must-be-number")
    }

    /// A number in this range, which may have a fraction.
    pub fn real<T>(self, range: RangeInclusive<T>) -> Result<T>
    where
        T: DeserializeOwned + PartialOrd + Display,
    {
        self.within(range, "must-be-real")
    }

    /// The choice that the value names. The names are in lower case.
    pub fn one_of<T: Copy>(self, choices: &[(&str, T)]) -> Result<T> {
        let typed = self.text()?.to_lowercase();
        match choices.iter().find(|(name, _)| *name == typed) {
            Some(&(_, choice)) => Ok(choice),
            None => {
                let names = Vec::from_iter(choices.iter().map(|(name, _)| *name));
                Err(self.must_be_one_of(&typed, &names))
            }
        }
    }

    fn within<T>(self, range: RangeInclusive<T>, message: &str) -> Result<T>
    where
        T: DeserializeOwned + PartialOrd + Display,
    {
        match self.read() {
            Ok(number) if range.contains(&number) => Ok(number),
            _ => Err(self.must_be_within(message, range.start(), range.end())),
        }
    }
}

/// Finding the value that an error is about.
impl<'a> Node<'a> {
    /// The value under this key, or this node if there is none.
    #[must_use]
    pub fn child(self, key: &str) -> Self {
        let mut entries = self.entries();
        let entry = entries.find(|(found, _)| found.get_ref().eq_ignore_ascii_case(key));
        entry.map_or(self, |(_, node)| node)
    }

    /// The item at this index, or this node if there is none.
    #[must_use]
    pub fn item(self, index: usize) -> Self {
        self.items().nth(index).unwrap_or(self)
    }

    /// Whether the file gives this value, and does not leave it to the defaults.
    pub fn is_in_file(self) -> bool {
        self.value.span() != NOWHERE
    }

    /// Where the value begins in the file's text, for a later [`LevelFile::error_at`].
    pub fn offset(self) -> usize {
        self.offset.unwrap_or(0)
    }
}

/// Making errors.
impl<'a> Node<'a> {
    /// An error on the value's first line.
    pub fn error(self, cause: Words) -> Error {
        match self.offset {
            Some(offset) => self.file.error_at(offset, cause),
            None => Error::new(&self.file.path, None, cause),
        }
    }

    /// Like [`error`](Self::error), with the value's key as the message's `$key`.
    pub fn must(self, message: Words) -> Error {
        self.error(self.with_key(message))
    }

    /// An error on a line of a multi-line string, counted from 0.
    pub fn error_on_line(self, line: usize, cause: Words) -> Error {
        let source = &self.file.text[self.value.span()];
        let Some(inside) = source.strip_prefix("\"\"\"").or(source.strip_prefix("'''")) else {
            return self.error(cause);
        };
        // TOML drops a line break that comes straight after the opening quotes.
        let skipped = usize::from(inside.starts_with(['\r', '\n']));
        let before = source.split_inclusive('\n').take(line + skipped);
        let offset = self.offset() + before.map(str::len).sum::<usize>();
        self.file.error_at(offset, cause)
    }

    /// An error for a name that is none of the `known`. The message gets it as `$name`, and as
    /// `$hint` the nearest known name, or all of them if none is near.
    pub fn unknown(self, message: Words, typed: &str, known: &[&str]) -> Error {
        let hint = if self.top_keys.contains(&typed) || typed == TITLE {
            tr("hint-top")
        } else {
            nearest(typed, known).unwrap_or_else(|| tr("hint-all").with("names", known.join(", ")))
        };
        self.error(message.with("name", quoted(typed)).with("hint", hint))
    }

    pub(super) fn must_be_one_of(self, typed: &str, names: &[&str]) -> Error {
        let message = tr("must-be-one-of").with("names", names.join(", "));
        let message = self.with_key(message.with("name", quoted(typed)));
        self.error(with_hint(message, nearest(typed, names)))
    }

    pub(super) fn must_be_within(self, id: &str, least: impl Display, most: impl Display) -> Error {
        let message = tr(id).with("least", least.to_string());
        self.must_be_unquoted(message.with("most", most.to_string()))
    }

    /// An error for a value that should be a number or a flag. If it is one in quotes, a hint says
    /// so.
    pub(super) fn must_be_unquoted(self, message: Words) -> Error {
        let text = self.value.get_ref().as_str().unwrap_or_default().trim();
        let is_quoted = text.parse::<f64>().is_ok() || text.parse::<bool>().is_ok();
        let hint = is_quoted.then(|| tr("hint-unquoted"));
        self.error(with_hint(self.with_key(message), hint))
    }

    pub(super) fn must_be_list(self) -> Error {
        match self.value.get_ref() {
            DeValue::Table(_) => self.must(tr("must-be-tables")),
            _ => self.must(tr("must-be-list")),
        }
    }

    fn with_key(self, message: Words) -> Words {
        message.with("key", quoted(self.key.unwrap_or_default()))
    }
}

/// Walking the document.
impl<'a> Node<'a> {
    pub(super) fn root(file: &'a LevelFile, value: &'a Spanned<DeValue<'a>>) -> Self {
        Self {
            file,
            offset: None,
            key: None,
            value,
            top_keys: &[],
        }
    }

    /// The value as a table that may have only these keys.
    pub(super) fn table_with(mut self, keys: &'static [&'static str]) -> Result<Table<'a>> {
        if self.key.is_none() {
            self.top_keys = keys;
        }
        self.table()?.only(keys)
    }

    /// A table's keys as they were typed, with their values. Any other value has none.
    pub(super) fn entries(self) -> impl Iterator<Item = (&'a Spanned<DeString<'a>>, Self)> {
        let entries = self.value.get_ref().as_table().into_iter().flatten();
        entries.map(move |(key, value)| (key, self.inner(Some(key.get_ref()), value)))
    }

    /// A list's items. Any other value has none.
    pub(super) fn items(self) -> impl Iterator<Item = Self> {
        let items = self.value.get_ref().as_array().into_iter().flatten();
        items.map(move |item| self.inner(self.key, item))
    }

    fn inner(self, key: Option<&'a str>, value: &'a Spanned<DeValue<'a>>) -> Self {
        let mut inner = Self { key, value, ..self };
        if inner.is_in_file() {
            inner.offset = Some(value.span().start);
        }
        inner
    }
}
