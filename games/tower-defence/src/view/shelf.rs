//! The maps on offer, and the player's stars on each.

use igroteka_sdk::LevelFile;
use igroteka_sdk::prelude::*;

use crate::rules::{Difficulty, Map};

pub struct Entry {
    pub name: Name,
    /// A player's file with a mistake in it spoils only its own map.
    pub map: Result<Map, String>,
}

/// Which map it is, for its title and its stars.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Name {
    text: String,
    is_built_in: bool,
}

pub fn read(files: &[LevelFile]) -> Vec<Entry> {
    let entry = |file: &LevelFile| Entry {
        name: Name {
            text: file.name().to_owned(),
            is_built_in: file.is_built_in(),
        },
        map: Map::parse(file).map_err(|error| error.to_string()),
    };
    files.iter().map(entry).collect()
}

impl Name {
    pub fn title(&self) -> Words {
        match self.is_built_in {
            true => tr(format!("map-{}", self.text)),
            false => self.text.as_str().into(),
        }
    }

    /// Its name in the player's progress. A player's file never shares a built-in one's.
    pub fn key(&self, difficulty: Difficulty) -> String {
        let prefix = if self.is_built_in { "" } else { "own/" };
        format!("{prefix}{}/{}", self.text.to_lowercase(), difficulty.name())
    }

    pub fn stars(&self, difficulty: Difficulty, profile: &Profile) -> i64 {
        profile
            .progress
            .get(&self.key(difficulty))
            .copied()
            .unwrap_or(0)
    }
}
