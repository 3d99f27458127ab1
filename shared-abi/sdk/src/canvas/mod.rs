//! Describing a picture: sprites, shapes and text, from back to front.
//!
//! The host rasterises each distinct figure once, at the window's scale, and reuses it. Moving or
//! fading a figure is therefore free; changing its size, shape, colour or text has a cost.

mod depths;
pub(crate) mod draw;
mod figure;
mod placed;

use std::rc::Rc;

pub use depths::Depths;
use draw::Draw;
pub use figure::{
    Align, Figure, Form, Highlight, Layer, Pixels, Placement, Shape, Sprite, SpriteStyle, Stroke,
    Text,
};
use glam::Vec2;
pub use placed::Placed;

use crate::{Profile, Rect, Rgba, Words, codec};

/// The 1280×720 surface that a game draws on. Each call adds a figure, and returns it for styling:
///
/// ```
/// # use igroteka_sdk::prelude::*;
/// # fn draw(canvas: &mut Canvas) {
/// canvas.sprite("frog", vec2(640.0, 360.0)).angle(0.5);
/// canvas.circle(vec2(100.0, 100.0), 20.0).fill(Rgba::WHITE).outline(3.0, Rgba::BLACK);
/// canvas.text(tr("score").with("points", 120), vec2(20.0, 30.0)).align(Align::Left).bold();
/// # }
/// ```
#[derive(Debug, Default)]
pub struct Canvas {
    list: Vec<Draw>,
    group: Group,
    clip: Option<Rect>,
    ticks: u64,
    profile: Rc<Profile>,
}

#[derive(Clone, Copy, Debug)]
struct Group {
    offset: Vec2,
    opacity: f32,
}

impl Default for Group {
    fn default() -> Self {
        Self {
            offset: Vec2::ZERO,
            opacity: 1.0,
        }
    }
}

impl Canvas {
    /// An empty canvas at a moment in time.
    pub fn new(ticks: u64, profile: Rc<Profile>) -> Self {
        Self {
            ticks,
            profile,
            ..Self::default()
        }
    }

    /// A clock for idle animation: the game's ticks, or on the pause screen those of the pause.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// The player's name and progress, and the records.
    pub fn profile(&self) -> Rc<Profile> {
        Rc::clone(&self.profile)
    }

    fn place<F>(&mut self, at: Vec2, figure: Figure) -> Placed<'_, F> {
        let placement = Placement::new(at + self.group.offset, self.group.opacity);
        match self.list.push_mut(Draw::Figure(placement, figure)) {
            Draw::Figure(placement, figure) => Placed::new(placement, figure),
            _ => unreachable!("it was pushed as a figure"),
        }
    }

    /// Draws `sprites/<name>.svg` or `.png` at its own size, centred on `at`.
    pub fn sprite(&mut self, name: impl AsRef<str>, at: Vec2) -> Placed<'_, Sprite> {
        self.place(at, Figure::Sprite(Sprite::new(name)))
    }

    /// Draws a line of white text centred on `at`.
    pub fn text(&mut self, words: impl Into<Words>, at: Vec2) -> Placed<'_, Text> {
        self.place(at, Figure::Text(Text::new(words.into())))
    }

    /// Puts a band of colour behind `part` of the text that was drawn last. `before` is the text
    /// that precedes `part`.
    pub(crate) fn highlight(&mut self, [before, part]: [&str; 2], colour: Rgba) {
        let Some(Draw::Figure(placement, Figure::Text(text))) = self.list.last() else {
            return;
        };
        let start = before.chars().count();
        let band = Figure::Highlight(Highlight {
            text: Text {
                colour,
                ..text.clone()
            },
            characters: start..start + part.chars().count(),
        });
        (self.list).insert(self.list.len() - 1, Draw::Figure(*placement, band));
    }

    /// Draws a rectangle, once it has a fill or an outline.
    pub fn rect(&mut self, rect: Rect) -> Placed<'_, Shape> {
        self.rounded(rect, 0.0)
    }

    /// Draws a rectangle with round corners, once it has a fill or an outline.
    pub fn rounded(&mut self, rect: Rect, radius: f32) -> Placed<'_, Shape> {
        self.shape(
            rect.centre(),
            Form::Box {
                size: rect.size(),
                radius,
            },
        )
    }

    /// Draws a circle, once it has a fill or an outline.
    pub fn circle(&mut self, centre: Vec2, radius: f32) -> Placed<'_, Shape> {
        self.rounded(Rect::around(centre, Vec2::splat(2.0 * radius)), radius)
    }

    /// Draws a line through the points, with round ends and joints.
    pub fn line(
        &mut self,
        points: impl IntoIterator<Item = Vec2>,
        width: f32,
        colour: Rgba,
    ) -> Placed<'_, Shape> {
        self.path(points, false).outline(width, colour)
    }

    /// Draws a closed figure with these corners, once it has a fill or an outline.
    pub fn polygon(&mut self, corners: impl IntoIterator<Item = Vec2>) -> Placed<'_, Shape> {
        self.path(corners, true)
    }

    fn path(&mut self, points: impl IntoIterator<Item = Vec2>, closed: bool) -> Placed<'_, Shape> {
        let mut points = points.into_iter().peekable();
        let first = points.peek().copied().unwrap_or_default();
        let points = points.map(|point| point - first).collect();
        self.shape(first, Form::Path { points, closed })
    }

    fn shape(&mut self, at: Vec2, form: Form) -> Placed<'_, Shape> {
        let shape = Shape {
            form,
            fill: None,
            outline: None,
        };
        self.place(at, Figure::Shape(shape))
    }

    /// Stretches a block of pixels over a rectangle. `rgba` holds rows of `columns` pixels.
    pub fn pixels(&mut self, rect: Rect, columns: u32, rgba: Vec<u8>) -> Placed<'_, Pixels> {
        let pixels = Pixels {
            size: rect.size(),
            columns,
            rgba,
        };
        self.place(rect.centre(), Figure::Pixels(pixels))
    }

    /// Draws whatever `draw` puts inside `rect` as one picture, which the host keeps for as long as
    /// the content stays the same. Use it for scenery.
    pub fn layer(&mut self, rect: Rect, draw: impl FnOnce(&mut Self)) -> Placed<'_, Layer> {
        let mut inner = Self::new(self.ticks, self.profile());
        inner.group(-rect.centre(), 1.0, draw);
        let layer = Layer {
            size: rect.size(),
            content: codec::encode(inner.list),
        };
        self.place(rect.centre(), Figure::Layer(layer))
    }

    /// Moves and fades everything that `draw` draws.
    pub fn group(&mut self, offset: Vec2, opacity: f32, draw: impl FnOnce(&mut Self)) {
        let outer = self.group;
        self.group = Group {
            offset: outer.offset + offset,
            opacity: outer.opacity * opacity,
        };
        draw(self);
        self.group = outer;
    }

    /// Shows only the part of what `draw` draws that lies inside `rect`.
    pub fn clipped(&mut self, rect: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        let rect = rect.shifted(self.group.offset);
        self.clip = Some(outer.map_or(rect, |outer| outer.overlap(rect)));
        self.list.push(Draw::Clip(self.clip));
        draw(self);
        self.clip = outer;
        self.list.push(Draw::Clip(outer));
    }

    /// Returns everything that was drawn, from back to front.
    pub fn finish(self) -> Vec<Draw> {
        self.list
    }
}
