//! Write a game for Igroteka: implement [`Game`], add [`export_game!`], build a `cdylib`.
//!
//! A game is a deterministic state machine. [`Game::tick`] takes input sixty times a second, and
//! [`Game::draw`] describes a picture on a 1280×720 canvas. The host supplies the window, sound,
//! pause menu, saves, players and records. A [`shell`] adds a menu and a choice of levels.
//!
//! ```
//! use igroteka_sdk::prelude::*;
//!
//! #[derive(Serialize, Deserialize)]
//! struct Clicker {
//!     score: u32,
//! }
//!
//! impl Game for Clicker {
//!     const INFO: Info = Info::new("clicker", "Clicker");
//!
//!     fn new(_: &Setup) -> Result<Self> {
//!         Ok(Self { score: 0 })
//!     }
//!
//!     fn tick(&mut self, input: &Input, effects: &mut Effects) {
//!         if input.clicked(Button::Left).is_some() {
//!             self.score += 1;
//!             effects.sound("click");
//!         }
//!     }
//!
//!     fn draw(&self, canvas: &mut Canvas) {
//!         canvas.text(self.score.to_string(), SCREEN.centre()).size(120.0);
//!     }
//! }
//!
//! export_game!(Clicker);
//!
//! # fn main() {
//! let mut clicker = igroteka_sdk::testing::Harness::<Clicker>::new(1);
//! clicker.click(Button::Left, vec2(10.0, 10.0));
//! assert_eq!(clicker.game().score, 1);
//! # }
//! ```

#![warn(missing_docs)]

pub mod addon;
mod assets;
pub mod canvas;
mod codec;
pub mod console;
pub mod ease;
mod effects;
mod error;
#[doc(hidden)]
pub mod export;
mod failure;
mod game;
mod geometry;
mod guard;
mod host;
mod input;
mod key;
pub mod level;
mod milestone;
mod pausing;
mod profile;
#[cfg(feature = "proptest")]
pub mod property;
mod rgba;
mod runner;
mod setup;
pub mod shell;
mod soundscape;
mod sparks;
pub mod state;
pub mod testing;
pub mod ui;
pub mod wire;
mod within;
mod words;

pub use assets::Assets;
pub use canvas::Canvas;
pub use effects::{Effects, HostScreen, SoundSource};
pub use error::{Error, Result};
pub use game::{Game, Info};
pub use geometry::{Rect, SCREEN};
pub use glam::{Vec2, vec2};
pub use input::{Button, Input};
pub use key::Key;
pub use level::LevelSource;
pub use level::file::LevelFile;
pub use level::source::Attachment;
pub use milestone::Milestone;
pub use pausing::{Pausing, Restart};
pub use profile::{Profile, Record};
#[cfg(feature = "proptest")]
pub use proptest;
pub use rgba::Rgba;
pub use setup::Setup;
pub use soundscape::{Looping, Soundscape};
pub use sparks::{Fleeting, Spark, Sparks};
pub use within::Within;
pub use words::{Argument, Words, about, tr};
pub use {glam, libm, rand, serde_json};

/// The random generator to keep in a game's state: it is saved with the rest.
pub type Rng = rand::rngs::Xoshiro256PlusPlus;

/// How often [`Game::tick`] runs, whatever the display's refresh rate.
pub const TICKS_PER_SECOND: u32 = 60;

/// The length of a tick in seconds.
pub const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// What nearly every game names. The rest is imported by name:
///
/// | For | Import |
/// | --- | --- |
/// | a menu and a list of levels | [`shell`]`::{Go, Listed, Lobby, Play, Shell, Tag}` |
/// | level files | [`level::Document`], [`LevelFile`], [`Within`] |
/// | short-lived effects | [`Sparks`], [`Fleeting`] |
/// | [`Game::pausing`] | [`Pausing`], [`Restart`] |
/// | [`Game::upgrade`] | [`state::Tree`] |
/// | tests | [`testing::Harness`], and [`wire::Effect`] for what the game asks of the host |
// No name may be added: it would be ambiguous in a game that has it from another glob import.
pub mod prelude {
    pub use glam::FloatExt as _;
    pub use rand::seq::IndexedRandom as _;
    pub use rand::{RngExt as _, SeedableRng as _};
    pub use serde::{Deserialize, Serialize};
    pub use serde_json::{Value as Json, json};

    pub use crate::canvas::Align;
    pub use crate::ease::Entrance;
    pub use crate::ui::{Dialog, Feel, Theme, Widget};
    pub use crate::{
        Button, Canvas, Effects, Game, HostScreen, Info, Input, Key, Milestone, Profile, Rect,
        Result, Rgba, Rng, SCREEN, Setup, Soundscape, TICK, TICKS_PER_SECOND, Vec2, Words, assets,
        ease, export_game, tr, vec2,
    };
}
