//! What a game starts from: a seed, its level files and add-ons, and perhaps a level to play at once.

use igroteka_abi::extension::Addon;
use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use crate::{Assets, Attachment, LevelFile, Profile, Result, Rng, tr};

/// The argument of [`Game::new`](crate::Game::new) and [`Game::resume`](crate::Game::resume).
#[derive(Debug)]
pub struct Setup {
    seed: u64,
    levels: Vec<LevelFile>,
    attachments: Vec<Attachment>,
    wanted: Option<Wanted>,
    addons: Vec<Addon>,
}

/// How to start a game.
///
/// This is a [message](crate::wire): variants are only ever appended, and never change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Opening {
    /// The seed of everything random.
    Seed(u64),
    /// Who plays, and what they have achieved.
    Profile(Profile),
    /// A level to offer beside the built-in ones, or in place of the one with its name.
    ExtraLevel(LevelFile),
    /// Skip the menu, and play the level with this name or number.
    PlayLevel(String),
    /// Skip the menu, and play this file.
    PlayFile(LevelFile),
    /// Go on from a saved state.
    Saved {
        /// The state version of the game that saved it.
        version: u32,
        /// What that game's `save` returned.
        #[serde(with = "serde_bytes")]
        state: Vec<u8>,
    },
    /// The player has an unfinished run of this game.
    HasSavedRun,
    /// A file that one of the player's levels names.
    Attachment(Attachment),
    /// Start where the add-ons can be seen at work.
    TryAddons,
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
