//! Tests that open `tests/fixtures` with the host's own readers.

mod fuzz;
mod keyframes;
mod layouts;

use std::path::{Path, PathBuf};

use crate::assets::Pack;
use crate::home::Home;
use crate::plugins::Catalog;

const GAMES: [&str; 4] = ["zuma", "tower-defence", "shortlines", "ecosystem"];

fn fixtures(release: &str) -> PathBuf {
    let all = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    all.join(release)
}

/// One of release 1.0's.
fn fixture(path: &str) -> PathBuf {
    fixtures("1.0").join(path)
}

fn catalog() -> Catalog {
    let empty = Home::find(Some(fixture("no-home"))).unwrap();
    Catalog::open(&empty, Pack::of_host())
}

/// The files with this ending in a folder of the fixtures, at any depth.
fn files_in(folder: &Path, ending: &str) -> Vec<PathBuf> {
    let entries = folder.read_dir().unwrap().map(|it| it.unwrap().path());
    let files = entries.flat_map(|path| match path.is_dir() {
        true => files_in(&path, ending),
        false => Vec::from_iter(
            path.extension()
                .filter(|it| *it == ending)
                .map(|_| path.clone()),
        ),
    });
    files.collect()
}
