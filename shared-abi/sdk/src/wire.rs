//! The messages that the host and a plugin exchange, and their encoding. A game needs none of it.
//!
//! A message's code is its variant's position in its enum. Plugins that are already compiled
//! depend on those codes and on the fields behind them, so a variant is only ever appended, here
//! and in every type that these contain. A reader skips a message that it cannot decode.

use bincode::config::{Configuration, Limit, LittleEndian, Varint};
use bincode::enc::write::Writer;
use bincode::error::{DecodeError, EncodeError};
use glam::Vec2;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::canvas::{Figure, Placement, Sprite};
use crate::ui::{Feel, Theme, Ui};
use crate::{
    Attachment, Button, HostScreen, Key, LevelFile, LevelSource, Profile, Record, Rect, Restart,
    Result, Words, state, words,
};

/// The most that one message, or one game's state, may take.
pub const SIZE_LIMIT: usize = 256 << 20;

/// Without a limit, a corrupt length would be allocated, and abort the process.
pub(crate) const BINCODE: Configuration<LittleEndian, Varint, Limit<SIZE_LIMIT>> =
    bincode::config::standard().with_limit();

pub(crate) const WRONG_TYPE: &str = "the bytes are not of the expected type";

/// How to start a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Opening {
    /// The seed of everything random.
    Seed(u64),
    /// Who plays, and what they have achieved.
    Profile(Profile),
    /// A level to offer beside the built-in ones, or in place of the one with its name.
    ExtraLevel(LevelFile),
    /// Skip the menu, and play the level with this name or number.
    PlayLevel(String),
    /// Skip the menu, and play this file.
    PlayFile(LevelFile),
    /// Go on from a saved state.
    Saved {
        /// The state version of the game that saved it.
        version: u32,
        /// What that game's `save` returned.
        #[serde(with = "serde_bytes")]
        state: Vec<u8>,
    },
    /// The player has an unfinished run of this game.
    HasSavedRun,
    /// A file that one of the player's levels names.
    Attachment(Attachment),
    /// Start where the add-ons can be seen at work.
    TryAddons,
}

/// A tick's input. The host puts at most one press or mouse release into a tick.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Event {
    /// The pointer moved to this point of the canvas.
    Pointer(Vec2),
    /// A mouse button went down.
    ButtonDown(Button),
    /// A mouse button came up.
    ButtonUp(Button),
    /// The wheel turned by this many notches; away from the player is positive.
    Wheel(i32),
    /// A key went down.
    KeyDown(Key),
    /// A held key repeated.
    KeyRepeat(Key),
    /// A key came up.
    KeyUp(Key),
    /// The player typed this.
    Text(String),
    /// Releases every held key and button, without activating anything.
    LetGo,
    /// The player's name, progress or records changed.
    Profile(Profile),
    /// One of the game's controls on the pause screen was pressed.
    Pressed(String),
    /// Whether the player has an unfinished run of this game, other than this one.
    SavedRun(bool),
    /// The level that the game asked about has changed on disk, to this.
    LevelEdited(LevelSource),
    /// The level that the game asked to store is on disk, as this file.
    LevelStored(LevelFile),
}

/// A request from a tick. [`Effects`](crate::Effects) describes each.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Effect {
    Sound {
        name: String,
        pitch: f32,
    },
    Record {
        board: String,
        record: Record,
    },
    Progress {
        name: String,
        value: i64,
    },
    Notice(Words),
    Open(HostScreen),
    Leave,
    Sign {
        board: String,
        record: Record,
    },
    Export {
        name: String,
        #[serde(with = "serde_bytes")]
        content: Vec<u8>,
    },
    Autosave,
    FreshRun,
    Blame {
        addon: String,
        words: Words,
    },
    NewRun,
    ContinueSavedRun,
    LookForSavedRun,
    WatchRecord {
        board: String,
    },
    RereadLevel {
        path: String,
        digest: u64,
    },
    /// The `Sound` that follows comes from this point of the canvas.
    SoundFrom(Vec2),
    StoreLevel {
        name: String,
        text: String,
    },
}

/// One step of a picture, from back to front.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Draw {
    /// Something to see.
    Figure(Placement, Figure),
    /// What follows shows only inside this rectangle, or everywhere again.
    Clip(Option<Rect>),
    /// A control is here. Scripts find it by its id.
    #[allow(missing_docs)]
    Widget {
        id: String,
        rect: Rect,
        label: Words,
        enabled: bool,
    },
    /// What has the keyboard's focus. Without this message, the host must assume that a text field
    /// may have it.
    Focus(Focus),
    /// What sounds while this picture shows.
    Audio(Audio),
}

/// A part of a [`Soundscape`](crate::Soundscape), which describes each.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Audio {
    Music(String),
    Layer { name: String, level: f32 },
    Ambience(Ambience),
}

/// A sound that plays over and over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Ambience {
    pub name: String,
    pub level: f32,
    pub pitch: f32,
    pub at: Option<Vec2>,
}

/// The widget that has the keyboard's focus.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Focus {
    /// No widget can have the focus.
    Nothing,
    /// A button or a slider.
    Control,
    /// A text field.
    Field {
        /// The field's rectangle, to position an input method's list of candidates.
        rect: Rect,
        /// What Ctrl+C copies.
        selection: String,
    },
}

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

/// Encodes a value as bincode.
pub fn to_bytes(value: &impl Serialize) -> Result<Vec<u8>> {
    Ok(bincode::serde::encode_to_vec(value, BINCODE)?)
}

/// Decodes what [`to_bytes`] or [`state::to_bytes`] encoded. Bytes left over are an error: they
/// mean another type.
pub fn from_bytes<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    state::unmarked(bytes).map_or_else(|| from_bincode(bytes), state::decode)
}

pub(crate) fn from_bincode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    match bincode::serde::decode_from_slice(bytes, BINCODE) {
        Ok((value, length)) if length == bytes.len() => Ok(value),
        Err(DecodeError::OtherString(objection)) => Err(objection.into()),
        _ => Err(WRONG_TYPE.into()),
    }
}

/// Encodes a list of messages.
pub fn encode<T: Serialize>(messages: impl IntoIterator<Item = T>) -> Vec<u8> {
    const HEADER: usize = size_of::<u32>();
    /// A sprite takes about this many bytes, and most messages are sprites.
    const USUAL: usize = 48;
    let messages = messages.into_iter();
    let mut bytes = Vec::with_capacity(USUAL * messages.size_hint().0);
    for message in messages {
        let start = bytes.len();
        bytes.extend_from_slice(&[0; HEADER]);
        bincode::serde::encode_into_writer(message, Appending(&mut bytes), BINCODE)
            .expect("messages are plain data, and a Vec takes any write");
        let length = (bytes.len() - start - HEADER) as u32;
        bytes[start..start + HEADER].copy_from_slice(&length.to_le_bytes());
    }
    bytes
}

/// A bincode writer that appends to a `Vec`. Unlike `std::io::Write`, it compiles to one store for
/// each field.
struct Appending<'a>(&'a mut Vec<u8>);

impl Writer for Appending<'_> {
    #[inline(always)]
    fn write(&mut self, bytes: &[u8]) -> Result<(), EncodeError> {
        self.0.extend_from_slice(bytes);
        Ok(())
    }
}

/// Decodes a list of messages, without those that this version does not know.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Vec<T> {
    frames(bytes)
        .filter_map(|frame| from_bincode(frame).ok())
        .collect()
}

/// The limit that a list of messages has exceeded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Excess {
    /// There are too many messages.
    Count,
    /// One message has [`Words`] nested too deeply.
    Depth,
}

/// Like [`decode`], for an untrusted list: it refuses more than `most` messages, and words that are
/// nested too deeply.
pub fn decode_at_most<T: DeserializeOwned>(bytes: &[u8], most: usize) -> Result<Vec<T>, Excess> {
    decode_with_shortcut(bytes, most, |_| None)
}

/// Like [`decode_at_most`], and several times as fast for a picture, which is mostly sprites.
pub fn decode_picture(bytes: &[u8], most: usize) -> Result<Vec<Draw>, Excess> {
    decode_with_shortcut(bytes, most, plain_sprite)
}

fn decode_with_shortcut<T: DeserializeOwned>(
    bytes: &[u8],
    most: usize,
    shortcut: impl Fn(&[u8]) -> Option<T>,
) -> Result<Vec<T>, Excess> {
    let count = frames(bytes).count();
    if count > most {
        return Err(Excess::Count);
    }
    let mut messages = Vec::with_capacity(count);
    for frame in frames(bytes) {
        match shortcut(frame).map_or_else(|| from_bincode(frame), Ok) {
            Ok(message) => messages.push(message),
            Err(error) if error.to_string() == words::TOO_DEEP => return Err(Excess::Depth),
            Err(_) => {}
        }
    }
    Ok(messages)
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

fn frames(mut bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let (length, rest) = bytes.split_first_chunk()?;
        let (frame, rest) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
        bytes = rest;
        Some(frame)
    })
}
