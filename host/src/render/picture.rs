//! A draw list as a PNG file, for a console command.

use igroteka_sdk::Vec2;
use igroteka_sdk::wire::Draw;
use resvg::tiny_skia::{Pixmap, Transform};

use super::Rasteriser;

/// In pixels.
const LONGEST_SIDE: f32 = 8192.0;

impl Rasteriser<'_> {
    /// `size` is the canvas's. `None` if there would be no pixels, or too many.
    pub fn png(&self, list: &[Draw], size: Vec2, scale: f32) -> Option<Vec<u8>> {
        let pixels = Some((size * scale).ceil()).filter(|it| it.max_element() <= LONGEST_SIDE)?;
        let mut pixmap = Pixmap::new(pixels.x as u32, pixels.y as u32)?;
        self.paint_list(list, Transform::from_scale(scale, scale), &mut pixmap);
        pixmap.encode_png().ok()
    }
}
