//! The [messages](crate::wire) that make up a picture. Variants are only ever appended, and neither
//! they nor the structs ever change.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Figure, Placement};
use crate::{Rect, Words};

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
