//! The styles that follow a drawing call.

use glam::{Vec2, vec2};

use super::{Align, Placement, Shape, Sprite, Stroke, Text};
use crate::Rgba;

/// A figure that has just been drawn, and can still be styled.
#[derive(Debug)]
pub struct Placed<'a, F> {
    pub(super) placement: &'a mut Placement,
    pub(super) figure: &'a mut F,
}

impl<F> Placed<'_, F> {
    /// Grows or shrinks it about its anchor.
    pub fn scale(self, factor: f32) -> Self {
        self.placement.scale *= factor;
        self
    }

    /// Turns it clockwise about its anchor, by radians.
    pub fn angle(self, radians: f32) -> Self {
        self.placement.angle += radians;
        self
    }

    /// Fades it: 0 is unseen and 1 unchanged.
    pub fn opacity(self, opacity: f32) -> Self {
        self.placement.opacity *= opacity;
        self
    }
}

impl Placed<'_, Sprite> {
    /// Makes it face the other way, if `mirrored`.
    pub fn mirrored(self, mirrored: bool) -> Self {
        self.figure.mirrored = mirrored;
        self
    }

    /// Multiplies its colours by this one, so that its white parts take it on.
    pub fn tint(self, colour: impl Into<Option<Rgba>>) -> Self {
        self.figure.tint = colour.into();
        self
    }
}

impl Placed<'_, Shape> {
    /// Paints the inside.
    pub fn fill(self, colour: Rgba) -> Self {
        self.figure.fill = Some(colour);
        self
    }

    /// Paints a line along the edge.
    pub fn outline(self, width: f32, colour: Rgba) -> Self {
        self.figure.outline = Some(Stroke { width, colour });
        self
    }
}

impl Placed<'_, Text> {
    /// Sets the height of the type; 20 unless told.
    pub fn size(self, size: f32) -> Self {
        self.figure.size = size;
        self
    }

    /// Sets the colour of the letters.
    pub fn colour(self, colour: Rgba) -> Self {
        self.figure.colour = colour;
        self
    }

    /// Uses the heavy face.
    pub fn bold(self) -> Self {
        self.figure.bold = true;
        self
    }

    /// Chooses which part of the text lies on its anchor.
    pub fn align(self, align: Align) -> Self {
        self.figure.align = align;
        self
    }

    /// Surrounds the letters with a border this wide, to read over any picture.
    pub fn outline(self, width: f32, colour: Rgba) -> Self {
        self.figure.outline = Some(Stroke { width, colour });
        self
    }

    /// Keeps to one line of this width, in smaller type if a translation needs it.
    pub fn fit(self, width: f32) -> Self {
        self.within(vec2(width, 0.0))
    }

    /// Wraps to the room's width, in smaller type if the lines would exceed its height.
    pub fn within(self, room: Vec2) -> Self {
        self.figure.room = Some(room);
        self
    }

    /// Puts a rounded plate behind the text, and nudges both to stay on the canvas.
    pub fn plate(self, colour: Rgba) -> Self {
        self.figure.plate = Some(colour);
        self
    }
}
