//! The messages that the host and a plugin exchange, and their encoding. A game needs them only in
//! its [tests](crate::testing).
//!
//! A message's code is its variant's position in its enum. Plugins that are already compiled
//! depend on those codes and on the fields behind them, so a variant is only ever appended, here
//! and in every type that these contain. A reader skips a message that it cannot decode.

use glam::Vec2;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use crate::canvas::draw::{Ambience, Audio, Draw, Focus};
use crate::canvas::{Figure, Placement, Sprite};
pub use crate::codec::{Excess, SIZE_LIMIT, decode, decode_at_most, encode, to_bytes};
use crate::codec::{decode_with_shortcut, from_bincode};
pub use crate::effects::Effect;
pub use crate::input::Event;
pub use crate::setup::Opening;
use crate::ui::{Feel, Theme, Ui};
use crate::{Restart, Result, Words, state};

/// The input for drawing a game's pause controls. The host supplies it because the game does not
/// tick during a pause.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Moment {
    /// The ticks since the pause began.
    Ticks(u64),
    /// Draw the control with this id, in this state of hover, press and focus.
    Feel(String, Feel),
}

/// What the host's pause must know of a game, as it is now.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum PauseFact {
    /// Esc is the game's, and does not pause.
    TakesEscape,
    /// What Restart does.
    Restart(Restart),
    /// The colours for the menu.
    Theme(Theme),
    /// A row of Controls: its keycaps, and what they do.
    Control(Vec<String>, Words),
}

/// A saved state is a list of these, so that a later SDK can change its own parts without changing
/// any game's state version.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Part {
    /// How many ticks have passed.
    Ticks(u64),
    /// The pointer, what is held down, and the widgets' focus.
    Ui(Box<Ui>),
    /// The game's own type as bincode, which is how a game built on SDK 1.0 saves it.
    Game(#[serde(with = "serde_bytes")] Vec<u8>),
    /// The game's own type [with its names](crate::state).
    NamedGame(#[serde(with = "serde_bytes")] Vec<u8>),
}

/// Decodes what [`to_bytes`] or [`state::to_bytes`] encoded. Bytes left over are an error: they
/// mean another type.
pub fn from_bytes<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    state::unmarked(bytes).map_or_else(|| from_bincode(bytes), state::decode)
}

/// Like [`decode_at_most`], and several times as fast for a picture, which is mostly sprites.
pub fn decode_picture(bytes: &[u8], most: usize) -> Result<Vec<Draw>, Excess> {
    decode_with_shortcut(bytes, most, plain_sprite)
}

/// Reads the message for a sprite with a short name and no tint, as bincode lays it out.
fn plain_sprite(frame: &[u8]) -> Option<Draw> {
    let [0, rest @ ..] = frame else { return None };
    let (numbers, rest) = rest.split_first_chunk::<20>()?;
    let [0, length @ ..=250, name @ .., mirrored @ (0 | 1), 0] = rest else {
        return None;
    };
    let name = str::from_utf8(name)
        .ok()
        .filter(|name| name.len() == usize::from(*length))?;
    let (numbers, _) = numbers.as_chunks();
    let [x, y, scale, angle, opacity] = std::array::from_fn(|at| f32::from_le_bytes(numbers[at]));
    let placement = Placement {
        at: Vec2::new(x, y),
        scale,
        angle,
        opacity,
    };
    let sprite = Sprite {
        mirrored: *mirrored == 1,
        ..Sprite::new(name)
    };
    Some(Draw::Figure(placement, Figure::Sprite(sprite)))
}
