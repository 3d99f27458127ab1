//! What a screen can ask the app to do.

use std::path::PathBuf;
use std::sync::Arc;

use igroteka_sdk::HostScreen;

use super::Screen;
use crate::level_store::NewLevel;
use crate::library_hash::LibraryHash;
use crate::plugins::Plugin;
use crate::storage::{InterruptedRecording, ListedSave, PlayerId, Setting, Slot};

pub enum Action {
    Open(Box<dyn Screen>),
    OpenHostScreen(HostScreen),
    /// Closes the top screen.
    Back,
    /// Closes the top screen, which has asked for the player's consent, and does what they agreed to.
    CloseThen(Box<Action>),
    /// Carries out each of these, one after another.
    InTurn(Vec<Action>),
    /// Closes every screen over the game.
    Resume,
    /// Resumes the game with a press of one of its own pause controls.
    PressInGame(String),
    Start(Arc<Plugin>),
    /// Starts the running game again, as it was started.
    Restart,
    /// Agrees to the running of a library that the system cannot confine.
    Trust(LibraryHash),
    /// Autosaves, and returns to the launcher.
    Leave,
    /// Autosaves, and ends the host.
    Quit,
    /// Goes on with whatever a failed autosave has held up.
    LeaveUnsaved,
    GoBackBeforeCrash,
    Change(Setting),
    Saves(SaveAction),
    Players(PlayerAction),
    Replays(ReplayAction),
    Rescue(RescueAction),
    Files(FileAction),
    Level(LevelAction),
}

/// What the player wants done with a level whose name one of their files has.
pub enum LevelAction {
    Replace(NewLevel, PathBuf),
    KeepBoth(NewLevel),
}

pub enum FileAction {
    /// Installs, plays or watches a file, by what it is.
    Receive(PathBuf),
    /// Copies a library into the games folder.
    Install(PathBuf),
    ShowGames,
    ShowLevels,
}

pub enum SaveAction {
    Save(Slot),
    QuickSave,
    QuickLoad,
    /// Loads whatever was saved last in a game.
    Continue(Arc<Plugin>),
    /// Loads the last unfinished run of the running game, other than the present one.
    ContinueOtherRun,
    Load(Arc<Plugin>, ListedSave),
    LoadBackup(Arc<Plugin>, ListedSave),
    Delete(ListedSave),
}

pub enum PlayerAction {
    /// Adds a player with this name, and selects them.
    Create(String),
    Select(PlayerId),
    Rename(PlayerId, String),
    Delete(PlayerId),
}

pub enum ReplayAction {
    Watch(PathBuf),
    /// Watches the run that holds the running game's record on this board.
    WatchRecord(String),
    Keep {
        game: Arc<Plugin>,
        path: PathBuf,
        name: String,
    },
    Delete(Arc<Plugin>, PathBuf),
}

pub enum RescueAction {
    Postpone,
    TryAgain,
    Discard(InterruptedRecording),
}

impl Action {
    pub fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }

    pub(super) fn close_then(action: impl Into<Self>) -> Self {
        Self::CloseThen(Box::new(action.into()))
    }
}

impl From<SaveAction> for Action {
    fn from(action: SaveAction) -> Self {
        Self::Saves(action)
    }
}

impl From<PlayerAction> for Action {
    fn from(action: PlayerAction) -> Self {
        Self::Players(action)
    }
}

impl From<ReplayAction> for Action {
    fn from(action: ReplayAction) -> Self {
        Self::Replays(action)
    }
}

impl From<RescueAction> for Action {
    fn from(action: RescueAction) -> Self {
        Self::Rescue(action)
    }
}
