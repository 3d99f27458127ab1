//! The inputs that a target starts from. It writes them as it starts, so none is kept in the tree.

use std::path::{Path, PathBuf};
use std::{env, fs};

use igroteka::internals::{Save, SaveFormat};
use xxhash_rust::xxh3::xxh3_64;

/// Writes the seeds into the folder that `FUZZ_SEEDS` names. Without that, it makes none.
pub fn write<I: IntoIterator<Item = Vec<u8>>>(make: impl FnOnce() -> I) {
    let Some(folder) = env::var_os("FUZZ_SEEDS").map(PathBuf::from) else {
        return;
    };
    for seed in make() {
        fs::write(folder.join(format!("{:016x}", xxh3_64(&seed))), seed).unwrap();
    }
}

/// The content of each file under the repository's `folder` whose path `is_wanted`.
pub fn files(folder: &str, is_wanted: impl Fn(&Path) -> bool) -> Vec<Vec<u8>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let paths = paths_under(root.join(folder)).into_iter();
    let wanted = paths.filter(|path| is_wanted(path.strip_prefix(root).unwrap()));
    wanted.map(|path| fs::read(path).unwrap()).collect()
}

/// The files with this ending that earlier releases wrote.
pub fn fixtures(ending: &str) -> Vec<Vec<u8>> {
    files("host/tests/fixtures", |path| {
        path.extension().is_some_and(|it| it == ending)
    })
}

/// A game's saves from earlier releases.
pub fn old_saves(game: &'static str) -> Vec<Save> {
    let format = SaveFormat {
        game,
        state_version: u32::MAX,
    };
    let files = fixtures("sav").into_iter();
    files.filter_map(|it| format.decode(&it).ok()).collect()
}

/// Whether the file is directly in a folder with one of these names.
pub fn is_in(path: &Path, folders: &[&str]) -> bool {
    let parent = path.parent().unwrap();
    folders.iter().any(|folder| parent.ends_with(folder))
}

fn paths_under(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        Ok(entries) => (entries.flat_map(|it| paths_under(it.unwrap().path()))).collect(),
        Err(_) => vec![path],
    }
}
