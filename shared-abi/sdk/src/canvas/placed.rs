//! The styles that follow a drawing call.

use std::marker::PhantomData;

use glam::{Vec2, vec2};

use super::{Align, Figure, Pixels, Placement, Shape, Sprite, SpriteStyle, Stroke, Text};
use crate::Rgba;

/// A figure that has just been drawn, and can still be styled.
#[derive(Debug)]
pub struct Placed<'a, F> {
    placement: &'a mut Placement,
    figure: &'a mut Figure,
    /// The kind of figure, so that only the styles which apply to that kind are offered.
    kind: PhantomData<F>,
}

impl<'a, F> Placed<'a, F> {
    pub(super) fn new(placement: &'a mut Placement, figure: &'a mut Figure) -> Self {
        Self {
            placement,
            figure,
            kind: PhantomData,
        }
    }

    /// Grows or shrinks the figure about its anchor.
    pub fn scale(self, factor: f32) -> Self {
        self.placement.scale *= factor;
        self
    }

    /// Turns the figure clockwise about its anchor, by radians.
    pub fn angle(self, radians: f32) -> Self {
        self.placement.angle += radians;
        self
    }

    /// Fades the figure: 0 is invisible and 1 unchanged.
    pub fn opacity(self, opacity: f32) -> Self {
        self.placement.opacity *= opacity;
        self
    }
}

impl Placed<'_, Sprite> {
    /// Flips the sprite left to right, if `mirrored`.
    pub fn mirrored(self, mirrored: bool) -> Self {
        self.change(|sprite| sprite.mirrored = mirrored)
    }

    /// Multiplies the sprite's colours by `colour`, so that its white parts become that colour.
    pub fn tint(self, colour: impl Into<Option<Rgba>>) -> Self {
        self.change(|sprite| sprite.tint = colour.into())
    }

    /// Draws one frame of a sheet, in which frames of this size lie in rows. They are counted from
    /// 0, and after the last comes the first again: `frame(canvas.ticks() / 6, size)` animates it.
    pub fn frame(self, number: u64, size: Vec2) -> Self {
        self.restyle(|style| style.frame = Some((number, size)))
    }

    /// Keeps pixel art sharp: each pixel becomes a square, and is not blended with its neighbours.
    pub fn sharp(self) -> Self {
        self.restyle(|style| style.is_sharp = true)
    }

    fn change(self, change: impl FnOnce(&mut Sprite)) -> Self {
        if let Figure::Sprite(sprite) | Figure::StyledSprite(sprite, _) = self.figure {
            change(sprite);
        }
        self
    }

    fn restyle(self, change: impl FnOnce(&mut SpriteStyle)) -> Self {
        if let Figure::Sprite(sprite) = self.figure {
            *self.figure = Figure::StyledSprite(sprite.clone(), SpriteStyle::default());
        }
        if let Figure::StyledSprite(_, style) = self.figure {
            change(style);
        }
        self
    }
}

impl Placed<'_, Pixels> {
    /// Keeps pixel art sharp: each pixel becomes a square, and is not blended with its neighbours.
    pub fn sharp(self) -> Self {
        if let Figure::Pixels(pixels) = self.figure {
            let rgba = std::mem::take(&mut pixels.rgba);
            *self.figure = Figure::SharpPixels(Pixels { rgba, ..*pixels });
        }
        self
    }
}

impl Placed<'_, Shape> {
    /// Paints the inside.
    pub fn fill(self, colour: Rgba) -> Self {
        self.change(|shape| shape.fill = Some(colour))
    }

    /// Paints a line along the edge.
    pub fn outline(self, width: f32, colour: Rgba) -> Self {
        self.change(|shape| shape.outline = Some(Stroke { width, colour }))
    }

    fn change(self, change: impl FnOnce(&mut Shape)) -> Self {
        if let Figure::Shape(shape) = self.figure {
            change(shape);
        }
        self
    }
}

impl Placed<'_, Text> {
    /// Sets the font size. The default is 20.
    pub fn size(self, size: f32) -> Self {
        self.change(|text| text.size = size)
    }

    /// Sets the colour of the letters.
    pub fn colour(self, colour: Rgba) -> Self {
        self.change(|text| text.colour = colour)
    }

    /// Uses the bold font.
    pub fn bold(self) -> Self {
        self.change(|text| text.bold = true)
    }

    /// Uses `fonts/<name>` in place of the usual font.
    pub fn font(self, name: &str) -> Self {
        if let Some(text) = self.figure.text() {
            *self.figure = Figure::TextInFont(text.clone(), name.into());
        }
        self
    }

    /// Chooses which part of the text lies on its anchor.
    pub fn align(self, align: Align) -> Self {
        self.change(|text| text.align = align)
    }

    /// Surrounds the letters with a border this wide, to read over any picture.
    pub fn outline(self, width: f32, colour: Rgba) -> Self {
        self.change(|text| text.outline = Some(Stroke { width, colour }))
    }

    /// Keeps to one line of this width, in smaller type if a translation needs it.
    pub fn fit(self, width: f32) -> Self {
        self.within(vec2(width, 0.0))
    }

    /// Wraps the text to the width of `room`, and shrinks the font if the lines would exceed its
    /// height.
    pub fn within(self, room: Vec2) -> Self {
        self.change(|text| text.room = Some(room))
    }

    /// Puts a rounded plate behind the text, and nudges both to stay on the canvas.
    pub fn plate(self, colour: Rgba) -> Self {
        self.change(|text| text.plate = Some(colour))
    }

    fn change(self, change: impl FnOnce(&mut Text)) -> Self {
        if let Some(text) = self.figure.text_mut() {
            change(text);
        }
        self
    }
}
