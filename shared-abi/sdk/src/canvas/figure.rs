//! The figures that a canvas can draw, in the form in which they are sent to the host.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use crate::{Rgba, Words};

/// A figure's position, scale, angle and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Placement {
    /// Where the figure's anchor goes.
    pub at: Vec2,
    /// A multiple of the figure's natural size.
    pub scale: f32,
    /// Radians clockwise about the anchor.
    pub angle: f32,
    /// From 0, unseen, to 1.
    pub opacity: f32,
}

impl Placement {
    /// A placement with no rotation and no scaling.
    pub fn new(at: Vec2, opacity: f32) -> Self {
        Self {
            at,
            scale: 1.0,
            angle: 0.0,
            opacity,
        }
    }
}

/// Anything visible.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Figure {
    Sprite(Sprite),
    Shape(Shape),
    Text(Text),
    Pixels(Pixels),
    Layer(Layer),
    Highlight(Highlight),
    StyledSprite(Sprite, SpriteStyle),
    SharpPixels(Pixels),
    TextInFont(Text, SmolStr),
}

impl Figure {
    /// The sprite, if this is a plain or a styled one.
    pub fn sprite(&self) -> Option<&Sprite> {
        match self {
            Self::Sprite(sprite) | Self::StyledSprite(sprite, _) => Some(sprite),
            _ => None,
        }
    }

    /// The text, if this is text in any font.
    pub fn text(&self) -> Option<&Text> {
        match self {
            Self::Text(text) | Self::TextInFont(text, _) => Some(text),
            _ => None,
        }
    }

    /// Like [`text`](Self::text), but mutable.
    pub fn text_mut(&mut self) -> Option<&mut Text> {
        match self {
            Self::Text(text) | Self::TextInFont(text, _) => Some(text),
            _ => None,
        }
    }

    /// Whether its pixels stay squares when it is stretched.
    pub fn is_sharp(&self) -> bool {
        match self {
            Self::StyledSprite(_, style) => style.is_sharp,
            other => matches!(other, Self::SharpPixels(_)),
        }
    }
}

/// The rarer ways to draw a sprite. [`Placed`](super::Placed) describes each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct SpriteStyle {
    /// The frame's number in the sprite sheet, and the size of one frame.
    pub frame: Option<(u64, Vec2)>,
    pub is_sharp: bool,
}

/// A band of colour behind part of a line of text. The letters are a separate figure.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Highlight {
    /// The line of text. Its colour is used for the band.
    pub text: Text,
    /// The characters that the band covers.
    pub characters: std::ops::Range<usize>,
}

/// An SVG or PNG file, anchored at its centre.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sprite {
    /// Its path under `sprites/`, without the ending.
    pub name: SmolStr,
    /// Whether the sprite is flipped left to right.
    pub mirrored: bool,
    /// A colour by which the sprite's colours are multiplied.
    pub tint: Option<Rgba>,
}

impl Sprite {
    /// The sprite with this name, neither mirrored nor tinted.
    pub fn new(name: impl AsRef<str>) -> Self {
        Self {
            name: SmolStr::new(name),
            mirrored: false,
            tint: None,
        }
    }
}

/// A filled or outlined form.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shape {
    /// Its geometry.
    pub form: Form,
    /// The colour of the inside.
    pub fill: Option<Rgba>,
    /// A line centred on its edge.
    pub outline: Option<Stroke>,
}

/// A shape's geometry.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Form {
    /// A rectangle anchored at its centre, with corners of this radius.
    Box { size: Vec2, radius: f32 },
    /// Straight lines through points that are relative to the anchor.
    Path { points: Vec<Vec2>, closed: bool },
}

/// A line's width and colour.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Stroke {
    pub width: f32,
    pub colour: Rgba,
}

/// Which part of a text lies on its anchor. Vertically it is always the middle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// Words in the game's usual font. [`Placed`](super::Placed) describes each field.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Text {
    pub words: Words,
    pub size: f32,
    pub colour: Rgba,
    pub bold: bool,
    pub align: Align,
    pub outline: Option<Stroke>,
    pub room: Option<Vec2>,
    pub plate: Option<Rgba>,
}

impl Text {
    /// White, centred text of size 20.
    pub fn new(words: Words) -> Self {
        Self {
            words,
            size: 20.0,
            colour: Rgba::WHITE,
            bold: false,
            align: Align::Centre,
            outline: None,
            room: None,
            plate: None,
        }
    }
}

/// A block of pixels, anchored at its centre.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pixels {
    /// Its size on the canvas.
    pub size: Vec2,
    /// The number of pixels in a row.
    pub columns: u32,
    /// Four bytes a pixel, row by row, not premultiplied.
    #[serde(with = "serde_bytes")]
    pub rgba: Vec<u8>,
}

/// Many figures drawn as one, anchored at its centre.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Layer {
    /// Its size on the canvas.
    pub size: Vec2,
    /// `Draw` messages, placed relative to the centre.
    #[serde(with = "serde_bytes")]
    pub content: Vec<u8>,
}
