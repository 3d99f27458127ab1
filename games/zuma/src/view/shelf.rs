//! The levels on offer, which of them are open, and their records.

use igroteka_sdk::prelude::*;
use igroteka_sdk::{LevelFile, Record};

use crate::rules::Level;

/// The game's own levels come first, and each has a cell in the hall of fame.
pub const CAMPAIGN: usize = 9;

#[derive(Serialize, Deserialize)]
pub struct Shelf(Vec<Entry>);

#[derive(Serialize, Deserialize)]
struct Entry {
    name: String,
    built_in: bool,
    /// A player's file with a mistake in it spoils only its own level.
    level: Result<Level, String>,
}

impl Shelf {
    pub fn new(files: &[LevelFile]) -> Self {
        let entry = |file: &LevelFile| Entry {
            name: file.name().to_owned(),
            built_in: file.is_built_in(),
            level: Level::parse(file).map_err(|error| error.to_string()),
        };
        Self(files.iter().map(entry).collect())
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn level(&self, index: usize) -> Result<&Level, &str> {
        self.0[index].level.as_ref().map_err(String::as_str)
    }

    pub fn title(&self, index: usize) -> Words {
        match index {
            ..CAMPAIGN => tr(format!("level-{}", self.0[index].name.to_lowercase())),
            _ => self.0[index].name.as_str().into(),
        }
    }

    pub fn numbered_title(&self, index: usize) -> Words {
        tr("numbered-level")
            .with("number", index + 1)
            .with("title", self.title(index))
    }

    /// The level's name in records and progress. A player's file never shares a built-in one's.
    pub fn key(&self, index: usize) -> String {
        let prefix = if index < CAMPAIGN && self.0[index].built_in {
            ""
        } else {
            "own/"
        };
        format!("{prefix}{}", self.0[index].name.to_lowercase())
    }

    pub fn record<'a>(&self, index: usize, profile: &'a Profile) -> Option<&'a Record> {
        profile.records.get(&self.key(index))
    }

    /// The player's own best score, if they have won the level.
    pub fn best(&self, index: usize, profile: &Profile) -> Option<i64> {
        profile.progress.get(&self.key(index)).copied()
    }

    pub fn is_open(&self, index: usize, profile: &Profile) -> bool {
        let passed = |index| self.best(index, profile).is_some() || self.level(index).is_err();
        !(1..CAMPAIGN).contains(&index) || passed(index) || passed(index - 1)
    }
}
