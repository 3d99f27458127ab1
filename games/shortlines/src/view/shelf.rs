//! The level files on offer: the campaign's ten, and then the player's own.

use igroteka_sdk::LevelFile;
use igroteka_sdk::prelude::*;

use crate::rules::{CAMPAIGN, Career, Figures};

#[derive(Default)]
pub struct Shelf(Vec<LevelFile>);

/// Where a game can begin.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Start {
    /// Any number past the campaign is in the endless stage.
    Level(u32),
    /// An index among the player's own files.
    Own(usize),
}

impl Start {
    pub const FIRST: Self = Self::Level(1);

    /// For an index among all the files.
    pub fn of_file(index: usize) -> Self {
        match index.checked_sub(CAMPAIGN as usize) {
            Some(own) => Self::Own(own),
            None => Self::Level(index as u32 + 1),
        }
    }
}

impl Shelf {
    pub fn new(setup: &Setup) -> Self {
        Self(setup.levels().to_vec())
    }

    pub fn own(&self) -> &[LevelFile] {
        self.0.get(CAMPAIGN as usize..).unwrap_or_default()
    }

    /// A file that is gone gets an index that `start` refuses.
    pub fn own_named(&self, name: &str) -> Start {
        let index = self.own().iter().rposition(|file| file.name() == name);
        Start::Own(index.unwrap_or(usize::MAX))
    }

    pub fn figures(&self, difficulty: u32) -> Result<Figures, Words> {
        read(
            (difficulty as usize)
                .checked_sub(1)
                .and_then(|index| self.0.get(index)),
        )
    }

    pub fn start(&self, start: Start, rng: Rng) -> Result<Career, Words> {
        match start {
            Start::Level(level) => Career::at_level(level, rng, |number| self.figures(number)),
            Start::Own(index) => {
                let file = self.own().get(index);
                let name = file.map_or("", LevelFile::name);
                Ok(Career::on_own_level(name, read(file)?, rng))
            }
        }
    }
}

fn read(file: Option<&LevelFile>) -> Result<Figures, Words> {
    let file = file.ok_or_else(|| tr("level-gone"))?;
    Figures::parse(file).map_err(|error| error.to_string().into())
}

/// The name under which the player's progress says that they have passed a level.
pub fn passed_key(level: u32) -> String {
    format!("passed-{level}")
}
