//! A draw list as a PNG file, for a console command.

use igroteka_sdk::Vec2;
use igroteka_sdk::wire::Draw;

use super::Rasteriser;
use super::cutout::LONGEST_SIDE;
use super::drawing::Drawing;

impl Rasteriser<'_> {
    /// `size` is the canvas's. `None` if there would be no pixels, or too many.
    pub fn png(&self, list: &[Draw], size: Vec2, scale: f32) -> Option<Vec<u8>> {
        let pixels = Some((size * scale).ceil()).filter(|it| it.max_element() <= LONGEST_SIDE)?;
        let pixmap = Drawing::render(pixels, |drawing, to_strip| {
            self.paint_list(list, to_strip.pre_scale(scale, scale), drawing)
        });
        pixmap?.encode_png().ok()
    }
}
