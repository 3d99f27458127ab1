//! The one folder that holds `games/`, `saves/` and `assets/`.

use std::env;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use igroteka_sdk::{LevelFile, tr};

use crate::files::{self, Fault, FileError};
use crate::storage::Store;
use crate::{Result, path_text};

/// At most this many of a player's own levels are read for one game.
pub const MOST_LEVELS: usize = 256;

#[derive(Clone, Debug)]
pub struct Home {
    path: PathBuf,
    /// The `games/` beside the executable, where that folder is read-only and cannot be the home.
    installed_games: Option<PathBuf>,
}

impl Home {
    /// The chosen folder, else the checkout under `cargo run`, else the executable's folder if it
    /// has `games/` and can be written, else the platform's data folder.
    pub fn find(chosen: Option<PathBuf>) -> Result<Self> {
        let (found, installed_games) = match (chosen.or_else(checkout), portable()) {
            (Some(folder), _) => (Some(folder), None),
            (None, Some(folder)) if is_read_only(&folder) => {
                (platform(), Some(folder.join("games")))
            }
            (None, portable) => (portable.or_else(platform), None),
        };
        let folder = found.ok_or_else(|| tr("no-home"))?;
        Ok(Self {
            path: std::path::absolute(&folder).map_err(files::naming(&folder))?,
            installed_games,
        })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The folder into which the player drops libraries.
    pub fn games(&self) -> PathBuf {
        self.path.join("games")
    }

    /// Every folder that has libraries. Of two with one id, that in the earlier folder is used.
    pub fn library_folders(&self) -> Vec<PathBuf> {
        let folders = [Some(self.games()), self.installed_games.clone()];
        folders.into_iter().flatten().collect()
    }

    pub fn store(&self) -> Store {
        Store::new(self.path.join("saves"))
    }

    pub fn exports(&self, game: &str) -> PathBuf {
        self.path.join("exports").join(game)
    }

    pub fn screenshots(&self) -> PathBuf {
        self.path.join("screenshots")
    }

    /// The player's own assets, with a folder for each game.
    pub fn assets(&self) -> PathBuf {
        self.path.join("assets")
    }

    pub fn levels_folder(&self, game: &str) -> PathBuf {
        self.assets().join(game).join("levels")
    }

    /// The levels that the player has added to a game.
    pub fn levels(&self, game: &str) -> Vec<Result<LevelFile, FileError>> {
        let folder = self.levels_folder(game);
        let mut paths = level_paths(&folder).into_iter();
        let mut levels = Vec::from_iter(paths.by_ref().take(MOST_LEVELS).map(|it| read_level(&it)));
        levels.extend(
            paths
                .next()
                .map(|_| Err(Fault::TooMany { limit: MOST_LEVELS }.at(&folder))),
        );
        levels
    }
}

/// The level files in a folder, in the order in which a game lists them.
pub fn level_paths(folder: &Path) -> Vec<PathBuf> {
    let mut paths = files::list(folder);
    paths.retain(|path| files::has_ending(path, "toml"));
    paths
}

pub fn read_level(path: &Path) -> Result<LevelFile, FileError> {
    let bytes = files::read(path, LevelFile::SIZE_LIMIT)?;
    let level = LevelFile::decode(path_text::encode_portably(path), &bytes);
    let mut level = level.ok_or_else(|| Fault::NotText.at(path))?;
    // A game knows its own levels by their folder, which a relative path may happen to begin with.
    if level.is_built_in() {
        level.path.insert_str(0, "./");
    }
    Ok(level)
}

/// The source checkout, under `cargo run`. Cargo then sets `CARGO_MANIFEST_DIR` as it did for the
/// compiler.
fn checkout() -> Option<PathBuf> {
    let package =
        env::var_os("CARGO_MANIFEST_DIR").filter(|now| now == env!("CARGO_MANIFEST_DIR"))?;
    Path::new(&package).parent().map(Path::to_owned)
}

fn portable() -> Option<PathBuf> {
    let folder = env::current_exe().ok()?.parent()?.to_owned();
    folder.join("games").is_dir().then_some(folder)
}

/// A full disk does not count: the player's saves are still here, and room may come back.
fn is_read_only(home: &Path) -> bool {
    let saves = Some(home.join("saves")).filter(|it| it.is_dir());
    let refusal = tempfile::tempfile_in(saves.as_deref().unwrap_or(home)).err();
    let kinds = [ErrorKind::PermissionDenied, ErrorKind::ReadOnlyFilesystem];
    refusal.is_some_and(|error| kinds.contains(&error.kind()))
}

fn platform() -> Option<PathBuf> {
    Some(
        directories::ProjectDirs::from("", "", "Igroteka")?
            .data_dir()
            .to_owned(),
    )
}
