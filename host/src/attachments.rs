//! The files that a level names, which its game gets along with it.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use igroteka_sdk::{Attachment, LevelFile};

use crate::files::{self, Fault, FileError};

const ENDINGS: [&str; 2] = ["toml", "png"];
/// In bytes, for all of a game's levels together. Every recording holds them.
const SIZE_LIMIT: u64 = 16 << 20;
const MOST_NAMES: usize = 64;

/// Each `.toml` or `.png` that stands in quotes in the level, with the real path of that file.
/// A name that leads out of the level's folder, even by a link, is passed over.
pub fn named_by(level: &LevelFile) -> impl Iterator<Item = (&str, PathBuf)> {
    let has_ending = |path: &Path| ENDINGS.iter().any(|it| files::has_ending(path, it));
    let quoted = level.text.split(['"', '\'']);
    let names = quoted.filter(move |it| !it.contains('\n') && has_ending(it.as_ref()));
    let folder = Path::new(&level.path)
        .with_file_name(".")
        .canonicalize()
        .ok();
    let names = BTreeSet::from_iter(names.take(MOST_NAMES));
    names.into_iter().filter_map(move |name| {
        let folder = folder.as_ref()?;
        let path = folder.join(name).canonicalize().ok()?;
        (path.starts_with(folder) && has_ending(&path)).then_some((name, path))
    })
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
                name: name.to_owned(),
                bytes,
            }));
        }
    }
    all
}
