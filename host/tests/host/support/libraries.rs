//! The content of plugins' libraries, as built and with changes.

use std::fs;
use std::path::{Path, PathBuf};

/// A plugin that cargo has built as a development dependency.
pub fn library(name: &str) -> Vec<u8> {
    fs::read(library_path(name)).unwrap()
}

pub fn library_path(name: &str) -> PathBuf {
    let tests = std::env::current_exe().unwrap();
    tests.with_file_name(libloading::library_filename(name))
}

/// One of those that ride inside the executable.
pub fn bundled(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("BUNDLED_LIBRARIES")).join(libloading::library_filename(name))).unwrap()
}

/// The game of `plugins/flawed`, with this flaw.
pub fn flawed(flaw: &str) -> Vec<u8> {
    patched(
        library("flawed"),
        "flaw:none        ",
        &format!("flaw:{flaw:12}"),
    )
}

/// `plugins/hostile` or `plugins/vandal`, with these orders.
pub fn ordered(name: &str, orders: &str) -> Vec<u8> {
    let blank = format!("orders:{:.<121}", "none");
    patched(library(name), &blank, &format!("orders:{orders:.<121}"))
}

/// Another library, with a text replaced by one of the same length wherever it stands.
#[track_caller]
pub fn patched(mut library: Vec<u8>, from: &str, to: &str) -> Vec<u8> {
    let windows = library.windows(from.len()).enumerate();
    let places = Vec::from_iter(
        windows
            .filter(|(_, it)| *it == from.as_bytes())
            .map(|(at, _)| at),
    );
    assert!(!places.is_empty(), "no {from:?} in the library");
    for at in places {
        library[at..][..from.len()].copy_from_slice(to.as_bytes());
    }
    library
}
