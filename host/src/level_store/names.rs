//! File names for a level, made from a title that the player has typed.

use std::path::Path;

use igroteka_sdk::LevelFile;

use crate::{files, path_text};

/// In characters. At four bytes each, a name still fits any file system's 255 bytes.
const LONGEST_NAME: usize = 48;
/// For a title with no letter or digit.
const UNTITLED: &str = "level";

/// An endless list of names without their ending, safe on every system: `deep-cave`, `deep-cave-2`…
pub fn for_title(title: &str) -> impl Iterator<Item = String> + use<> {
    let first = words_of(title.strip_suffix(".toml").unwrap_or(title));
    let numbered = move |number: u64| match number {
        1 => first.clone(),
        _ => format!("{first}-{number}"),
    };
    let names = (1..).map(numbered).map(keep_leading_number);
    // Windows also takes `com²` for a device.
    names.filter(|name| !files::is_device(&name.replace(['¹', '²', '³'], "1")))
}

/// A file's whole name, as a game is told it.
pub fn file_name(path: &Path) -> String {
    path_text::encode_portably(Path::new(path.file_name().unwrap_or_default()))
}

/// The name by which the list of levels knows a file: `2-Cave.toml` is `cave`.
pub fn listed_as(path: &Path) -> String {
    let file = LevelFile::new(path_text::encode_portably(path), "");
    file.name().to_lowercase()
}

/// The title's letters and digits in lower case, with `-` between its words.
fn words_of(title: &str) -> String {
    let is_gap = |it: char| it.is_whitespace() || (it.is_ascii_punctuation() && it != '_');
    let letters_of = |word: &str| {
        let mut word = word.to_lowercase();
        word.retain(|it| it.is_alphanumeric() || it == '_');
        word
    };
    let words = title.split(is_gap).map(letters_of);
    let words = Vec::from_iter(words.filter(|it| !it.is_empty()).take(LONGEST_NAME));
    let name = String::from_iter(words.join("-").chars().take(LONGEST_NAME));
    match name.trim_end_matches('-') {
        "" => UNTITLED.to_owned(),
        name => name.to_owned(),
    }
}

/// The list would take the number in `2-towers` for an order, so that name becomes `2_towers`.
fn keep_leading_number(mut name: String) -> String {
    if name.split('-').next().is_some_and(is_number) {
        name = name.replacen('-', "_", 1);
    }
    name
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}
