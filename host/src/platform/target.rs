//! What a frame is painted on: a graphics card, or pixels in memory.

use igroteka_sdk::{Rgba, Vec2};
use resvg::tiny_skia::Pixmap;
use sdl2::rect::Rect as PixelRect;

pub trait Target {
    /// Pixels in the form that it copies fastest.
    type Image;

    /// In pixels.
    fn size(&self) -> Vec2;

    /// `None` if it will not take them.
    fn upload(&mut self, pixmap: Pixmap) -> Option<Self::Image>;

    /// From now on only this area is painted. With `None`, nothing is.
    fn clip(&mut self, area: Option<PixelRect>);

    fn fill(&mut self, area: PixelRect, colour: Rgba) -> Result<(), String>;

    fn copy(&mut self, image: &mut Self::Image, spot: Spot) -> Result<(), String>;
}

/// Where an image goes, and how.
#[derive(Clone, Copy)]
pub struct Spot {
    /// What the image is stretched over, before it is turned.
    pub area: PixelRect,
    pub alpha: u8,
    /// Clockwise, in radians.
    pub angle: f32,
    /// What it turns about, from the area's corner.
    pub pivot: Vec2,
    /// Its pixels stay squares, and are not blended.
    pub is_sharp: bool,
}
