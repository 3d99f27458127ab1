//! The small picture in a save.

use std::ops::Range;

use igroteka_sdk::wire::Draw;
use igroteka_sdk::{Canvas, Rect, SCREEN, vec2};
use resvg::tiny_skia::Pixmap;
use serde_bytes::ByteBuf;

use super::Rasteriser;
use super::drawing::Drawing;
use crate::assets::studio::Job;

const WIDTH: u32 = 384;
const HEIGHT: u32 = 216;

pub struct Thumbnail(Pixmap);

impl Thumbnail {
    /// A picture as a PNG. One that the studio fails to draw is black.
    pub fn png_of(list: Vec<Draw>, rasteriser: &Rasteriser) -> Vec<u8> {
        let Rasteriser { pack, language } = *rasteriser;
        if !pack.is_foreign() {
            return Self::of(&list, rasteriser).to_png();
        }
        let drawn = pack.in_studio(Job::Thumbnail(list, language));
        drawn.map_or_else(|| Self::of(&[], rasteriser).to_png(), ByteBuf::into_vec)
    }

    fn of(list: &[Draw], rasteriser: &Rasteriser) -> Self {
        let scale = WIDTH as f32 / SCREEN.width;
        let pixmap = Drawing::render(vec2(WIDTH as f32, HEIGHT as f32), |drawing, to_strip| {
            rasteriser.paint_list(list, to_strip.pre_scale(scale, scale), drawing)
        });
        let mut pixmap = pixmap.expect("the size is not zero");
        // A premultiplied colour is how the pixel looks over black.
        for [.., alpha] in pixmap.data_mut().as_chunks_mut::<4>().0 {
            *alpha = u8::MAX;
        }
        Self(pixmap)
    }

    /// The decoder would make room for whatever size a file claims, so that is looked at first.
    pub fn from_png(png: &[u8]) -> Option<Self> {
        const SIZE_IN_HEADER: Range<usize> = 16..24;
        let size = [WIDTH, HEIGHT].map(u32::to_be_bytes);
        (png.get(SIZE_IN_HEADER)? == size.as_flattened())
            .then(|| Pixmap::decode_png(png).ok().map(Self))?
    }

    fn to_png(&self) -> Vec<u8> {
        self.0.encode_png().expect("a Vec takes any write")
    }

    pub fn draw(&self, canvas: &mut Canvas, rect: Rect) {
        // The picture is opaque, so premultiplied pixels are also plain ones.
        canvas.pixels(rect, self.0.width(), self.0.data().to_vec());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_picture_of_a_thumbnails_size_is_decoded() {
        let png = |width| Pixmap::new(width, HEIGHT).unwrap().encode_png().unwrap();
        assert!(Thumbnail::from_png(&png(384)).is_some());
        assert!(Thumbnail::from_png(&png(385)).is_none());
    }
}
