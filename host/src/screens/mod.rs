//! The host's own screens, and the ways between them.

mod dialogs;
mod error;
mod launcher;
mod layout;
mod pause;
mod players;
mod replay;
mod saves;
mod settings;
mod slot_view;

use std::sync::Arc;

pub use error::ErrorScreen;
use igroteka_sdk::ui::{Feel, Widget};
use igroteka_sdk::{HostScreen, Input, Words, tr};
pub use launcher::Launcher;
pub use layout::{BACKGROUND, QUIET, THEME, minutes_and_seconds};
pub use pause::Pause;
pub use replay::Replay;

use crate::Result;
use crate::app::Host;
use crate::plugins::{GameInstance, Plugin};
use crate::render::Frame;
use crate::storage::{Found, Slot};

pub trait Screen {
    /// Its name for scripts. A dialog has none: it stands over the screen that opened it.
    fn name(&self) -> Option<&'static str>;

    fn widgets(&self, host: &Host) -> Vec<Widget>;

    /// An error is shown to the player, over this screen.
    fn tick(&mut self, input: &Input, host: &mut Host) -> Result<Go>;

    /// Draws what lies under the widgets.
    fn draw(&self, host: &Host, frame: &mut Frame);

    /// Only a game's own drawing can fail.
    fn draw_widget(
        &self,
        widget: &Widget,
        feel: Feel,
        host: &Host,
        frame: &mut Frame,
    ) -> Result<()> {
        layout::draw_standard(widget, feel, host, frame);
        Ok(())
    }

    /// What it shows may have changed: the screen over it has closed, or the game is in new code.
    fn refresh(&mut self, _host: &Host) {}

    /// The problem that it reports, for scripts.
    fn message(&self) -> Option<&Words> {
        None
    }

    /// The game that it shows by itself, for scripts.
    fn instance(&self) -> Option<&GameInstance> {
        None
    }
}

/// Where to go after a tick.
pub enum Go {
    Stay,
    Open(Box<dyn Screen>),
    Back,
    Game,
    /// Resumes the game with a press of its own pause control.
    Press(String),
    /// Ends the running game, unsaved.
    Launcher,
    Quit,
}

/// What a button does once the player has agreed to it.
type Action = Box<dyn Fn(&mut Host) -> Result<Go>>;

pub fn open(screen: HostScreen, host: &Host) -> Result<Go> {
    Ok(Go::Open(match screen {
        HostScreen::Pause => Box::new(Pause::new(host)?),
        HostScreen::Players => Box::new(players::Players::new(host)),
        HostScreen::Saves => Box::new(saves::Saves::new(host)?),
        HostScreen::Settings => Box::new(settings::Settings),
        _ => return Ok(Go::Stay),
    }))
}

/// Autosaves and returns to the launcher; or, if the save fails, asks what to do.
pub fn leave(host: &mut Host) -> Go {
    match host.autosave() {
        Ok(_) => Go::Launcher,
        Err(problem) => ErrorScreen::unsaved(problem, || Go::Launcher).open(),
    }
}

/// Loads a slot of the running game.
pub fn load(host: &mut Host, slot: Slot) -> Result<Go> {
    let game = Arc::clone(host.running()?.game());
    load_game(host, game, slot)
}

fn load_game(host: &mut Host, game: Arc<Plugin>, slot: Slot) -> Result<Go> {
    let found = host.slot(&game, slot).find();
    let resume = move |host: &mut Host, save| {
        host.resume(Arc::clone(&game), save, Some(slot))?;
        host.notices.show(tr("loaded").with("slot", slot.words()));
        Ok(Go::Game)
    };
    match found {
        Found::Whole(save) => resume(host, save),
        Found::Nothing => {
            host.cue("refuse");
            host.notices
                .show(tr("nothing-saved").with("slot", slot.words()));
            Ok(Go::Stay)
        }
        Found::Unreadable {
            error,
            backup: None,
        } => Ok(ErrorScreen::unopened(error.into()).open()),
        Found::Unreadable {
            error,
            backup: Some(backup),
        } => {
            let saved_at = backup.saved_at;
            let action = Box::new(move |host: &mut Host| resume(host, backup.clone()));
            Ok(ErrorScreen::with_backup(error.into(), saved_at, action).open())
        }
    }
}
