//! A TOML table whose keys are read in any letter case.

use std::collections::BTreeSet;

use super::{Node, Result};
use crate::tr;

/// The key that the top level of any level's file may have.
pub(super) const TITLE: &str = "title";

/// A table in a [`Document`](super::Document).
pub struct Table<'a> {
    pub(super) node: Node<'a>,
    /// The keys, in lower case, and their values, in the file's order.
    pub entries: Vec<(String, Node<'a>)>,
}

impl<'a> Table<'a> {
    pub(super) fn of(node: Node<'a>) -> Result<Self> {
        if !node.value.get_ref().is_table() {
            return Err(node.must(tr("must-be-table")));
        }
        let entries = node.entries();
        let mut entries =
            Vec::from_iter(entries.map(|(key, it)| (key.get_ref().to_lowercase(), it)));
        entries.sort_by_key(|(_, node)| node.offset());
        let mut seen = BTreeSet::new();
        if let Some((_, repeat)) = entries.iter().find(|(key, _)| !seen.insert(key)) {
            return Err(repeat.must(tr("must-not-repeat")));
        }
        Ok(Self { node, entries })
    }

    /// Returns an error if the table has any key but these. The top level may also have a `title`.
    pub fn only(self, keys: &[&str]) -> Result<Self> {
        let mut known = keys.to_vec();
        if self.node.key.is_none() && !known.contains(&TITLE) {
            self.get(TITLE).map(Node::text).transpose()?;
            known.push(TITLE);
        }
        let is_known = |key: &str| known.iter().any(|it| it.eq_ignore_ascii_case(key));
        match self.entries.iter().find(|(key, _)| !is_known(key)) {
            Some((key, node)) => Err(node.unknown(tr("unknown-key"), key, &known)),
            None => Ok(self),
        }
    }

    /// The value under a key, which is given in lower case.
    pub fn get(&self, key: &str) -> Option<Node<'a>> {
        let entry = self.entries.iter().find(|(found, _)| found == key);
        entry.map(|&(_, node)| node)
    }

    /// Like [`get`](Self::get), but a missing key is an error.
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
