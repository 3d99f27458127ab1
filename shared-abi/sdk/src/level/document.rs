//! A level's file, parsed as TOML and laid over the game's defaults.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::deserializer::Keys;
use super::{Excerpt, Node, Result, Table, syntax};
use crate::LevelFile;

/// The span of a value that is on no line of the file: a default, or the whole document.
pub(super) const NOWHERE: Range<usize> = 0..0;

/// A parsed file. Beside the game's own keys, its top level may always have a `title` in quotes.
pub struct Document<'a> {
    file: &'a LevelFile,
    root: Spanned<DeValue<'a>>,
}

impl<'a> Document<'a> {
    /// Parses the file as TOML.
    pub fn parse(file: &'a LevelFile) -> Result<Self> {
        Self::parse_over(file, "")
    }

    /// Like [`parse`](Self::parse), but whatever the file leaves out is taken from `defaults`,
    /// which is TOML too.
    pub fn parse_over(file: &'a LevelFile, defaults: &'a str) -> Result<Self> {
        Self::merge(file, defaults, Keys::Checked)
    }

    pub(super) fn of_excerpt(excerpt: &'a Excerpt) -> Result<Self> {
        let table = DeValue::Table(syntax::parse_excerpt(excerpt)?);
        let table = respanned(Spanned::new(NOWHERE, table), &|it| excerpt.span_in_file(it));
        Ok(Self {
            file: excerpt.file,
            root: Spanned::new(NOWHERE, table.into_inner()),
        })
    }

    pub(super) fn merge(file: &'a LevelFile, defaults: &'a str, keys: Keys) -> Result<Self> {
        let mut table = syntax::parse(&file.path, &file.text)?;
        fill_in(&mut table, syntax::parse("defaults", defaults)?, keys);
        let root = Spanned::new(NOWHERE, DeValue::Table(table));
        Ok(Self { file, root })
    }

    /// The whole document.
    pub fn root(&self) -> Node<'_> {
        Node::root(self.file, &self.root)
    }

    /// The top-level table, which may have only these keys.
    pub fn top(&self, keys: &'static [&'static str]) -> Result<Table<'_>> {
        self.root().table_with(keys)
    }
}

fn fill_in<'a>(table: &mut DeTable<'a>, defaults: DeTable<'a>, keys: Keys) {
    for (key, default) in defaults {
        let mut entries = table.iter_mut();
        let given = entries.find(|(typed, _)| keys.are_same(typed.get_ref(), key.get_ref()));
        let Some((_, given)) = given else {
            // A default's spans are in the defaults' text, and would point to wrong lines of the
            // file.
            table.insert(key, respanned(default, &|_| NOWHERE));
            continue;
        };
        if let (DeValue::Table(given), DeValue::Table(default)) =
            (given.get_mut(), default.into_inner())
        {
            fill_in(given, default, keys);
        }
    }
}

fn respanned<'a>(
    value: Spanned<DeValue<'a>>,
    new_span: &impl Fn(Range<usize>) -> Range<usize>,
) -> Spanned<DeValue<'a>> {
    let (span, inner) = (new_span(value.span()), |it| respanned(it, new_span));
    let value = match value.into_inner() {
        DeValue::Table(table) => {
            let entries = table.into_iter();
            DeValue::Table(entries.map(|(key, it)| (key, inner(it))).collect())
        }
        DeValue::Array(items) => DeValue::Array(items.into_iter().map(inner).collect()),
        scalar => scalar,
    };
    Spanned::new(span, value)
}
