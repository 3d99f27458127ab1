//! A TOML value that knows where it stands, so that every complaint can name its line.
//! Keys and words are read in any letter case.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::ops::RangeInclusive;

use igroteka_sdk::{LevelFile, Words, about, tr};
use toml::de::{DeTable, DeValue};

use super::Result;
use crate::wording::quoted;

#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub file: &'a LevelFile,
    /// Where the value begins in the file's text.
    pub offset: usize,
    key: &'a str,
    value: &'a DeValue<'a>,
}

pub struct Table<'a> {
    node: Node<'a>,
    /// In the file's order, with the keys in lower case.
    pub entries: Vec<(String, Node<'a>)>,
}

pub fn parse(file: &LevelFile) -> Result<DeValue<'_>> {
    match DeTable::parse(&file.text) {
        Ok(table) => Ok(DeValue::Table(table.into_inner())),
        Err(error) => Err(about(
            file.place(error.span().unwrap_or_default().start),
            tr("not-toml").with("cause", error.message()),
        )),
    }
}

/// Says that a key or a kind is unknown, with the nearest name if any is near, and else with all.
pub fn unknown<'a>(what: &str, typed: &str, names: impl IntoIterator<Item = &'a str>) -> Words {
    const NEAR: usize = 2;
    let (typed, names) = (quoted(typed), Vec::from_iter(names));
    let distances = names
        .iter()
        .map(|&name| (strsim::osa_distance(&typed, name), name));
    let hint = match distances.min_by_key(|&(distance, _)| distance) {
        _ if super::KEYS.contains(&typed.as_str()) => tr("hint-top"),
        Some((..=NEAR, nearest)) => tr("hint-nearest").with("nearest", nearest),
        _ => tr("hint-all").with("names", names.join(", ")),
    };
    tr(what).with("name", typed).with("hint", hint)
}

impl<'a> Node<'a> {
    pub fn root(file: &'a LevelFile, value: &'a DeValue<'a>) -> Self {
        Self {
            file,
            offset: 0,
            key: "",
            value,
        }
    }

    pub fn error(self, cause: Words) -> Words {
        about(self.file.place(self.offset), cause)
    }

    /// An error whose message begins with the value's key.
    pub fn must(self, message: Words) -> Words {
        self.error(message.with("key", quoted(self.key)))
    }

    pub fn table(self) -> Result<Table<'a>> {
        let table = self
            .value
            .as_table()
            .ok_or_else(|| self.must(tr("must-be-table")))?;
        let mut entries = Vec::from_iter(table.iter().map(|(key, value)| {
            let node = Self {
                offset: value.span().start,
                key: key.get_ref(),
                value: value.get_ref(),
                ..self
            };
            (node.key.to_lowercase(), node)
        }));
        entries.sort_by_key(|(_, node)| node.offset);
        let mut seen = BTreeSet::new();
        if let Some((_, repeat)) = entries.iter().find(|(key, _)| !seen.insert(key)) {
            return Err(repeat.must(tr("must-not-repeat")));
        }
        Ok(Table {
            node: self,
            entries,
        })
    }

    pub fn list(self) -> Result<Vec<Self>> {
        let message = if self.value.is_table() {
            "must-be-tables"
        } else {
            "must-be-list"
        };
        let items = self
            .value
            .as_array()
            .ok_or_else(|| self.must(tr(message)))?;
        let nodes = items.iter().map(|item| Self {
            offset: item.span().start,
            value: item.get_ref(),
            ..self
        });
        Ok(nodes.collect())
    }

    pub fn text(self) -> Result<&'a str> {
        self.value
            .as_str()
            .ok_or_else(|| self.must(tr("must-be-text")))
    }

    pub fn flag(self) -> Result<bool> {
        self.value
            .as_bool()
            .ok_or_else(|| self.must(tr("must-be-flag")))
    }

    pub fn number<T: TryFrom<i64> + PartialOrd + Display>(
        self,
        range: RangeInclusive<T>,
    ) -> Result<T> {
        let number = self.integer().and_then(|number| T::try_from(number).ok());
        number
            .filter(|number| range.contains(number))
            .ok_or_else(|| {
                let message = tr("must-be-number").with("least", range.start().to_string());
                self.must(message.with("most", range.end().to_string()))
            })
    }

    pub fn share(self) -> Result<f64> {
        let fraction = self
            .value
            .as_float()
            .and_then(|float| float.as_str().parse().ok());
        let share = fraction.or(self.integer().map(|whole| whole as f64));
        let share = share.filter(|share| (0.0..=1.0).contains(share));
        share.ok_or_else(|| self.must(tr("must-be-share")))
    }

    pub fn one_of<T: Copy>(self, choices: &[(&str, T)]) -> Result<T> {
        let typed = self.text()?.to_lowercase();
        let chosen = choices.iter().find(|(name, _)| *name == typed);
        chosen.map(|&(_, value)| value).ok_or_else(|| {
            let names = Vec::from_iter(choices.iter().map(|(name, _)| *name)).join(", ");
            self.must(
                tr("must-be-one-of")
                    .with("names", names)
                    .with("name", quoted(&typed)),
            )
        })
    }

    fn integer(self) -> Option<i64> {
        let integer = self.value.as_integer()?;
        i64::from_str_radix(integer.as_str(), integer.radix()).ok()
    }
}

impl<'a> Table<'a> {
    /// Refuses any other key.
    pub fn only(self, keys: &[&str]) -> Result<Self> {
        match self
            .entries
            .iter()
            .find(|(key, _)| !keys.contains(&key.as_str()))
        {
            Some((key, node)) => Err(node.error(unknown("unknown-key", key, keys.iter().copied()))),
            None => Ok(self),
        }
    }

    pub fn get(&self, key: &str) -> Option<Node<'a>> {
        let entry = self.entries.iter().find(|(found, _)| found == key);
        entry.map(|&(_, node)| node)
    }

    pub fn require(&self, key: &str) -> Result<Node<'a>> {
        self.get(key)
            .ok_or_else(|| self.node.error(tr("missing-key").with("key", key)))
    }

    /// The items of a list that may be absent.
    pub fn list(&self, key: &str) -> Result<Vec<Node<'a>>> {
        self.get(key).map_or(Ok(Vec::new()), Node::list)
    }

    /// The entries of a table that may be absent.
    pub fn entries_of(&self, key: &str) -> Result<Vec<(String, Node<'a>)>> {
        self.get(key)
            .map_or(Ok(Vec::new()), |node| Ok(node.table()?.entries))
    }
}
