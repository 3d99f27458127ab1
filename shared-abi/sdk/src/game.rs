//! The trait that a game implements.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;

use crate::console::Command;
use crate::state::Tree;
use crate::ui::{Feel, KeyRow, Theme, Widget};
use crate::{
    Assets, Canvas, Effects, Input, Milestone, Pausing, Profile, Result, Setup, Soundscape, Words,
    tr,
};

/// The facts about a plugin that the host needs before it starts anything.
#[derive(Clone, Copy, Debug)]
pub struct Info {
    pub(crate) id: &'static str,
    pub(crate) title: &'static str,
    pub(crate) assets: Assets,
    pub(crate) state_version: u32,
    pub(crate) unnamed_layout: Option<&'static str>,
    pub(crate) theme: Theme,
    pub(crate) controls: &'static [KeyRow],
    pub(crate) command: Option<Command>,
    pub(crate) milestones: Option<fn() -> Vec<Milestone>>,
}

impl Info {
    /// `id` names the game in commands and saves: up to 32 of `a-z`, `0-9` and `-`.
    pub const fn new(id: &'static str, title: &'static str) -> Self {
        Self {
            id,
            title,
            assets: Assets::NONE,
            state_version: 1,
            unnamed_layout: None,
            theme: Theme::DARK,
            controls: &[],
            command: None,
            milestones: None,
        }
    }

    /// The game's sprites, sounds, music, fonts, translations and levels.
    pub const fn assets(self, assets: Assets) -> Self {
        Self { assets, ..self }
    }

    /// Raise this from 1 when a saved value gets another shape or meaning, and convert it in
    /// [`Game::upgrade`]. Most [changes to the state](crate::state) need neither.
    pub const fn state_version(self, state_version: u32) -> Self {
        Self {
            state_version,
            ..self
        }
    }

    /// Describes the state's types as they were when the game was built on SDK 1.0. Saves from then
    /// have no field names, and this description lets them be read by name like any other.
    ///
    /// It is JSON: `{"root": TYPE, "types": {"Name": TYPE}}`. A type is one of those names, a
    /// number type such as `"u32"`, `"bool"`, `"char"`, `"string"`, `"bytes"`, `"unit"`,
    /// `{"option": TYPE}`, `{"list": TYPE}`, `{"map": [TYPE, TYPE]}`, `{"tuple": [TYPE]}`,
    /// `{"array": [TYPE, LENGTH]}`, `{"struct": [["field", TYPE]]}` or
    /// `{"enum": [["Variant", TYPE or null]]}`. A list that is now
    /// [`Packed::<1>`](crate::state::Packed) is `{"packed": TYPE}`.
    pub const fn unnamed_layout(self, json: &'static str) -> Self {
        Self {
            unnamed_layout: Some(json),
            ..self
        }
    }

    /// The colours of the game's widgets, and of the pause menu.
    pub const fn theme(self, theme: Theme) -> Self {
        Self { theme, ..self }
    }

    /// What the pause menu's Controls lists beside the host's own keys.
    pub const fn controls(self, controls: &'static [KeyRow]) -> Self {
        Self { controls, ..self }
    }

    /// Has the launcher show how many of these the player has reached, as in "7 of 24 levels". To
    /// word that your own way, define the message `milestones`, which gets `$reached` and `$total`.
    ///
    /// `list` runs whenever the host admits the library, so keep it quick.
    ///
    /// ```
    /// # use igroteka_sdk::prelude::*;
    /// const INFO: Info = Info::new("caves", "Caves")
    ///     .milestones(|| Vec::from_iter((1..=24).map(|n| Milestone::new(format!("won-{n}")))));
    /// ```
    pub const fn milestones(self, list: fn() -> Vec<Milestone>) -> Self {
        Self {
            milestones: Some(list),
            ..self
        }
    }

    /// Whether the plugin has any assets.
    pub fn has_assets(&self) -> bool {
        !self.assets.0.entries().is_empty()
    }

    /// Sets the function that `igroteka ID ARGUMENTS` runs.
    pub const fn command(self, command: Command) -> Self {
        Self {
            command: Some(command),
            ..self
        }
    }
}

/// A game. `Self` is its whole state, the random generator included.
///
/// The same set-up and input must give the same state on any machine. So read no clock, file or
/// `HashMap` order, and take trigonometry from [`libm`] or [`Vec2`](crate::Vec2).
pub trait Game: Serialize + DeserializeOwned + 'static {
    /// The game's id, title, assets and options.
    const INFO: Info;

    /// Creates the state of a new run.
    fn new(setup: &Setup) -> Result<Self>;

    /// Advances by a sixtieth of a second.
    fn tick(&mut self, input: &Input, effects: &mut Effects);

    /// Describes the picture. The widgets are drawn over it.
    fn draw(&self, canvas: &mut Canvas);

    /// Declares the music and the ambient loops that go with the picture.
    fn soundscape(&self, _sounds: &mut Soundscape) {}

    /// The controls on screen now. A pause button is added in the top right corner.
    fn widgets(&self, _profile: &Profile) -> Vec<Widget> {
        Vec::new()
    }

    /// Buttons to show left and right of the host's pause menu. Pressing one resumes the game, and
    /// arrives as [`Input::pressed`].
    fn pause_widgets(&self) -> Vec<Widget> {
        Vec::new()
    }

    /// How Esc, the pause button and the pause menu's Restart behave on the current screen.
    fn pausing(&self) -> Pausing {
        Pausing::default()
    }

    /// The host calls this to say whether there is an unfinished run for
    /// [`Effects::continue_saved_run`] to load. It does so at the start, after one of its own
    /// screens closes while no run is under way, and [when asked](Effects::look_for_saved_run).
    fn note_saved_run(&mut self, _exists: bool) {}

    /// Draws one control. Override this to give some of them a look of their own.
    fn draw_widget(&self, canvas: &mut Canvas, widget: &Widget, feel: Feel) {
        Self::INFO.theme.draw_widget(canvas, widget, feel);
    }

    /// Draws the picture for a save, if the screen would make a poor one: for example, the field
    /// that waits behind a menu. If this draws nothing, the host uses the screen.
    fn draw_thumbnail(&self, _canvas: &mut Canvas) {}

    /// A few words on where the player has got to, to label a save. `None` says that the run has
    /// not begun or is over, so it needs no autosave, and the host deletes any that it has.
    fn summary(&self) -> Option<Words> {
        Some(Words::default())
    }

    /// The state for scripts and bots: an object with at least a `phase`.
    fn report(&self, _profile: &Profile) -> serde_json::Value {
        json!({ "phase": "playing" })
    }

    /// The ids of the add-ons that this state depends on. If one is missing, the host refuses to
    /// load the save and names the add-on.
    fn needs(&self) -> Vec<String> {
        Vec::new()
    }

    /// Runs once after a load, with the levels and add-ons that are installed now. Rebuild here
    /// whatever is not saved, and refuse a state that makes no sense.
    fn resume(&mut self, _setup: &Setup) -> Result<()> {
        Ok(())
    }

    /// Edits a state of this [version](Info::state_version) into one of the next. An older save
    /// passes through here once for each version that it is behind.
    fn upgrade(version: u32, _state: &mut Tree) -> Result<()> {
        Err(tr("state-too-old").with("version", version).into())
    }

    /// Reads the stored bytes of a state of an earlier version. By default it applies
    /// [`upgrade`](Self::upgrade). Override it to decode the bytes into a copy of the old type
    /// instead, with [`wire::from_bytes`](crate::wire::from_bytes).
    fn migrate(version: u32, state: &[u8]) -> Result<Self> {
        let mut tree = Tree::read(state, Self::INFO.unnamed_layout)?;
        (version..Self::INFO.state_version).try_for_each(|it| Self::upgrade(it, &mut tree))?;
        tree.get("")
    }
}
