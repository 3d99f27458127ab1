//! What a game starts from: a seed, its level files and add-ons, and perhaps a level to play at once.

use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use crate::addon::Addon;
use crate::wire::Opening;
use crate::{Assets, Result, Rng};

pub(crate) const FOLDER: &str = "levels/";

/// The argument of [`Game::new`](crate::Game::new) and [`Game::resume`](crate::Game::resume).
#[derive(Debug)]
pub struct Setup {
    seed: u64,
    levels: Vec<LevelFile>,
    wanted: Option<String>,
    addons: Vec<Addon>,
}

/// A level's text, which the game parses as it likes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LevelFile {
    /// Where it came from, for messages.
    pub path: String,
    /// The file's content.
    pub text: String,
}

impl Setup {
    pub(crate) fn new(assets: Assets, opening: Vec<Opening>, addons: Vec<Addon>) -> Self {
        let mut setup = Self {
            seed: 0,
            levels: assets.levels(),
            wanted: None,
            addons,
        };
        for message in opening {
            match message {
                Opening::Seed(seed) => setup.seed = seed,
                Opening::ExtraLevel(level) => setup.offer(level),
                Opening::PlayLevel(name) => setup.wanted = Some(name),
                Opening::PlayFile(level) => {
                    setup.levels.push(level);
                    setup.wanted = Some(setup.levels.len().to_string());
                }
                Opening::Profile(_) | Opening::Saved { .. } => {}
            }
        }
        setup
    }

    fn offer(&mut self, level: LevelFile) {
        match self.position(level.name()) {
            // In a checkout, the home's levels are the very files that were compiled in.
            Some(index) if self.levels[index].text == level.text => {}
            Some(index) => self.levels[index] = level,
            None => self.levels.push(level),
        }
    }

    /// Which of [`levels`](Self::levels) has this [name](LevelFile::name), in any letter case.
    pub fn position(&self, name: &str) -> Option<usize> {
        let name = name.to_lowercase();
        self.levels
            .iter()
            .position(|level| level.name().to_lowercase() == name)
    }

    /// The number from which the run's randomness follows.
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
        let Some(wanted) = &self.wanted else {
            return Ok(None);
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
                let (count, names) = (names.len(), names.join(", "));
                format!("no level or file \"{wanted}\"; the levels are 1 to {count}: {names}")
                    .into()
            })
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
        let stem = std::path::Path::new(&self.path).file_stem();
        let stem = stem.and_then(|stem| stem.to_str()).unwrap_or_default();
        match stem.split_once('-') {
            Some((number, name)) if number.parse::<u32>().is_ok() => name,
            _ => stem,
        }
    }

    /// Whether it is one of the game's own, and not a file of the player's.
    pub fn is_built_in(&self) -> bool {
        self.path.starts_with(FOLDER)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn setup(last: Opening) -> Setup {
        let levels =
            ["1-meadow.toml", "2-spiral.toml"].map(|path| LevelFile::new(path, "built in"));
        let opening = levels.map(Opening::ExtraLevel).into_iter().chain([last]);
        Setup::new(Assets::NONE, opening.collect(), Vec::new())
    }

    #[test]
    fn a_level_is_chosen_by_number_or_by_name_in_any_case() {
        for wanted in ["2", "spiral", "SPIRAL"] {
            let chosen = setup(Opening::PlayLevel(wanted.into())).chosen_level();
            assert_eq!(chosen.unwrap(), Some(1));
        }
    }

    #[test]
    fn an_unknown_level_is_refused_with_those_that_exist() {
        for wanted in ["0", "3", "moon"] {
            let error = setup(Opening::PlayLevel(wanted.into()))
                .chosen_level()
                .unwrap_err();
            assert!(
                error.to_string().ends_with("1 to 2: meadow, spiral"),
                "{error}"
            );
        }
    }

    #[test]
    fn an_added_level_takes_the_place_of_its_namesake() {
        let setup = setup(Opening::ExtraLevel(LevelFile::new(
            "home/Meadow.toml",
            "mine",
        )));
        let texts = Vec::from_iter(setup.levels().iter().map(|level| level.text.as_str()));
        assert_eq!(texts, ["mine", "built in"]);
    }

    #[test]
    fn a_file_to_play_replaces_nothing() {
        let setup = setup(Opening::PlayFile(LevelFile::new("meadow.toml", "mine")));
        assert_eq!(setup.chosen_level().unwrap(), Some(2));
        assert_eq!(setup.levels()[0].text, "built in");
    }
}
