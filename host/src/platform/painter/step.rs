//! One fill or one copy of an image, worked out down to the pixel but not yet painted.

use igroteka_sdk::Rgba;
use sdl2::rect::Rect as PixelRect;
use xxhash_rust::xxh3::xxh3_64;

use crate::platform::target::Spot;

pub struct Step {
    /// All that it may paint, within its clip and the target.
    pub bounds: PixelRect,
    pub source: Source,
}

pub enum Source {
    Colour(Rgba),
    Image {
        /// In the cache of images.
        key: u64,
        spot: Spot,
        is_opaque: bool,
    },
}

impl Step {
    /// Whether nothing that was painted in an area before this step can be seen after it.
    pub fn hides(&self, area: PixelRect) -> bool {
        let is_solid = match self.source {
            Source::Colour(Rgba([.., alpha])) => alpha == u8::MAX,
            Source::Image {
                spot, is_opaque, ..
            } => is_opaque && spot.alpha == u8::MAX && spot.angle == 0.0,
        };
        is_solid && self.bounds.contains_rect(area)
    }

    /// The same for two steps only if they paint the same.
    pub fn hash(&self) -> u64 {
        let numbers = |it: PixelRect| [it.x, it.y, it.w, it.h].map(i32::cast_unsigned);
        let mut rows = [numbers(self.bounds), [0; 4], [0; 4], [0; 4]];
        match self.source {
            Source::Colour(colour) => rows[1] = colour.0.map(u32::from),
            Source::Image { key, spot, .. } => {
                rows[1] = [key as u32, (key >> 32) as u32, spot.alpha.into(), 0];
                rows[2] = numbers(spot.area);
                rows[3] = [spot.angle, spot.pivot.x, spot.pivot.y, 0.0].map(f32::to_bits);
            }
        }
        xxh3_64(bytemuck::bytes_of(&rows))
    }
}
