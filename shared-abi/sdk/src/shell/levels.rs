//! The levels on offer, each with a stable id and a title.

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::Play;
use crate::level::Excerpt;
use crate::{Attachment, LevelFile, LevelSource, Profile, Setup, Words, tr};

const LONGEST_TITLE: usize = 48;
/// The prefix of the id of a player's level, so that it never shares a built-in level's progress.
const OWN: &str = "own/";

/// The game's own levels, and then the player's. Each is read when it is first needed.
pub struct Levels<P: Play>(Vec<Listed<P>>);

/// One of the [`Levels`].
pub struct Listed<P: Play> {
    /// Its file.
    pub file: LevelFile,
    /// The level's index in the list.
    pub index: usize,
    attachments: Vec<Attachment>,
    id: String,
    unnumbered_id: Option<String>,
    title: OnceCell<Words>,
    level: OnceCell<Result<P::Level, Words>>,
}

/// Identifies the level of a play. It can be saved, and stays right when levels are added or
/// removed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tag {
    id: String,
    /// The id under which release 1.0 stored progress: `own/cave` for the player's `2-cave.toml`.
    #[serde(default)]
    unnumbered_id: Option<String>,
    title: Words,
}

impl<P: Play> Levels<P> {
    pub(super) fn of<'a>(files: impl Iterator<Item = &'a LevelFile>, setup: &Setup) -> Self {
        Self::from_sources(files.map(|file| LevelSource {
            file: file.clone(),
            attachments: setup.attachments_of(file),
        }))
    }

    fn from_sources(sources: impl IntoIterator<Item = LevelSource>) -> Self {
        let listed = |(index, source)| Listed::new(index, source);
        let mut list = Vec::from_iter(sources.into_iter().enumerate().map(listed));
        let mut taken = BTreeSet::from_iter(list.iter().map(|it| it.id.clone()));
        // Of files that differ only in their numbers, the last is the one that 1.0 offered.
        for listed in list.iter_mut().rev().filter(|it| !it.file.is_built_in()) {
            let id = format!("{OWN}{}", listed.file.name().to_lowercase());
            listed.unnumbered_id = taken.insert(id.clone()).then_some(id);
        }
        Self(list)
    }

    /// Adds a file that has just been stored, at the position that a fresh start would give it. If
    /// `has_given_file`, the last level is the file from `--level`, and stays last.
    pub(super) fn add_stored(&mut self, file: &LevelFile, has_given_file: bool) {
        if self.iter().any(|it| it.file == *file) {
            return;
        }
        let mut sources = Vec::from_iter(self.iter().map(Listed::source));
        let given = sources.pop_if(|_| has_given_file);
        let stands_in_for = |it: &LevelFile| {
            it.is_built_in() && it.name().to_lowercase() == file.name().to_lowercase()
        };
        let earlier_version = sources.iter().position(|it| it.file.path == file.path);
        match earlier_version.or_else(|| sources.iter().position(|it| stands_in_for(&it.file))) {
            Some(index) => sources[index].file = file.clone(),
            None => {
                let built_in = P::INFO.assets.levels().len().min(sources.len());
                let before = sources[built_in..].partition_point(|it| it.file.path < file.path);
                sources.insert(built_in + before, file.clone().into());
            }
        }
        *self = Self::from_sources(sources.into_iter().chain(given));
    }

    pub(super) fn remove_last(&mut self) {
        self.0.pop();
        *self = Self::from_sources(self.iter().map(Listed::source));
    }

    /// The level's index in the current list. Fails if its file is gone.
    pub fn position(&self, tag: &Tag) -> Result<usize, Words> {
        let is_it = |it: &Listed<P>| it.id == tag.id || it.unnumbered_id.as_ref() == Some(&tag.id);
        self.iter().rposition(is_it).ok_or_else(|| tr("level-gone"))
    }

    /// The next level after this one whose file has no mistake.
    pub fn after(&self, tag: &Tag) -> Option<&Listed<P>> {
        let later = &self[self.position(tag).ok()? + 1..];
        later.iter().find(|listed| listed.level().is_ok())
    }
}

impl<P: Play> Default for Levels<P> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<P: Play> Deref for Levels<P> {
    type Target = [Listed<P>];

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<P: Play> Listed<P> {
    fn new(index: usize, LevelSource { file, attachments }: LevelSource) -> Self {
        let id = match file.is_built_in() {
            true => file.name().to_lowercase(),
            false => format!("{OWN}{}", file.stem().to_lowercase()),
        };
        Self {
            file,
            attachments,
            index,
            id,
            unnumbered_id: None,
            title: OnceCell::new(),
            level: OnceCell::new(),
        }
    }

    /// A copy of its file, with the files that it names.
    pub fn source(&self) -> LevelSource {
        LevelSource {
            file: self.file.clone(),
            attachments: self.attachments.clone(),
        }
    }

    /// What the game has read from the file, or the mistake in it.
    pub fn level(&self) -> Result<&P::Level, Words> {
        let level = self.level.get_or_init(|| P::read_level(&self.file));
        level.as_ref().map_err(Words::clone)
    }

    /// The file's `title`. Without one, it is the [game's](Play::level_title) or the file's name.
    pub fn title(&self) -> Words {
        let title = self.title.get_or_init(|| match title_in(&self.file) {
            Some(title) => title.into(),
            None if self.file.is_built_in() => P::level_title(self.file.name()),
            None if self.unnumbered_id.is_some() => self.file.name().into(),
            None => self.file.stem().into(),
        });
        title.clone()
    }

    /// The tag by which a play remembers this level.
    pub fn tag(&self) -> Tag {
        Tag {
            id: self.id.clone(),
            unnumbered_id: self.unnumbered_id.clone(),
            title: self.title(),
        }
    }
}

impl Tag {
    /// A tag for a play that belongs to no listed level.
    pub fn unlisted(title: Words) -> Self {
        Self {
            id: OWN.to_owned(),
            unnumbered_id: None,
            title,
        }
    }

    /// Whether the level is one of the game's own, and not a file of the player's.
    pub fn is_built_in(&self) -> bool {
        !self.id.starts_with(OWN)
    }

    /// The name for the level's progress and records, alone or before a `/`. It is a built-in
    /// level's [name](LevelFile::name), or `own/` and the name of the player's file.
    pub fn id(&self, profile: &Profile) -> &str {
        let is_stored = |id: &&str| {
            let keys = profile.progress.keys().chain(profile.records.keys());
            let mut rests = keys.filter_map(|key| key.strip_prefix(id));
            rests.any(|rest| rest.is_empty() || rest.starts_with('/'))
        };
        (self.unnumbered_id.as_deref().filter(is_stored)).unwrap_or(&self.id)
    }

    /// The level's [title](Listed::title).
    pub fn title(&self) -> Words {
        self.title.clone()
    }
}

/// The top-level `title`, as one short line.
fn title_in(file: &LevelFile) -> Option<String> {
    const KEY: &str = "title";
    // A world's file may have megabytes, and most have no title to parse them for.
    (file.text.as_bytes().windows(KEY.len())).find(|it| it.eq_ignore_ascii_case(KEY.as_bytes()))?;
    let excerpt = Excerpt::only(file, KEY).ok()?;
    let document = excerpt.parse().ok()?;
    let title = document.root().child(KEY).text().ok()?;
    let words = title.split(|it: char| it.is_whitespace() || it.is_control());
    let line = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
    (!line.is_empty()).then(|| line.chars().take(LONGEST_TITLE).collect())
}
