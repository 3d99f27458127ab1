//! The trait that a game in a shell implements.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value as Json, json};

use super::{Common, Go, Listed, Lobby, Page, Shell, standard};
use crate::state::Tree;
use crate::ui::{Feel, Widget};
use crate::{
    Canvas, Effects, Info, Input, LevelFile, Profile, Result, SCREEN, Setup, Soundscape, Words, tr,
};

/// One level under way. A method that [`Game`](crate::Game) also has means the same here.
pub trait Play: Serialize + DeserializeOwned + 'static {
    /// The game's id, title, assets and options.
    const INFO: Info;

    /// The screens around the play. The first is the main menu.
    const PAGES: &'static [&'static dyn Page<Self>] =
        &[&standard::Menu, &standard::LevelChoice, &standard::Help];

    /// Buttons that open a page of another name: each one's id, and the page's name.
    const LINKS: &'static [(&'static str, &'static str)] = &[("play", "levels")];

    /// The name of the music that plays on every page.
    const MENU_MUSIC: Option<&'static str> = None;

    /// What a level's file is read into.
    type Level;

    /// What is saved beside the play, and outlasts it: `()`, an [`Rng`](crate::Rng), or your own.
    type Common: Common;

    /// Reads a level's file. A mistake in it spoils only that level.
    fn read_level(file: &LevelFile) -> Result<Self::Level, Words>;

    /// Begins a level.
    fn start(listed: &Listed<Self>, common: &mut Self::Common) -> Result<Self, Words>;

    /// The same level afresh, for the pause menu's Restart.
    fn restart(&self, lobby: &mut Lobby<Self>) -> Result<Self, Words>;

    /// Advances by a sixtieth of a second, and says where to go if the player leaves.
    fn tick(
        &mut self,
        lobby: &mut Lobby<Self>,
        input: &Input,
        effects: &mut Effects,
    ) -> Option<Go<Self>>;

    /// Describes the picture.
    fn draw(&self, canvas: &mut Canvas);

    /// A few words to label a save, or `None` once the play is over and cannot be continued.
    fn summary(&self) -> Option<Words>;

    /// Declares the music and the ambient loops.
    fn soundscape(&self, _sounds: &mut Soundscape) {}

    /// The controls on screen now.
    fn widgets(&self, _lobby: &Lobby<Self>) -> Vec<Widget> {
        Vec::new()
    }

    /// Draws one of the play's controls.
    fn draw_widget(&self, canvas: &mut Canvas, widget: &Widget, feel: Feel) {
        Self::draw_button(canvas, widget, feel);
    }

    /// Whether there is something to back out of, so that Esc arrives as a key and does not pause.
    fn takes_escape(&self) -> bool {
        false
    }

    /// Draws the picture for a save.
    fn draw_thumbnail(&self, canvas: &mut Canvas) {
        self.draw(canvas);
    }

    /// The state for scripts and bots.
    fn report(&self, _profile: &Profile) -> Json {
        json!({ "phase": "playing" })
    }

    /// The ids of the add-ons that this state depends on.
    fn needs(&self) -> Vec<String> {
        Vec::new()
    }

    /// Begins the [trial of an add-on](Setup::is_addon_trial), if the game has one.
    fn try_addons(_common: &mut Self::Common) -> Result<Option<Self>, Words> {
        Ok(None)
    }

    /// Begins a mode that `--level` names, such as `endless`, if no level has that name. `name` is
    /// in lower case. Returns `None` if there is no such mode.
    fn start_mode(_name: &str, _lobby: &mut Lobby<Self>) -> Option<Result<Self, Words>> {
        None
    }

    /// Runs once after a load.
    fn resume(&mut self, _setup: &Setup) -> Result<()> {
        Ok(())
    }

    /// Edits the whole shell's state into that of the next version. The play is at `play`, and
    /// [`Common`](Self::Common) at `lobby.common`.
    fn upgrade(version: u32, _state: &mut Tree) -> Result<()> {
        Err(tr("state-too-old").with("version", version).into())
    }

    /// The title of the built-in level with this [name](LevelFile::name), if its file has none.
    fn level_title(name: &str) -> Words {
        name.into()
    }

    /// Draws what lies behind every page, and stays while they fade.
    fn draw_backdrop(_shell: &Shell<Self>, canvas: &mut Canvas) {
        canvas.rect(SCREEN).fill(Self::INFO.theme.panel);
    }

    /// Draws a control that neither the play nor a page draws in a way of its own.
    fn draw_button(canvas: &mut Canvas, widget: &Widget, feel: Feel) {
        Self::INFO.theme.draw_bold_button(canvas, widget, feel);
    }

    /// Buttons to show left and right of the host's pause menu.
    fn pause_widgets() -> Vec<Widget> {
        Vec::new()
    }
}
