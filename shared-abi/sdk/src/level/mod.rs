//! Reading a level's file, with errors that a player can act on.

use serde::de::DeserializeOwned;
use toml::de::{DeTable, DeValue};

use crate::{LevelFile, Result};

impl LevelFile {
    /// Refuses a file that is larger than the game's own limit.
    pub fn at_most_kib(&self, limit: usize) -> Result<&Self> {
        match self.text.len() <= limit << 10 {
            true => Ok(self),
            false => Err(format!("{}: a level is at most {limit} KiB", self.path).into()),
        }
    }

    /// The same file in lower case, for a format in which letter case never matters.
    #[must_use]
    pub fn lowercased(&self) -> Self {
        Self {
            path: self.path.clone(),
            text: self.text.to_lowercase(),
        }
    }

    /// Reads the file as TOML. An error is one line with the file, the line and the cause.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        self.parse_over("")
    }

    /// The same, with whatever the file leaves out taken from `defaults`, which is TOML too.
    pub fn parse_over<T: DeserializeOwned>(&self, defaults: &str) -> Result<T> {
        let defaults = DeTable::parse(defaults)?.into_inner();
        let read = DeTable::parse(&self.text).and_then(|mut table| {
            fill_in(table.get_mut(), defaults);
            T::deserialize(toml::Deserializer::from(table))
        });
        read.map_err(|error| {
            let span = error.span().filter(|span| *span != (0..0));
            let place = span.map_or(self.path.clone(), |span| self.place(span.start));
            format!("{place}: {}", error.message()).into()
        })
    }

    /// `path:line` for the byte at this offset in the text, to begin an error with.
    pub fn place(&self, offset: usize) -> String {
        let breaks = self.text.bytes().take(offset).filter(|&byte| byte == b'\n');
        format!("{}:{}", self.path, breaks.count() + 1)
    }
}

fn fill_in<'a>(table: &mut DeTable<'a>, defaults: DeTable<'a>) {
    for (key, default) in defaults {
        let Some(given) = table.get_mut(&key) else {
            table.insert(key, default);
            continue;
        };
        if let (DeValue::Table(given), DeValue::Table(default)) =
            (given.get_mut(), default.into_inner())
        {
            fill_in(given, default);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn defaults_fill_the_gaps_of_every_table_and_an_error_keeps_its_line() {
        type Tables = std::collections::BTreeMap<String, std::collections::BTreeMap<String, u8>>;
        const DEFAULTS: &str = "a = { x = 1, y = 2 }\nb = { z = 3 }";
        let read = |text| LevelFile::new("f", text).parse_over::<Tables>(DEFAULTS);
        let tables = read("[a]\ny = 9").unwrap();
        assert_eq!(
            [tables["a"]["x"], tables["a"]["y"], tables["b"]["z"]],
            [1, 9, 3]
        );
        let error = read("\n[a]\ny = 900").unwrap_err();
        assert!(error.to_string().starts_with("f:3: "), "{error}");
    }
}
