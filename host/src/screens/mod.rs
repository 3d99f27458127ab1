//! The host's own screens. Each draws what it is shown, and answers input with an [`Action`].

mod about;
mod action;
mod controls;
mod dialogs;
mod error;
mod kept_replays;
mod launcher;
mod layout;
pub mod overlays;
mod pause;
mod players;
mod recovery;
mod replace_level;
mod replay;
mod save_preview;
mod saves;
mod settings;
mod stall;

use std::path::Path;
use std::sync::Arc;

pub use action::{
    Action, FileAction, LevelAction, PlayerAction, ReplayAction, RescueAction, SaveAction,
};
pub use dialogs::Confirm;
pub use error::ErrorScreen;
use igroteka_sdk::ui::{Feel, Theme, Widget};
use igroteka_sdk::wire::Draw;
use igroteka_sdk::{HostScreen, Input, Rect, Words, tr};
pub use launcher::Launcher;
pub use layout::{BACKGROUND, SHADE, THEME};
pub use pause::Pause;
pub use recovery::RecoveryScreen;
pub use replace_level::ReplaceLevel;
pub use replay::Replay;
pub use save_preview::SaveBrowser;
pub use settings::SettingsScreen;
pub use stall::Stall;

use crate::Result;
use crate::assets::Pack;
use crate::feedback::Feedback;
use crate::language::Language;
use crate::plugins::{Catalog, GameInstance};
use crate::render::Frame;
use crate::session::{Recovery, Roster, Session};
use crate::storage::Settings;

/// The app's state as a screen sees it, read-only.
pub struct View<'a> {
    /// The host's own assets.
    pub pack: &'a Arc<Pack>,
    pub language: Language,
    pub settings: &'a Settings,
    pub roster: &'a Roster,
    pub catalog: &'a Catalog,
    pub games_folder: &'a Path,
    pub saves: SaveBrowser<'a>,
    pub session: Option<&'a Session>,
    pub recovery: Option<&'a Recovery>,
}

impl View<'_> {
    fn running(&self) -> Result<&Session> {
        self.session.ok_or_else(|| tr("no-game"))
    }
}

pub trait Screen {
    /// The screen's name for scripts. A dialog has none: it stands over the screen that opened it.
    fn name(&self) -> Option<&'static str>;

    /// The colours of its tooltips.
    fn theme(&self) -> Theme {
        THEME
    }

    fn widgets(&self, view: &View) -> Vec<Widget>;

    fn tick(&mut self, input: &Input, view: &View, feedback: &mut Feedback) -> Option<Action>;

    /// Draws what lies under the widgets.
    fn draw(&self, view: &View, frame: &mut Frame);

    /// Fails only if a game draws the widget, and panics.
    fn draw_widget(
        &self,
        widget: &Widget,
        feel: Feel,
        view: &View,
        frame: &mut Frame,
    ) -> Result<()> {
        layout::draw_standard(widget, feel, view, frame);
        Ok(())
    }

    /// The part of a widget that its tooltip stands by.
    fn tooltip_anchor(&self, widget: &Widget) -> Rect {
        widget.rect
    }

    /// Updates whatever the screen has cached from the view, which may have changed.
    fn refresh(&mut self, _view: &View) {}

    /// Whether it is waiting for a key, so that not even the host's own keys act.
    fn takes_any_key(&self) -> bool {
        false
    }

    /// What scripts can read on the screen. It is listed with the widgets, and takes no input.
    fn readouts(&self, _view: &View) -> Vec<Draw> {
        Vec::new()
    }

    /// The problem that the screen reports, for scripts.
    fn message(&self) -> Option<&Words> {
        None
    }

    /// The game that the screen plays by itself, for scripts.
    fn instance(&self) -> Option<&GameInstance> {
        None
    }

    /// Whether that game is moving.
    fn is_playing(&self) -> bool {
        false
    }
}

/// One of the screens that a game may ask for. `None` if this host has no such screen.
pub fn build(screen: HostScreen, view: &View) -> Result<Option<Box<dyn Screen>>> {
    Ok(Some(match screen {
        HostScreen::Pause => Box::new(Pause::new(view)?),
        HostScreen::Players => Box::new(players::Players::new(view)),
        HostScreen::Saves => Box::new(saves::Saves::new(view)?),
        HostScreen::Settings => Box::new(SettingsScreen),
        _ => return Ok(None),
    }))
}
