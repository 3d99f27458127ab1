//! The one folder that holds `games/`, `saves/` and `assets/`.

use std::env;
use std::path::{Path, PathBuf};

use igroteka_sdk::{LevelFile, tr};

use crate::Result;
use crate::files::{self, Fault, FileError};

/// Of the player's own, for one game.
const MOST_LEVELS: usize = 256;

#[derive(Clone, Debug)]
pub struct Home(PathBuf);

impl Home {
    /// The chosen folder, else the checkout under `cargo run`, else the executable's folder if it
    /// has `games/`, else the platform's data folder.
    pub fn find(chosen: Option<PathBuf>) -> Result<Self> {
        let found = chosen.or_else(checkout).or_else(portable).or_else(platform);
        let folder = found.ok_or_else(|| tr("no-home"))?;
        Ok(Self(
            std::path::absolute(&folder).map_err(files::naming(&folder))?,
        ))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn games(&self) -> PathBuf {
        self.0.join("games")
    }

    pub fn saves(&self) -> PathBuf {
        self.0.join("saves")
    }

    pub fn exports(&self, game: &str) -> PathBuf {
        self.0.join("exports").join(game)
    }

    /// The levels that the player has added to a game.
    pub fn levels(&self, game: &str) -> Vec<Result<LevelFile, FileError>> {
        let folder = self.0.join("assets").join(game).join("levels");
        let paths = files::list(&folder).into_iter();
        let mut paths = paths.filter(|path| files::has_ending(path, "toml"));
        let mut levels = Vec::from_iter(paths.by_ref().take(MOST_LEVELS).map(|it| read_level(&it)));
        levels.extend(
            paths
                .next()
                .map(|_| Err(Fault::TooMany { limit: MOST_LEVELS }.at(&folder))),
        );
        levels
    }
}

pub fn read_level(path: &Path) -> Result<LevelFile, FileError> {
    let text = String::from_utf8(files::read(path, LevelFile::SIZE_LIMIT)?);
    Ok(LevelFile {
        path: path.display().to_string(),
        text: text.map_err(|_| Fault::NotText.at(path))?,
    })
}

/// `cargo run` passes on the same variable that it gave the compiler.
fn checkout() -> Option<PathBuf> {
    let package =
        env::var_os("CARGO_MANIFEST_DIR").filter(|now| now == env!("CARGO_MANIFEST_DIR"))?;
    Path::new(&package).parent().map(Path::to_owned)
}

fn portable() -> Option<PathBuf> {
    let folder = env::current_exe().ok()?.parent()?.to_owned();
    folder.join("games").is_dir().then_some(folder)
}

fn platform() -> Option<PathBuf> {
    Some(
        directories::ProjectDirs::from("", "", "Igroteka")?
            .data_dir()
            .to_owned(),
    )
}
