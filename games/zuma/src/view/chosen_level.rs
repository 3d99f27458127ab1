//! Which level a round is on, and the names that its results are stored under.

use igroteka_sdk::prelude::*;
use igroteka_sdk::shell::Tag;

use super::{Listed, Lobby};
use crate::rules::{Level, MOST_COUNTED, Mode, STAGES};

/// The number of built-in levels. They come first in the list, and each has a cell in the hall of fame.
pub const CLASSIC_LEVELS: usize = 9;

#[derive(Clone, Serialize, Deserialize)]
pub enum ChosenLevel {
    /// A classic level or one of the player's. `index` is its place in the list when the round
    /// began, which for a classic level never changes.
    Listed { tag: Tag, index: usize },
    /// The adventure's stage with this index.
    Stage(usize),
    /// A level that is being tested, with its title. No result is stored for it.
    Draft(Words),
}

impl ChosenLevel {
    pub fn of(listed: &Listed) -> Self {
        Self::Listed {
            tag: listed.tag(),
            index: listed.index,
        }
    }

    pub fn is_valid(&self) -> bool {
        match self {
            Self::Listed { index, .. } => *index <= MOST_COUNTED as usize,
            Self::Stage(index) => *index < STAGES.len(),
            Self::Draft(_) => true,
        }
    }

    /// The level's number from 1, among the stages or among the listed levels.
    pub fn number(&self) -> Option<usize> {
        match self {
            Self::Listed { index, .. } | Self::Stage(index) => Some(index + 1),
            Self::Draft(_) => None,
        }
    }

    pub fn title(&self) -> Words {
        match self {
            Self::Listed { tag, .. } => tag.title(),
            Self::Stage(index) => tr(format!("stage-{}", STAGES[*index].name)),
            Self::Draft(title) => title.clone(),
        }
    }

    pub fn numbered_title(&self) -> Words {
        match self.number() {
            Some(number) => numbered_title(number - 1, self.title()),
            None => self.title(),
        }
    }

    /// The level's index among the nine classic levels, if it is one of them.
    pub fn classic_index(&self) -> Option<usize> {
        match self {
            Self::Listed { index, .. } if *index < CLASSIC_LEVELS => Some(*index),
            _ => None,
        }
    }

    /// The level's current entry in the list of levels, if it has one.
    pub fn listed<'a>(&self, lobby: &'a Lobby) -> Result<&'a Listed, Words> {
        match self {
            Self::Listed { tag, .. } => Ok(&lobby.levels[lobby.levels.position(tag)?]),
            Self::Stage(_) | Self::Draft(_) => Err(tr("level-gone")),
        }
    }

    /// The level as it is installed now.
    pub fn level<'a>(&self, lobby: &'a Lobby) -> Result<&'a Level, Words> {
        match self {
            Self::Stage(index) => Ok(&STAGES[*index].level),
            Self::Listed { .. } | Self::Draft(_) => self.listed(lobby)?.level(),
        }
    }

    /// The key under which the level's record and the player's progress are stored for a mode.
    pub fn record_key(&self, mode: Mode, profile: &Profile) -> Option<String> {
        let level = match self {
            Self::Listed { tag, .. } => tag.id(profile).to_owned(),
            Self::Stage(index) => format!("adventure/{}", STAGES[*index].name),
            Self::Draft(_) => return None,
        };
        Some(match (self, mode) {
            (_, Mode::Endless) => format!("{level}/endless"),
            (Self::Stage(_), Mode::Adventure(it)) => format!("{level}/{}", it.name()),
            _ => level,
        })
    }

    pub fn record(&self, mode: Mode, profile: &Profile) -> Option<igroteka_sdk::Record> {
        profile
            .records
            .get(&self.record_key(mode, profile)?)
            .cloned()
    }

    /// The player's stars on a stage, or their best score anywhere else.
    pub fn progress(&self, mode: Mode, profile: &Profile) -> Option<i64> {
        profile
            .progress
            .get(&self.record_key(mode, profile)?)
            .copied()
    }
}

pub fn numbered_title(index: usize, title: Words) -> Words {
    tr("numbered-level")
        .with("number", index + 1)
        .with("title", title)
}
