//! What a frame is painted on: a graphics card, or pixels in memory.

use igroteka_sdk::glam::Affine2;
use igroteka_sdk::{Rgba, Vec2, vec2};
use resvg::tiny_skia::Pixmap;
use sdl2::rect::Rect as PixelRect;

pub trait Target {
    /// Pixels in the form that it copies fastest.
    type Image;
    /// Pixels that are ready to become an image.
    type Prepared: Send;
    /// Whether the last frame is still there when the next is painted.
    const KEEPS_PIXELS: bool;

    /// In pixels.
    fn size(&self) -> Vec2;

    /// The part of making an image that any thread can do. `None` if the pixels cannot be used.
    fn prepare(pixmap: Pixmap) -> Option<Self::Prepared>;

    /// `None` if it will not take them.
    fn upload(&mut self, pixels: Self::Prepared) -> Option<Self::Image>;

    /// `area` is within the target.
    fn fill(&mut self, area: PixelRect, colour: Rgba) -> Result<(), String>;

    /// Paints only inside `clip`, which is within both the target and the spot's bounds.
    fn copy(&mut self, image: &mut Self::Image, spot: Spot, clip: PixelRect) -> Result<(), String>;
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

impl Spot {
    /// Whether an image of this size is neither stretched nor turned.
    pub fn is_plain_copy_of(self, size: (u32, u32)) -> bool {
        self.angle == 0.0 && self.area.size() == size
    }

    /// From pixels of the area, counted from its corner, to the target's.
    pub fn to_target(self) -> Affine2 {
        let corner = vec2(self.area.x as f32, self.area.y as f32);
        Affine2::from_angle_translation(self.angle, corner + self.pivot)
            * Affine2::from_translation(-self.pivot)
    }

    /// The smallest upright rectangle around the area once it is turned.
    pub fn bounds(self) -> PixelRect {
        if self.angle == 0.0 {
            return self.area;
        }
        let (size, to_target) = (
            vec2(self.area.w as f32, self.area.h as f32),
            self.to_target(),
        );
        let corners = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE];
        let corners = corners.map(|it| to_target.transform_point2(it * size));
        let least = corners.into_iter().fold(Vec2::MAX, Vec2::min).floor();
        let extent = corners.into_iter().fold(Vec2::MIN, Vec2::max).ceil() - least;
        PixelRect::new(
            least.x as i32,
            least.y as i32,
            extent.x as u32,
            extent.y as u32,
        )
    }
}
