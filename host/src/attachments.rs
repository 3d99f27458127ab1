//! The files that a level names, which its game gets along with it.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use igroteka_sdk::{Attachment, LevelFile, LevelSource};

use crate::files::{self, Fault, FileError};
use crate::{home, path_text};

const ENDINGS: [&str; 2] = ["toml", "png"];
/// In bytes, for all of a game's levels together. Every recording holds them.
const SIZE_LIMIT: u64 = 16 << 20;
const MOST_NAMES: usize = 64;

/// Each `.toml` or `.png` that stands in quotes in the level, or in such a `.toml`, with the real
/// path of that file. A name that leads out of the level's folder, even by a link, is passed over.
pub fn named_by(level: &LevelFile) -> Vec<(String, PathBuf)> {
    let Ok(folder) = path_text::decode(&level.path)
        .with_file_name(".")
        .canonicalize()
    else {
        return Vec::new();
    };
    let (mut names, mut found) = (names_in(&level.text, ""), Vec::new());
    for next in 0..MOST_NAMES {
        let Some(name) = names.get(next).cloned() else {
            break;
        };
        let path = folder.join(&name).canonicalize().ok();
        let Some(path) = path.filter(|path| path.starts_with(&folder) && has_ending(path)) else {
            continue;
        };
        let inner = files::has_ending(&path, "toml").then(|| home::read_level(&path).ok());
        for name in inner
            .flatten()
            .map_or(Vec::new(), |it| names_in(&it.text, &name))
        {
            if !names.contains(&name) {
                names.push(name);
            }
        }
        found.push((name, path));
    }
    found
}

/// The file names quoted in `text`, as paths from the level's folder. `own` is the path of the file
/// that has the text.
fn names_in(text: &str, own: &str) -> Vec<String> {
    let quoted = text.split(['"', '\'']);
    let names = quoted.filter(|it| !it.contains('\n') && has_ending(it.as_ref()));
    let paths = names.map(|name| path_text::encode_portably(Path::new(own).with_file_name(name)));
    Vec::from_iter(BTreeSet::from_iter(paths.take(MOST_NAMES)))
}

pub fn has_ending(path: &Path) -> bool {
    ENDINGS.iter().any(|ending| files::has_ending(path, ending))
}

/// The player's level as it is on disk now.
pub fn source_at(path: &Path) -> Result<LevelSource, FileError> {
    let file = home::read_level(path)?;
    let attachments = read([&file]).into_iter().collect::<Result<_, _>>()?;
    Ok(LevelSource { file, attachments })
}

pub fn read<'a>(
    levels: impl IntoIterator<Item = &'a LevelFile>,
) -> Vec<Result<Attachment, FileError>> {
    let (mut room, mut all) = (SIZE_LIMIT, Vec::new());
    for level in levels {
        for (name, path) in named_by(level) {
            let read = files::read(&path, room).map_err(|error| match error.fault {
                Fault::TooLarge { .. } => Fault::TooLarge { limit: SIZE_LIMIT }.at(&path),
                _ => error,
            });
            room -= read
                .as_ref()
                .map_or(0, |bytes| room.min(bytes.len() as u64));
            all.push(read.map(|bytes| Attachment {
                level: level.path.clone(),
                name,
                bytes,
            }));
        }
    }
    all
}
