//! What a game starts from: a seed, its level files and add-ons, and perhaps a level to play at once.

use std::path::Path;

use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use crate::addon::Addon;
use crate::wire::Opening;
use crate::{Assets, Result, Rng, tr};

pub(crate) const FOLDER: &str = "levels/";

/// The argument of [`Game::new`](crate::Game::new) and [`Game::resume`](crate::Game::resume).
#[derive(Debug)]
pub struct Setup {
    seed: u64,
    levels: Vec<LevelFile>,
    attachments: Vec<Attachment>,
    wanted: Option<Wanted>,
    addons: Vec<Addon>,
}

/// What `--level` asks for.
#[derive(Debug)]
enum Wanted {
    NameOrNumber(String),
    /// A file, which is the last of `Setup::levels`.
    File,
    /// A level of the game's choice, in which its add-ons are tried.
    AddonTrial,
}

/// A level's text, which the game parses as it likes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LevelFile {
    /// Where it came from, for messages.
    pub path: String,
    /// The file's content.
    pub text: String,
}

/// A `.toml` or `.png` in the folder of a player's level, whose name stands in quotes in that level
/// or in another of its attachments.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attachment {
    /// The level's [path](LevelFile::path).
    pub level: String,
    /// The attachment's path from the level's folder, as spelt in the files that name it.
    pub name: String,
    /// The file's content.
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
}

impl Setup {
    pub(crate) fn new(assets: Assets, opening: Vec<Opening>, addons: Vec<Addon>) -> Self {
        let built_in = assets.levels();
        let mut unmatched = Vec::from_iter(0..built_in.len());
        let mut setup = Self {
            seed: 0,
            levels: built_in,
            attachments: Vec::new(),
            wanted: None,
            addons,
        };
        for message in opening {
            match message {
                Opening::Seed(seed) => setup.seed = seed,
                Opening::ExtraLevel(level) => setup.offer(level, &mut unmatched),
                Opening::PlayLevel(name) => setup.wanted = Some(Wanted::NameOrNumber(name)),
                Opening::PlayFile(level) => {
                    setup.levels.push(level);
                    setup.wanted = Some(Wanted::File);
                }
                Opening::Attachment(file) => setup.attachments.push(file),
                Opening::TryAddons => setup.wanted = Some(Wanted::AddonTrial),
                Opening::Profile(_) | Opening::Saved { .. } | Opening::HasSavedRun => {}
            }
        }
        setup
    }

    /// The content of the level's [`Attachment`] with this name.
    pub fn attachment(&self, level: &LevelFile, name: &str) -> Option<&[u8]> {
        let mut files = self.attachments.iter();
        let file = files.find(|it| it.level == level.path && it.name == name)?;
        Some(&file.bytes)
    }

    /// All the attachments of a level.
    pub(crate) fn attachments_of(&self, level: &LevelFile) -> Vec<Attachment> {
        let own = self.attachments.iter().filter(|it| it.level == level.path);
        own.cloned().collect()
    }

    /// Whether `igroteka check` is trying an add-on. The game should then start where the add-on's
    /// rules can act, and fail to start if one of them never does.
    pub fn is_addon_trial(&self) -> bool {
        matches!(self.wanted, Some(Wanted::AddonTrial))
    }

    /// Adds a player's level. It replaces the built-in level of the same name, if that one's index
    /// is still among the `unmatched`.
    fn offer(&mut self, level: LevelFile, unmatched: &mut Vec<usize>) {
        let name = level.name().to_lowercase();
        let is_namesake = |&index: &usize| self.levels[index].name().to_lowercase() == name;
        match unmatched
            .iter()
            .position(is_namesake)
            .map(|it| unmatched.remove(it))
        {
            // In a checkout, the home's levels are the very files that were compiled in.
            Some(index) if self.levels[index].text == level.text => {}
            Some(index) => self.levels[index] = level,
            None => self.levels.push(level),
        }
    }

    /// The index in [`levels`](Self::levels) of the level with this [name](LevelFile::name), in any
    /// letter case. Of several with one name, it gives the last; add the file's number, as in
    /// `1-cave`, to choose another.
    pub fn position(&self, name: &str) -> Option<usize> {
        let wanted = name.to_lowercase();
        let last_whose = |part: fn(&LevelFile) -> &str| {
            (self.levels.iter()).rposition(|level| part(level).to_lowercase() == wanted)
        };
        last_whose(LevelFile::name).or_else(|| last_whose(LevelFile::stem))
    }

    /// The seed of the run's randomness.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// A generator that starts from the seed.
    pub fn rng(&self) -> Rng {
        Rng::seed_from_u64(self.seed)
    }

    /// The game's own `levels/` in the order of their file names, then those that the player added.
    pub fn levels(&self) -> &[LevelFile] {
        &self.levels
    }

    /// The installed add-ons that extend this game, in the order of their ids.
    pub fn addons(&self) -> &[Addon] {
        &self.addons
    }

    /// Which of [`levels`](Self::levels) to play at once, if `--level` asks for one.
    pub fn chosen_level(&self) -> Result<Option<usize>> {
        let wanted = match &self.wanted {
            None | Some(Wanted::AddonTrial) => return Ok(None),
            Some(Wanted::File) => return Ok(Some(self.levels.len() - 1)),
            Some(Wanted::NameOrNumber(wanted)) => wanted,
        };
        let numbered = wanted
            .parse()
            .ok()
            .and_then(|number: usize| number.checked_sub(1));
        let numbered = numbered.filter(|&index| index < self.levels.len());
        numbered
            .or_else(|| self.position(wanted))
            .map(Some)
            .ok_or_else(|| {
                let names = Vec::from_iter(self.levels.iter().map(LevelFile::name));
                let error = tr("no-such-level").with("wanted", wanted.as_str());
                error
                    .with("count", names.len())
                    .with("names", names.join(", "))
                    .into()
            })
    }

    /// The name or number that `--level` gave, unless it gave a file.
    pub(crate) fn wanted_name(&self) -> Option<&str> {
        match &self.wanted {
            Some(Wanted::NameOrNumber(name)) => Some(name),
            Some(Wanted::File | Wanted::AddonTrial) | None => None,
        }
    }

    /// The last of the levels, if `--level` gave it as a file.
    pub(crate) fn given_file(&self) -> Option<&LevelFile> {
        self.levels
            .last()
            .filter(|_| matches!(self.wanted, Some(Wanted::File)))
    }
}

impl LevelFile {
    /// The most bytes that a level's file may have.
    pub const SIZE_LIMIT: u64 = 32 << 20;

    /// A file with this content.
    pub fn new(path: impl Into<String>, text: impl Into<String>) -> Self {
        Self {
            path: path.into(),
            text: text.into(),
        }
    }

    /// The file's name without its ending, and without the number that orders it:
    /// `levels/2-spiral.toml` is `spiral`.
    pub fn name(&self) -> &str {
        let stem = self.stem();
        match stem.split_once('-') {
            Some((number, name)) if number.parse::<u32>().is_ok() => name,
            _ => stem,
        }
    }

    /// The file's name without its ending.
    pub(crate) fn stem(&self) -> &str {
        let stem = Path::new(&self.path).file_stem();
        stem.and_then(|stem| stem.to_str()).unwrap_or_default()
    }

    /// A copy with only the file's name as its path, so that a save does not reveal the player's
    /// folders.
    pub(crate) fn without_folder(&self) -> Self {
        let name = Path::new(&self.path).file_name().unwrap_or_default();
        Self::new(name.to_string_lossy(), &self.text)
    }

    /// Whether it is one of the game's own, and not a file of the player's.
    pub fn is_built_in(&self) -> bool {
        self.path.starts_with(FOLDER)
    }
}
