//! A screen around the play, and the ways from one screen to another.

use serde_json::{Value as Json, json};

use super::{Play, Shell};
use crate::ui::{Feel, Widget};
use crate::{Canvas, Effects, Input, Profile, Words};

/// A menu, a list or a help screen. It has no state: what it must remember belongs in the
/// [`pager`](Shell::pager) or in [`Play::Common`].
pub trait Page<P: Play> {
    /// The page's name in saves, its `phase` in scripts, and the id of a button that opens it.
    fn name(&self) -> &'static str;

    /// Its controls.
    fn widgets(&self, shell: &Shell<P>, profile: &Profile) -> Vec<Widget>;

    /// Draws it over the [backdrop](Play::draw_backdrop).
    fn draw(&self, shell: &Shell<P>, canvas: &mut Canvas);

    /// Handles the controls that the [`Shell`] does not, and says where to go if the player leaves.
    fn tick(&self, _shell: &mut Shell<P>, _input: &Input, _effects: &mut Effects) -> Option<Go<P>> {
        None
    }

    /// Draws one control.
    fn draw_widget(&self, _shell: &Shell<P>, canvas: &mut Canvas, widget: &Widget, feel: Feel) {
        P::draw_button(canvas, widget, feel);
    }

    /// What scripts and bots see.
    fn report(&self, _shell: &Shell<P>, _profile: &Profile) -> Json {
        json!({ "phase": self.name() })
    }
}

/// Where a screen sends the player. If a variant holds an error, the player is shown it and stays.
pub enum Go<P> {
    /// To the page under this one, or to the play.
    Back,
    /// To the last of these pages, from which Back leads through the others.
    Open(&'static [&'static str]),
    /// To a new run. The host autosaves the old one.
    Start(Result<P, Words>),
    /// To the next stage of the same run.
    Advance(Result<P, Words>),
}
