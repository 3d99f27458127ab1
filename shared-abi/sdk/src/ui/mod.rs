//! Buttons, text fields and sliders, for games and for the host's own screens alike.
//!
//! A screen lists its [`Widget`]s as a pure function of its state. They are hit-tested within the
//! tick, so a run that is never drawn behaves the same. Every one reacts to hover and press, can
//! be reached with Tab and the arrows, and has a tooltip with its key.

mod bold;
mod caret;
mod dialog;
mod focus;
mod keys;
mod pace;
mod pager;
mod state;
mod theme;
mod widget;

pub use caret::Caret;
pub use dialog::Dialog;
pub use keys::{KeyColumn, KeyRow};
pub use pace::Pace;
pub use pager::Pager;
pub use state::{Feel, Ui};
pub use theme::Theme;
pub use widget::{Control, Emphasis, Widget};
