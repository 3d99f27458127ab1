//! What every play starts from.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Levels, Play};
use crate::{LevelFile, Result, Rng, Setup, Words, tr};

/// A file from the command line stays in the list only up to this many bytes, since it is saved.
const LARGEST_KEPT_FILE: usize = 16 << 10;

/// The levels on offer, and whatever else outlasts a play.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Lobby<P: Play> {
    /// What is installed now, which may not be what a save began with.
    #[serde(skip)]
    pub levels: Levels<P>,
    /// The game's own state that outlasts a play.
    pub common: P::Common,
    /// The file that `--level` gave. It is saved because the host does not supply it again after a
    /// load, and the list must not change.
    #[serde(default)]
    given_file: Option<LevelFile>,
}

/// The part of a game's state that outlasts a play.
pub trait Common: Serialize + DeserializeOwned {
    /// Creates the value when the game starts.
    fn new(setup: &Setup) -> Result<Self>;

    /// Runs once after a load.
    fn resume(&mut self, _setup: &Setup) -> Result<()> {
        Ok(())
    }

    /// Runs in each tick in which there is no play, for what moves behind the menus.
    fn idle(&mut self) {}
}

impl Common for () {
    fn new(_: &Setup) -> Result<Self> {
        Ok(())
    }
}

impl Common for Rng {
    fn new(setup: &Setup) -> Result<Self> {
        Ok(setup.rng())
    }
}

impl<P: Play> Lobby<P> {
    /// Begins the level at this place in the list.
    pub fn start(&mut self, index: usize) -> Result<P, Words> {
        let listed = self.levels.get(index).ok_or_else(|| tr("level-gone"))?;
        P::start(listed, &mut self.common)
    }

    /// Opens the lobby, and starts a play if `--level` or an add-on's trial asks for one.
    pub(super) fn open(setup: &Setup) -> Result<(Self, Option<P>)> {
        let given = setup.given_file();
        let installed = &setup.levels()[..setup.levels().len() - usize::from(given.is_some())];
        let is_installed = |file: &LevelFile| {
            (installed.iter()).any(|it| share_an_id(it, file) && it.text == file.text)
        };
        let mut lobby = Self {
            levels: Levels::of(setup.levels().iter(), setup),
            common: Common::new(setup)?,
            given_file: (given.filter(|file| file.text.len() <= LARGEST_KEPT_FILE))
                .filter(|file| setup.attachments_of(file).is_empty() && !is_installed(file))
                .map(LevelFile::without_folder),
        };
        let play = match setup.is_addon_trial() {
            true => P::try_addons(&mut lobby.common).transpose(),
            false => lobby.start_chosen(setup)?,
        };
        if given.is_some() {
            lobby.list(installed, setup);
        }
        Ok((lobby, play.transpose()?))
    }

    /// Starts what `--level` names. A level wins over a mode of the same name, since the level may
    /// be older than the mode.
    fn start_chosen(&mut self, setup: &Setup) -> Result<Option<Result<P, Words>>> {
        match setup.chosen_level() {
            Ok(index) => Ok(index.map(|index| self.start(index))),
            Err(no_such_level) => {
                let name = setup.wanted_name().unwrap_or_default().to_lowercase();
                P::start_mode(&name, self).map(Some).ok_or(no_such_level)
            }
        }
    }

    pub(super) fn resume(&mut self, setup: &Setup) -> Result<()> {
        self.list(setup.levels(), setup);
        self.common.resume(setup)
    }

    /// A level that is stored under the name of the file that `--level` gave replaces that file.
    pub(super) fn add_stored(&mut self, file: &LevelFile) {
        if (self.given_file.take_if(|given| share_an_id(file, given))).is_some() {
            self.levels.remove_last();
        }
        self.levels.add_stored(file, self.given_file.is_some());
    }

    fn list(&mut self, installed: &[LevelFile], setup: &Setup) {
        self.levels = Levels::of(installed.iter().chain(&self.given_file), setup);
    }
}

fn share_an_id(installed: &LevelFile, given: &LevelFile) -> bool {
    !installed.is_built_in() && installed.stem().to_lowercase() == given.stem().to_lowercase()
}
