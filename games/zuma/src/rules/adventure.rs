//! The adventure's stages. They are level files in `adventure/`, apart from the numbered levels.

use std::sync::LazyLock;

use igroteka_sdk::LevelFile;

use super::Level;
use crate::ASSETS;

pub const LANDS: usize = 6;
pub const STAGES_PER_LAND: usize = 4;

pub static STAGES: LazyLock<Vec<Stage>> = LazyLock::new(|| {
    let stages = stage_files().map(|file| Stage {
        name: file.name().to_owned(),
        level: Level::parse(&file).expect("the adventure's files are tested"),
    });
    stages.collect()
});

pub fn stage_files() -> impl Iterator<Item = LevelFile> {
    let files = ASSETS.files().into_iter();
    let stages = files.filter(|(path, _)| path.starts_with("adventure/"));
    stages.map(|(path, bytes)| LevelFile::new(path, String::from_utf8_lossy(bytes)))
}

pub struct Stage {
    /// The file's name without its number. Stars and records are stored under this name.
    pub name: String,
    pub level: Level,
}
