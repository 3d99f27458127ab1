//! The things that can be drawn, as they cross to the host.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use crate::{Rgba, Words};

/// Where and how a figure is put down.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Placement {
    /// Where the figure's anchor goes.
    pub at: Vec2,
    /// A multiple of its own size.
    pub scale: f32,
    /// Radians clockwise about the anchor.
    pub angle: f32,
    /// From 0, unseen, to 1.
    pub opacity: f32,
}

impl Placement {
    /// Upright and at its own size.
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
    /// The sprite that it is, in whatever style.
    pub fn sprite(&self) -> Option<&Sprite> {
        match self {
            Self::Sprite(sprite) | Self::StyledSprite(sprite, _) => Some(sprite),
            _ => None,
        }
    }

    /// The text that it is, in whatever font.
    pub fn text(&self) -> Option<&Text> {
        match self {
            Self::Text(text) | Self::TextInFont(text, _) => Some(text),
            _ => None,
        }
    }

    /// The same, to change it.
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
    /// Its number, and the size of each.
    pub frame: Option<(u64, Vec2)>,
    pub is_sharp: bool,
}

/// A band of colour over a part of a line of text, whose letters it does not draw.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Highlight {
    /// The line. Its colour is the band's.
    pub text: Text,
    /// The characters that the band covers.
    pub characters: std::ops::Range<usize>,
}

/// An SVG or PNG file, anchored at its centre.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sprite {
    /// Its path under `sprites/`, without the ending.
    pub name: SmolStr,
    /// Left and right change places.
    pub mirrored: bool,
    /// A colour that multiplies its own.
    pub tint: Option<Rgba>,
}

impl Sprite {
    /// As it is drawn in its file.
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
    /// Its inside.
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
    /// White, centred and of a size for reading.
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
    /// The pixels in a row.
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
